"""The play view's regions."""

from dataclasses import dataclass

from rules import Sheet
from rules.model.schema import Play
from rules.sheet import descriptions
from rules.sheet.scores import Attribute
from rules.stats import Stat
from rules.text.wording import counted
from webapp.editor import frame
from webapp.editor.answers import View
from webapp.editor.place import Place
from webapp.editor.regions import Region, box
from webapp.editor.stats import stat_list
from webapp.play.standing import Standing, standing_changes


@dataclass(frozen=True)
class Heading(Region):
    """Who this is, and the way back to the builder."""

    macro = "play/regions.html:heading"
    name: str
    about: str
    builder: str


@dataclass(frozen=True)
class Vitals(Region):
    """The headline stats."""

    macro = "play/regions.html:vitals"
    headline: tuple[Stat, ...]


@dataclass(frozen=True)
class Tile(Region):
    """One attribute, to be chosen for a change."""

    macro = "play/regions.html:tile"
    attribute: Attribute
    play: Play


@dataclass(frozen=True)
class Pad(Region):
    """What to do to the chosen attribute, and by how much."""

    macro = "play/regions.html:pad"
    play: Play


@dataclass(frozen=True)
class InForce(Region):
    """The changes that stand, each with its way out, and the stats that they move."""

    macro = "play/regions.html:effects"
    changes: list[Standing]
    affected: list[Stat]


@dataclass(frozen=True)
class Status(Region):
    """How far off recovery is."""

    macro = "play/regions.html:status"
    words: str
    figure: int | None = None  # goes before the words


@dataclass(frozen=True)
class Steps(Region):
    """Undo, and the game's recovery action."""

    macro = "play/regions.html:steps"
    always_sent = True  # what there is to undo is not in the link
    play: Play
    recover: str
    seated: bool
    undo: tuple[int, str] | None


def regions(sheet: Sheet, place: Place) -> tuple[Region, ...]:
    """The page of a sheet."""
    build, play = sheet.build, sheet.build.game.play
    flag = "Illegal" if not sheet.legal else "A choice is open" if sheet.choice_open else ""
    about = " · ".join(filter(None, [flag, descriptions.identity(build)]))
    banner = frame.StateBanner("down", sheet.state)
    affected = [stat for stat in sheet.stats.values() if stat.normal]
    attributes = tuple(sheet.attributes.values())
    undo = place.seating.undo if place.seating else None
    return (
        box(
            "fight",
            frame.SeatBanner("seat", place.seating),
            Heading("title", build.name, about, place.address("builder", sheet.link), inside=(banner,)),
            frame.problems(sheet, place, set()),
            Vitals("vitals", sheet.headline),
        ),
        box("tiles", *(Tile(f"{attribute.key}-tile", attribute, play) for attribute in attributes)),
        Pad("pad", play),
        InForce("effects", list(standing_changes(sheet)), affected),
        stat_list(sheet),
        _status(sheet),
        Steps("steps", play, place.recovery_press(play.recovery), bool(place.seating), undo),
    )


def _status(sheet: Sheet) -> Region:
    build, play = sheet.build, sheet.build.game.play
    if steps := sheet.recovery:
        return Status("status", f"{play.period}{'' if steps == 1 else 's'} to recover", figure=steps)
    if play.conditions:
        words = counted(len(build.conditions), "condition") if build.conditions else "No conditions"
    elif not build.impaired:
        words = "Nothing to heal"
    elif play.recovery:
        words = "Past recovery"
    else:
        words = f"{counted(len(build.impaired), 'score')} {play.impaired.lower()}"
    return Status("status", words)


PLAY = View("play", regions)
