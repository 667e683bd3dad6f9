"""Checks at a table: a player's own, those that the GM has several make, and the turn order."""

from collections.abc import Collection, Iterable
from secrets import randbelow

from sqlalchemy.orm import Session

from rules import Build, Refused, make_sheet
from rules.changes.checks import Check, roll_stat
from rules.character import State
from rules.sheet.checks import checks
from rules.stats import Edge, total
from webapp.editor.changes import DICE
from webapp.tables.services import log
from webapp.tables.services.actors import Actor, Visit
from webapp.tables.services.characters import character
from webapp.tables.services.commands import Command, Reply, touch
from webapp.tables.services.playing import seats_among
from webapp.tables.storage.models import Kind, Seat, Table
from webapp.tables.storage.results import Result, Results

INITIATIVE = "initiative"
TURN_ORDER = "Turn order"


def _result(seat: Seat, build: Build, check: Check) -> Result:
    if check.stat.fails:
        return Result(seat.number, seat.name_of(build), 0, None, check.explained)
    bonus = total(check.stat.parts)
    return Result(seat.number, seat.name_of(build), bonus, check.total, check.working, randbelow(10**9))


def _in_brief(check: Check) -> str:
    return f"{check.result} ({check.inability})" if check.inability else check.result


def _in_order(results: Iterable[Result]) -> list[Result]:
    """Highest first. A tie goes to the higher bonus, and then to the winner of a roll-off."""
    return sorted(results, key=lambda r: (r.total is None, -(r.total or 0), -r.figure, -r.roll_off, r.seat))


def _of_the_scene(database: Session, table: Table, *kinds: Kind) -> list[Results]:
    """The latest results of each kind, since the last scene ended."""
    scene = log.latest(database, table, Kind.SCENE)
    lines = filter(None, (log.latest(database, table, kind) for kind in kinds))
    return [line.results for line in lines if line.results and line.number > (scene.number if scene else 0)]


def _turns(database: Session, table: Table) -> dict[int, Result]:
    orders = _of_the_scene(database, table, Kind.INITIATIVE)
    return {result.seat: result for order in orders for result in order.in_order}


def log_check(database: Session, visit: Visit, build: Build, check: Check) -> None:
    """Log one character's check. A first Initiative in a scene takes its place in the turn order."""
    seat = visit.seat
    text = f"{seat.name_of(build)}: {check.words}"
    if check.stat.key == INITIATIVE and seat.number not in (turns := _turns(database, visit.table)):
        order = Results(TURN_ORDER, False, _in_order([*turns.values(), _result(seat, build, check)]))
        log.write(database, visit.actor, Kind.INITIATIVE, text, seat, results=order)
        touch(*visit.table.seats)
    else:
        log.write(database, visit.actor, Kind.CHECK, text, seat)


class RollTogether(Command, frozen=True):
    """With no `numbers`, everyone rolls. An open Initiative replaces only those seats' turns."""

    numbers: Collection[int]
    stat: str
    secret: bool

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        table, results, made = actor.table, dict[int, Result](), dict[int, Check]()
        for seat in seats_among(table, self.numbers) or table.seated:
            sheet = make_sheet(character(table, seat))
            if (stat := checks(sheet).get(self.stat)) and sheet.state != State.DEAD:
                made[seat.number] = roll_stat(stat, Edge.NONE, DICE, sheet.state)
                results[seat.number] = _result(seat, sheet.build, made[seat.number])
            else:
                results[seat.number] = Result(seat.number, seat.name_of(sheet.build), 0, None, "cannot roll")
        if not made:
            raise Refused("None of those characters can roll that.")
        stat = next(iter(made.values())).stat
        rolled = [(each.name, made[each.seat]) for each in _in_order(results.values()) if each.seat in made]

        kind = Kind.SECRET_CHECK if self.secret else Kind.GROUP_CHECK
        title = f"{stat.label}, made by" if stat.roll_under else stat.label
        if self.stat == INITIATIVE and not self.secret:
            kind, title, results = Kind.INITIATIVE, TURN_ORDER, _turns(database, table) | results
        what = f"{stat.label}{', in secret' if self.secret else ''}"
        each = "; ".join(f"{name} {check.explained}" for name, check in rolled)
        stored = Results(title, self.secret, _in_order(results.values()))
        log.write(database, actor, kind, f"{what}: {each}.", results=stored)
        return Reply(f"{what}: {', '.join(f'{name} {_in_brief(check)}' for name, check in rolled)}.")


def open_rolls(database: Session, table: Table) -> list[Results]:
    """The scene's turn order and its latest other open roll."""
    return _of_the_scene(database, table, Kind.INITIATIVE, Kind.GROUP_CHECK)


def rolls_of_the_scene(database: Session, table: Table) -> list[Results]:
    """The same, and its latest secret roll."""
    return _of_the_scene(database, table, Kind.INITIATIVE, Kind.GROUP_CHECK, Kind.SECRET_CHECK)
