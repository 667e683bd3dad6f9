"""Sixscore's arithmetic, usable without the web app.

>>> sheet = make_sheet(read_link("dex=15"))
>>> sheet.stats["defense"].reason
'10 Base + 2 Dexterity'
"""

from rules.actions import Action, act
from rules.build import Build, Refused, Rules
from rules.edits import edit
from rules.games import GAMES
from rules.link import read_link, write_link
from rules.odds import odds_of
from rules.sheet import Sheet, make_sheet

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
