"""Sixscore's arithmetic, usable without the web app.

>>> sheet = make_sheet(read_link("dex=15"))
>>> sheet.stats["defense"].reason
'10 Base + 2 Dexterity'
"""

from rules.changes.action import Action
from rules.changes.actions import act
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
    "Build",
    "Refused",
    "Rules",
    "Sheet",
    "act",
    "edit",
    "make_sheet",
    "odds_of",
    "read_link",
    "write_link",
]
