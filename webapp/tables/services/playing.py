"""Steps in play, for one seat or for the whole party. Each is one line of the log, and one Undo."""

from collections.abc import Callable, Iterable

from sqlalchemy.orm import Session

from rules import Build, Refused
from rules.changes.play import recover
from rules.changes.undo import Difference
from rules.model.build import Outcome
from rules.model.level_formats import HIGHEST_LEVEL
from webapp.tables.services import log
from webapp.tables.services.actors import Actor
from webapp.tables.services.characters import character, keep
from webapp.tables.services.commands import Command, Reply
from webapp.tables.services.undo import steps_of
from webapp.tables.storage.models import Kind, Seat, Table
from webapp.tables.storage.steps import LevelStep, Steps


def play_on(table: Table, seats: Iterable[Seat], step: Callable[[Build], Outcome]) -> tuple[Steps, str]:
    """Take a step for each of these characters. Gives what it changed, for the log and in words."""
    differences, told = {}, []
    for seat in seats:
        before = character(table, seat)
        after, note = step(before)
        if any(difference := Difference.between(before, after)):
            differences[seat.number] = difference
            told.append(f"{seat.name_of(before)}: {note}")
            keep(table, seat, after)
    return steps_of(differences), " ".join(told)


def last_scene(database: Session, table: Table) -> int:
    """The line at which the party last ended a scene or rested, or 0."""
    return log.last_number(database, table, Kind.SCENE)


def may_end_scenes(actor: Actor) -> bool:
    """A scene ends once, for the whole party, so that is the GM's to say."""
    return actor.is_gm


class EndScene(Command, frozen=True):
    """End a scene, or rest, as the game has it."""

    after: int  # the `last_scene` that the page knew of, so that two pages cannot end one scene twice

    def obstacle(self, table: Table) -> str:
        return "" if table.rules.game.play.recovery else "Nothing heals by itself in this game."

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        table, label = actor.table, actor.table.rules.game.play.recovery_label
        if not may_end_scenes(actor):
            raise Refused(f"At a table, the GM presses “{label}” for the whole party.")
        if last_scene(database, table) > self.after:
            return Reply(f"“{label}” was just pressed elsewhere, so it was not done again.")
        steps, told = play_on(table, table.seated, recover)
        text = f"{label}. {told or 'Nobody had anything to heal.'}"
        return Reply(log.write(database, actor, Kind.SCENE, text, steps=steps))


def set_level(table: Table, level: int) -> None:
    """Under a lock, a new level settles the picks of those before it."""
    if table.locked_at and level > table.level:
        table.locked_at = table.level
    table.level = level


class LevelUp(Command, frozen=True):
    level: int  # named, so that a page that is out of date cannot go up twice

    def obstacle(self, table: Table) -> str:
        if self.level > HIGHEST_LEVEL:
            return f"Level {HIGHEST_LEVEL} is the highest."
        return f"The party is at level {table.level} already." if self.level <= table.level else ""

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        table = actor.table
        steps = Steps(level=LevelStep(table.level, self.level, table.locked_at))
        set_level(table, self.level)
        text = f"Raised the party to level {table.level}."
        return Reply(log.write(database, actor, Kind.LEVEL, text, steps=steps))
