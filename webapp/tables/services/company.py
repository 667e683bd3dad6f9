"""The party as a player sees it."""

from sqlalchemy.orm import Session

from rules import Sheet, make_sheet
from rules.sheet import descriptions
from webapp.editor.company import Companion, Company, OpenRoll
from webapp.tables.services.characters import character
from webapp.tables.services.checks import open_rolls
from webapp.tables.services.party import defenses
from webapp.tables.storage.models import Seat, Table


def company(database: Session, table: Table, own: Seat) -> Company:
    """The other characters, and the rolls that were made in the open."""
    others = (
        companion(table, seat, make_sheet(character(table, seat))) for seat in table.seated if seat is not own
    )
    rolls = (
        OpenRoll(
            results.label,
            tuple((each.name, each.total) for each in results.in_order if each.total is not None),
        )
        for results in open_rolls(database, table)
    )
    return Company(tuple(others), tuple(rolls))


def companion(table: Table, seat: Seat, sheet: Sheet) -> Companion:
    """What the other players see of a seat's character."""
    return Companion(
        name=seat.name_of(sheet.build),
        classes=descriptions.classes(sheet.build),
        health=sheet.state or (sheet.health.in_a_word if sheet.health.line else ""),
        is_down=bool(sheet.state),
        figures=_figures(sheet) if table.open_party else (),
    )


def _figures(sheet: Sheet) -> tuple[str, ...]:
    build = sheet.build
    return (
        *(f"{track.label} {track.text}" for track in sheet.health.tracks),
        *(f"{label} {stat.text}" for label, stat in defenses(sheet)),
        *(f"{attribute.short} {attribute.text}" for attribute in sheet.attributes.values()),
        *(effect.name for effect in build.temporary if build.is_on(effect)),
    )
