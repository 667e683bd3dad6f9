"""The bar at the foot of the builder."""

from dataclasses import dataclass

from rules import Sheet
from rules.generation.methods import method_of
from rules.generation.roll import rolls_left
from rules.model.attributes import ATTRIBUTES
from webapp.editor.place import Place
from webapp.editor.regions import Region


@dataclass(frozen=True)
class Status(Region):
    """Where the character stands, such as "5 points left"."""

    macro = "builder/bar.html:status"
    figure: int | None
    words: str
    bad: bool
    choose: bool  # a choice is open
    skills: bool  # only skills are left to choose
    reason: str  # the id of what tells why a rule is broken
    budget: int | None  # set if the text depends only on points left, so the script can update it


@dataclass(frozen=True)
class Ways(Region):
    """The links to the play view, Share and the sheet."""

    macro = "builder/bar.html:ways"
    play: str
    sheet: str


def status(sheet: Sheet, place: Place) -> Region:
    """The points that are left, or else what is wrong or still to do."""
    rolling = method_of(sheet.build.rules).rolled and rolls_left(sheet.build)
    misfits = place.seating and place.seating.misfits
    legal = sheet.legal and not misfits
    left = sheet.points.remaining if sheet.points else None if rolling else sheet.unplaced or None
    figure, words, bad = None, "Ready", False
    if left is not None and (legal or (sheet.points and left < 0)):
        figure, bad = abs(left), left < 0
        words = f"{'point' if figure == 1 else 'points'} {'over' if bad else 'left'}"
    elif not legal:
        words, bad = "Breaks a rule", True
    elif sheet.to_do:
        first = sheet.to_do[0].text
        words = first[0].upper() + first[1:]
    skills = legal and not sheet.to_do and bool(sheet.unspent)
    words = "Scores ready" if skills and figure is None else words
    others = [problem for problem in sheet.problems if problem.field != "budget"]
    reason = "" if legal or figure is not None else "seat" if misfits else _place_of(sheet.problems[0].field)
    counts = sheet.points and not (others or misfits or sheet.build.unread)
    budget = sheet.build.rules.budget if counts else None
    return Status("status", figure, words, bad, sheet.choice_open and not bad, skills, reason, budget)


def _place_of(field: str) -> str:
    """A problem is shown at its score's row or with the dice, or else in the list at the top."""
    attribute = field.removesuffix("_adjust")
    return attribute if attribute in ATTRIBUTES else "tray" if field == "rolls" else "problems"
