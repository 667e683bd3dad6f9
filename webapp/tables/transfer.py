"""A table as a JSON file. It holds no keys."""

from datetime import UTC, datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from rules import Build, Refused, read_link, write_link
from rules.build import HIGHEST_LEVEL, METHODS
from rules.keys import query_of
from rules.link import link_fields
from rules.reading import one_line
from webapp.tables import limits, log
from webapp.tables.characters import OWN_KEYS, fields_among, set_as_build, terms_of
from webapp.tables.house import check_rules
from webapp.tables.keys import hashed, new_key
from webapp.tables.storage.models import Entry, RollSet, Seat, Table
from webapp.tables.views.connection import db

Name = Annotated[str, Meta(min_length=1, max_length=limits.LONGEST_NAME)]
Text = Annotated[str, Meta(max_length=8000)]
Level = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]
Percentile = Annotated[int, Meta(ge=1, le=100)]
Count = Annotated[int, Meta(ge=0, le=999_999)]


class SeatRecord(Struct):
    player: Name
    link: Text
    placings: Annotated[dict[Name, Text], Meta(max_length=limits.MOST_SETS + len(METHODS))]
    percentile: Percentile | None
    typed_percentile: Percentile | None
    unlocked: bool
    granted: Count
    joined: datetime
    removed: datetime | None


class SetRecord(Struct):
    seat: Annotated[int, Meta(ge=1)] | None  # its place among the seats, from 1
    terms: Annotated[str, Meta(max_length=400)]
    rolls: Text
    typed: bool
    thrown_back: Count
    at: datetime


class LogRecord(Struct):
    at: datetime
    who: Annotated[str, Meta(max_length=200)]
    text: Text
    undone: bool


class Export(Struct):
    """Times are in UTC."""

    sixscore_table: Literal[1]  # the version of this format
    name: Name
    link: Text
    methods: Annotated[list[Literal["buy", "array", "roll"]], Meta(min_length=1, max_length=3)]
    level: Level
    rerolls: Annotated[int, Meta(ge=0, le=limits.MOST_REROLLS)]
    shared: bool
    commits: bool
    typed: bool
    closed: bool
    locked_at: Level | None
    seats: Annotated[list[SeatRecord], Meta(max_length=limits.MOST_SEATS)]
    sets: Annotated[list[SetRecord], Meta(max_length=limits.MOST_SETS)]
    log: Annotated[list[LogRecord], Meta(max_length=limits.MOST_ENTRIES)]


SETTINGS = ("name", "link", "level", "rerolls", "shared", "commits", "typed", "closed", "locked_at")


def write_export(table: Table) -> bytes:
    parts = {"seats": table.seats, "sets": table.sets, "log": log.entries(table)[::-1]}
    given = {
        "sixscore_table": 1,
        "methods": table.methods,
        **{key: getattr(table, key) for key in SETTINGS},
        **parts,
    }
    return msgspec.json.format(
        msgspec.json.encode(msgspec.convert(given, Export, from_attributes=True)), indent=1
    )


def read_export(data: bytes) -> Export:
    try:
        export = msgspec.json.decode(data.decode("utf-8-sig"), type=Export)
    except UnicodeError:
        raise Refused("This file is not UTF-8 text. Save it as UTF-8 and try again.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(f"This is not a table’s export: {str(error)[:200]}.") from None
    rules = read_link(export.link)
    check_rules(rules, tuple(export.methods))
    if rules.rules.method not in export.methods:
        raise Refused("The method in this export’s link is not among its methods.")
    export.link = write_link(Build(rules.rules))
    for number, record in enumerate(export.sets, 1):
        # Nothing but these three keys, so that no set can ask for costly odds.
        record.terms = _terms_of_set(record.terms, number)
        build = set_as_build(RollSet(terms=record.terms, rolls=one_line(record.rolls)))
        if build.unread or not build.rolls or (record.seat or 0) > len(export.seats):
            cause = next((unread.message for unread in build.unread.values()), "It has no rolls, or no seat.")
            raise Refused(f"Set {number} of this export cannot be read. {cause}")
        record.rolls = link_fields(build)["rolls"]
    return export


def _terms_of_set(terms: str, number: int) -> str:
    build = read_link(
        "&".join(pair for pair in terms.split("&") if pair.startswith(("dice=", "order=", "count=")))
    )
    for unread in build.unread.values():
        raise Refused(f"Set {number} of this export cannot be read. {unread.message}")
    return terms_of(build.rules)


def _utc(time: datetime) -> datetime:
    try:
        return time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
    except OverflowError:  # the very first or last day of the calendar
        return time.replace(tzinfo=None)


def restore(table: Table, export: Export) -> None:
    """Fill a new table from an export. Its seats get keys that nobody has yet."""
    for key in SETTINGS:
        setattr(table, key, getattr(export, key))
    table.name, table.allowed = one_line(export.name), ",".join(dict.fromkeys(export.methods))
    table.seats = [
        Seat(
            number=number,
            key_hash=hashed(new_key()),
            player=one_line(seat.player),
            link=query_of(_readable_rules(fields_among(seat.link, OWN_KEYS))),
            placings={one_line(key): one_line(link) for key, link in seat.placings.items()},
            percentile=seat.percentile,
            typed_percentile=seat.typed_percentile,
            unlocked=seat.unlocked,
            granted=seat.granted,
            joined=_utc(seat.joined),
            removed=seat.removed and _utc(seat.removed),
        )
        for number, seat in enumerate(export.seats, 1)
    ]
    table.sets = [
        RollSet(**msgspec.structs.asdict(record) | {"at": _utc(record.at)}, imported=True)
        for record in export.sets
    ]
    db().add(table)
    db().flush()
    db().add_all(
        Entry(
            table_id=table.id,
            number=n,
            at=_utc(e.at),
            who=one_line(e.who),
            text=one_line(e.text),
            undone=e.undone,
        )
        for n, e in enumerate(export.log, 1)
    )
    if len(export.log) < limits.MOST_ENTRIES:
        log.write(table, None, "Imported the table. All earlier lines came from the file.")


def _readable_rules(fields: dict[str, str]) -> dict[str, str]:
    """A seat's method as the tables compare it."""
    if "method" in fields:
        fields["method"] = read_link(query_of({"method": fields["method"]})).rules.method
    return fields
