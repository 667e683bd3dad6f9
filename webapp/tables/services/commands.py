"""Every change to a table goes through here: under its lock, atomically, and once even if retried."""

from collections.abc import Callable
from typing import ClassVar, ParamSpec, TypeVar, cast

import msgspec
from msgspec import Struct
from sqlalchemy import update
from sqlalchemy.orm import Session

from rules import Refused
from webapp.tables.services.actors import Actor
from webapp.tables.storage.models import Receipt, Seat, Table

P = ParamSpec("P")
T = TypeVar("T")

NO_TABLE = "There is no such table. It may have been deleted."
MOST_ATTEMPTS = 5


class Missing(Exception):
    """There is no such table or seat. The message says which."""


class Reply(Struct, omit_defaults=True):
    """What came of a command."""

    note: str = ""
    refused: bool = False  # some of it was not allowed, and the note says why
    changed: bool = False  # the character changed
    undoable_loss: bool = False  # it discarded work, which going back to the earlier version restores
    saved_effect: bool = False  # so its form can close
    roll: tuple[str, str] = ("", "")  # the result of a check, and its working


class Command(Struct, frozen=True, kw_only=True):
    """Something that an actor asks of a table."""

    concerns_everyone: ClassVar[bool] = True  # every seat's pages must refresh

    op: str = ""  # the request's own id, by which a retry is known

    def obstacle(self, table: Table) -> str:
        """Why this cannot be done now, if it cannot. Pages offer only the commands that have none."""
        return ""

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        """Make the change, or raise `Refused`. Only `perform` calls this."""
        raise NotImplementedError


class _SlowWork(Exception):
    """Raised to run a slow call outside the lock. It holds the function, its arguments and keywords."""


def perform(database: Session, actor: Actor, command: Command) -> Reply:
    """Carry out a command of an admitted actor, and commit. If it raises, nothing has changed."""
    table_id, _ = actor.table.id, actor.table.rules  # the first reading of rare dice rules is slow
    done = database.info["slow work"] = []
    for _attempt in range(MOST_ATTEMPTS):
        try:
            _lock(database, table_id)
            reply = _once(database, actor, command)
            database.commit()
            return reply
        except _SlowWork as work:
            database.rollback()
            done.append((work.args, _result_of(*work.args)))
        except Exception:
            database.rollback()
            raise
    raise Refused("The table kept changing while that was worked out. Try again.")


def outside_the_lock(database: Session, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The result of slow arithmetic, for which nobody else should wait.

    The first time, this abandons the command. `perform` lets go of the lock, makes the call, and carries
    the command out afresh. If the arguments are still the same by then, the result is waiting here.
    """
    for call, result in database.info["slow work"]:
        if call == (function, args, kwargs):
            if isinstance(result, Refused):
                raise result
            return cast(T, result)
    raise _SlowWork(function, args, kwargs)


def _result_of(
    function: Callable[..., object], args: tuple[object, ...], kwargs: dict[str, object]
) -> object:
    """The call's result, or its `Refused` as a value, so that one refusal does not fail the command."""
    try:
        return function(*args, **kwargs)
    except Refused as refusal:
        return refusal


def _lock(database: Session, table_id: str) -> None:
    """Updating the table's row makes other writers wait, in SQLite and PostgreSQL alike."""
    bump = update(Table).filter_by(id=table_id).values(version=Table.version + 1)
    if not database.connection().execute(bump).rowcount:
        raise Missing(NO_TABLE)
    database.expire_all()  # what was read before the lock may be out of date


def _once(database: Session, actor: Actor, command: Command) -> Reply:
    table = actor.table
    if command.op and (receipt := database.get(Receipt, (table.id, command.op))):
        return msgspec.convert(receipt.reply, Reply)
    if obstacle := command.obstacle(table):
        raise Refused(obstacle)
    reply = command.carry_out(database, actor)
    # The GM may have changed any seat, and the GM's Undo shows at every one.
    touch(*(table.seats if actor.is_gm or command.concerns_everyone else filter(None, [actor.seat])))
    if command.op:
        kept = Reply(**{name: getattr(reply, name) for name in Reply.__struct_fields__})  # base fields only
        database.add(Receipt(table_id=table.id, op=command.op, reply=msgspec.to_builtins(kept)))
    return reply


def touch(*seats: Seat) -> None:
    """Make these seats' pages refresh at their next poll."""
    for seat in seats:
        seat.version += 1


def seat_of(table: Table, number: int) -> Seat:
    """The seat of this number, even if it is removed. Raises `Missing`."""
    if not (seat := table.seat(number)):
        raise Missing("There is no such seat.")
    return seat


class SeatCommand(Command, frozen=True):
    """A command about one seat."""

    number: int

    def seat(self, table: Table) -> Seat:
        """The seat, or raise `Missing`."""
        return seat_of(table, self.number)
