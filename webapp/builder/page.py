"""The builder's regions, from top to bottom."""

from dataclasses import dataclass

from rules import Sheet
from rules.generation.methods import method_of
from rules.links.keys import ADJUST_KEYS
from rules.model.attributes import ATTRIBUTES
from rules.sheet.descriptions import is_begun
from webapp.builder.advice import advice
from webapp.builder.bar import Ways, status
from webapp.builder.folds import folds
from webapp.builder.foresight import foresight
from webapp.builder.origin import origin
from webapp.builder.rules_panel import game_strip, rules_panel
from webapp.builder.scores import rows, typed_extras
from webapp.builder.tray import tray
from webapp.editor import frame
from webapp.editor.answers import View
from webapp.editor.fields import Entries, Entry
from webapp.editor.place import Place
from webapp.editor.regions import Region, box
from webapp.editor.share import sharing
from webapp.editor.stats import stat_list


@dataclass(frozen=True)
class Name(Region):
    """The character's name."""

    macro = "builder/scores.html:name"
    entry: Entry
    is_plain: bool  # the rows below need no more styles than the page came with


def regions(sheet: Sheet, place: Place) -> tuple[Region, ...]:
    """The page of a sheet."""
    entries = Entries.of(sheet)
    with_a_field = {*ATTRIBUTES, *ADJUST_KEYS, *(["rolls"] if method_of(sheet.build.rules).rolled else [])}
    is_plain = bool(sheet.points) and not (place.seating or place.opened or is_begun(sheet.build))
    return (
        rules_panel(sheet, place, entries),
        game_strip(sheet, place),
        box(
            "scores",
            frame.SeatBanner("seat", place.seating),
            Name("who", entries.entry("name", place.allows("name")), is_plain),
            frame.problems(sheet, place, with_a_field),
            frame.StateBanner("down", sheet.state),
            tray(sheet, place, entries),
            *rows(sheet, place, entries),
            typed_extras(sheet, place, entries),
        ),
        origin(sheet, place, entries),
        advice(sheet, place),
        folds(sheet, place, entries),
        stat_list(sheet),
        foresight(sheet),
        status(sheet, place),
        Ways("ways", place.address("play", sheet.link), place.address("sheet", sheet.link)),
        sharing(sheet, place),
    )


BUILDER = View("builder", regions)
