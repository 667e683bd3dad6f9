"""Sixscore's arithmetic, usable without the web app.

>>> sheet = make_sheet(read_link("dex=15"))
>>> sheet.stats["defense"].reason
'10 Base + 2 Dexterity'
"""

from rules.changes.acting import act, apply_edit, read_action
from rules.changes.action import Action
from rules.changes.asked import Asked
from rules.changes.edits import edit
from rules.games import GAMES
from rules.links.reading import read_link
from rules.links.writing import write_link
from rules.model.build import Build
from rules.model.house import Rules
from rules.model.problems import Refused
from rules.odds.odds import odds_of
from rules.sheet.sheet import Sheet, make_sheet

__all__ = [
    "GAMES",
    "Action",
    "Asked",
    "Build",
    "Refused",
    "Rules",
    "Sheet",
    "act",
    "apply_edit",
    "edit",
    "make_sheet",
    "odds_of",
    "read_action",
    "read_link",
    "write_link",
]
