"""The table's log: who changed what and when, and undo."""

from collections.abc import Mapping

import msgspec
from flask import request
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from rules import Refused
from rules.play import Difference, describe
from rules.reading import one_line
from webapp.tables.characters import character, keep
from webapp.tables.limits import MOST_ENTRIES, Full
from webapp.tables.storage.models import Entry, Seat, Table
from webapp.tables.views.connection import db

# Room at the end of a full log, so that the GM can still replace a key or remove a seat.
RESERVED = 500


def _op() -> str:
    return one_line(request.form.get("op", ""))[:64]


def is_repeat(table: Table) -> bool:
    """Whether this very request has been carried out already."""
    return bool(_op() and db().scalar(select(Entry.number).filter_by(table_id=table.id, op=_op()).limit(1)))


def write(
    table: Table,
    actor: Seat | None,
    text: str,
    about: Seat | None = None,
    steps: Mapping[int, Difference] | None = None,
) -> None:
    """Add a line. With `steps`, which holds what it did to each seat, it can be undone."""
    entry = Entry(
        table_id=table.id,
        actor=actor.number if actor else None,
        about=about.number if about else None,
        who=actor.who if actor else "GM",
        text=text[:2000],
        op=_op(),
        steps=msgspec.to_builtins(steps, str_keys=True),
    )
    append(db(), entry)


def append(session: Session, entry: Entry) -> None:
    entry.number = (
        session.scalar(select(func.max(Entry.number)).filter_by(table_id=entry.table_id)) or 0
    ) + 1
    if entry.number > MOST_ENTRIES - (RESERVED if entry.actor or entry.steps else 0):
        raise Full("This table’s log is full. Start a new table.")
    session.add(entry)


def entries(table: Table, most: int = MOST_ENTRIES, before: int = MOST_ENTRIES + 1) -> list[Entry]:
    """Newest first."""
    query = select(Entry).filter_by(table_id=table.id).where(Entry.number < before)
    return list(db().scalars(query.order_by(Entry.number.desc()).limit(most)))


def last_step(table: Table, actor: Seat | None, about: Seat | None = None) -> Entry | None:
    """The latest line by this actor that can be undone."""
    query = select(Entry).filter_by(table_id=table.id, undone=False, actor=actor.number if actor else None)
    if about:
        query = query.filter_by(about=about.number)
    return db().scalar(query.where(Entry.steps.is_not(None)).order_by(Entry.number.desc()).limit(1))


def undo(table: Table, actor: Seat | None, number: int) -> str:
    """Reverse one line and leave all others standing. A player undoes only their own."""
    entry = db().get(Entry, (table.id, number))
    if not entry or not entry.steps or (actor and entry.actor != actor.number):
        raise Refused("That cannot be undone from here.")
    if entry.undone:
        return "That is undone already."
    told, steps = [], _steps(entry)
    for seat in table.seats:
        if step := steps.get(seat.number):
            before = character(table, seat)
            _forget_healing(entry, seat, step.healed_since(before))
            seat.version += 1
            keep(table, seat, after := step.reverse(before))
            if change := describe(before, after):
                told.append(f"{seat.name_of(before)}: {change}")
    entry.undone = True
    write(table, actor, text := f"Undo. {' '.join(told) or 'Nothing was left of that change.'}")
    return text


def _steps(entry: Entry) -> dict[int, Difference]:
    return msgspec.convert(entry.steps, dict[int, Difference], str_keys=True)


def _forget_healing(undone: Entry, seat: Seat, healed: Difference) -> None:
    """What healed a hit that is taken back never happened either, or undoing it would deal new damage."""
    if not any(healed):
        return
    later = (
        select(Entry).filter_by(table_id=undone.table_id, undone=False).where(Entry.number > undone.number)
    )
    for entry in db().scalars(later.where(Entry.steps.is_not(None)).order_by(Entry.number)):
        if step := (steps := _steps(entry)).get(seat.number):
            steps[seat.number], healed = step.without_healing(healed)
            entry.steps = msgspec.to_builtins(steps, str_keys=True)
