"""Undoing one line of the log, and leaving all others in effect."""

from collections.abc import Iterator, Mapping

import msgspec
from sqlalchemy import select
from sqlalchemy.orm import Session

from rules import Build, Refused, make_sheet
from rules.changes.differences import differences
from rules.changes.events import in_words
from rules.changes.undo import Difference
from webapp.tables.services import log
from webapp.tables.services.actors import Actor, Visit
from webapp.tables.services.carrying import carry_on
from webapp.tables.services.characters import character, keep
from webapp.tables.services.commands import Command, Reply
from webapp.tables.storage.models import Entry, Kind, Seat, Table
from webapp.tables.storage.steps import LevelStep, SeatStep, Steps

LINES_AT_A_TIME = 200


def steps_of(by_seat: Mapping[int, Difference]) -> Steps:
    """What play did to these seats, by their numbers, as the log keeps it."""
    return Steps({number: _stored(difference) for number, difference in by_seat.items()})


def log_step(
    database: Session, visit: Visit, before: Build, after: Build, told: str, kind: Kind = Kind.PLAY
) -> None:
    """Log one seat's step of play so that it can be undone, if it changed anything."""
    if any(difference := Difference.between(before, after)):
        seat, steps = visit.seat, steps_of({visit.seat.number: difference})
        log.write(database, visit.actor, kind, f"{seat.name_of(before)}: {told}", seat, steps)


def _stored(difference: Difference) -> SeatStep:
    return msgspec.convert(difference._asdict(), SeatStep)


def _difference(step: SeatStep) -> Difference:
    return msgspec.convert([getattr(step, name) for name in Difference._fields], Difference)


def can_reverse(entry: Entry) -> bool:
    """Whether a line has steps that are not undone yet."""
    return entry.steps is not None and not entry.undone


def _may_undo(actor: Actor, entry: Entry) -> bool:
    """Whether the actor may undo a line. A player may not undo a server roll, or they could reroll it."""
    return not actor.player or (entry.actor == actor.player.number and entry.kind is not Kind.ROLLED_PLAY)


def next_to_undo(database: Session, actor: Actor) -> Entry | None:
    """The line that this actor's Undo button takes back, if any. The GM's is the same on every page."""
    stack = actor.player.number if actor.player else log.GM_STACK
    query = select(Entry).filter_by(table_id=actor.table.id, undo_stack=stack)
    entry = database.scalar(query.order_by(Entry.number.desc()).limit(1))
    return entry if entry and can_reverse(entry) and _may_undo(actor, entry) else None


class Undo(Command, frozen=True):
    """Reverse one line. The GM can reverse anyone's, and a player their own."""

    line: int

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        table = actor.table
        entry = database.get(Entry, (table.id, self.line)) if 0 < self.line <= log.HIGHEST_NUMBER else None
        if not entry or not entry.steps or not _may_undo(actor, entry):
            raise Refused("That cannot be undone from here.")
        if entry.undone:
            return Reply("That is undone already.")
        # All are worked out first, since any one may be refused.
        reversals = [
            (
                seat,
                step := _difference(stored),
                before := make_sheet(character(table, seat)),
                step.reverse(before),
            )
            for seat in table.seats
            if (stored := entry.steps.seats.get(seat.number))
        ]
        told = [_reverse_level(table, entry.steps.level)] if entry.steps.level else []
        for seat, step, before, after in reversals:
            _forget_healing(database, entry, seat, step.healed_since(before.build))
            keep(table, seat, after.build)
            if change := in_words(differences(before, after)):
                told.append(f"{seat.name_of(before.build)}: {change}")
        entry.undone, entry.undo_stack = True, None
        text = f"Undo. {' '.join(told) or 'Nothing was left of that change.'}"
        return Reply(log.write(database, actor, Kind.UNDO, text))


def _reverse_level(table: Table, step: LevelStep) -> str:
    if table.level != step.after:
        raise Refused("The party’s level has changed since. Set it in Settings.")
    characters = [(seat, character(table, seat)) for seat in table.seats]
    table.level = step.before
    for seat, before in characters:
        carry_on(table, seat, before)
    if table.locked_at and step.locked_at:
        table.locked_at = min(table.locked_at, step.locked_at)
    return f"The party is back at level {table.level}."


def _forget_healing(database: Session, undone: Entry, seat: Seat, healed: Difference) -> None:
    """When a hit is undone, remove its healing from later steps, or undoing those would deal new damage."""
    if not any(healed):
        return
    for number, steps in _later_steps(database, undone, seat):
        step, left = _difference(steps.seats[seat.number]).without_healing(healed)
        if left != healed:
            entry = database.get_one(Entry, (undone.table_id, number))
            entry.steps = msgspec.structs.replace(steps, seats=steps.seats | {seat.number: _stored(step)})
        if not any(healed := left):
            return


def _later_steps(database: Session, entry: Entry, seat: Seat) -> Iterator[tuple[int, Steps]]:
    """A seat's steps after a line, except undone ones. They are read as needed: the log may be long."""
    query = (
        select(Entry.number, Entry.steps)
        .filter_by(table_id=entry.table_id, undone=False)
        .where(Entry.steps.is_not(None), (Entry.about == seat.number) | Entry.about.is_(None))
        .order_by(Entry.number)
        .limit(LINES_AT_A_TIME)
    )
    number = entry.number
    while rows := database.execute(query.where(Entry.number > number)).all():
        for number, steps in rows:
            if steps and seat.number in steps.seats:
                yield number, steps
