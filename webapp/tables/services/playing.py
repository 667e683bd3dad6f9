"""Steps in play, for one seat or for the whole party. Each is one line of the log, and one Undo."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy.orm import Session

from rules import Action, Asked, Refused, act, make_sheet, read_action
from rules.changes.action import Who
from rules.changes.actions.rest import TakeRest
from rules.changes.events import Done, Event, NothingToHeal, Remark, in_words
from rules.changes.undo import Difference
from rules.game import game_of
from rules.model.level_formats import HIGHEST_LEVEL
from rules.model.schema import END_SCENE
from rules.text.wording import listed
from webapp.editor.changes import DICE
from webapp.tables.services import log
from webapp.tables.services.actors import Actor
from webapp.tables.services.carrying import carry_on, set_level
from webapp.tables.services.characters import character, keep
from webapp.tables.services.commands import Command, Reply
from webapp.tables.services.undo import steps_of
from webapp.tables.storage.models import Kind, Seat, Table
from webapp.tables.storage.steps import LevelStep, Steps


class Played(NamedTuple):
    """What one action did to some characters."""

    steps: Steps
    told: str  # what happened to the characters that changed
    unmoved: list[tuple[str, tuple[Event, ...]]]  # the name of each of the others, with why


def play_on(table: Table, seats: Iterable[Seat], action: Action) -> Played:
    """Carry out an action for each of these characters. One that refuses it does not stop the others."""
    differences, told, unmoved = {}, [], []
    for seat in seats:
        before = make_sheet(character(table, seat))
        try:
            done = act(before, action, DICE)
        except Refused as refusal:
            done = Done(before, (Remark(str(refusal)),))
        if any(difference := Difference.between(before.build, done.build)):
            differences[seat.number] = difference
            told.append(f"{seat.name_of(before.build)}: {done.note}")
            keep(table, seat, done.build)
        else:
            unmoved.append((seat.name_of(before.build), done.events))
    return Played(steps_of(differences), " ".join(told), unmoved)


def _with_reasons(unmoved: Iterable[tuple[str, tuple[Event, ...]]]) -> str:
    names: dict[str, list[str]] = {}
    for name, events in unmoved:
        names.setdefault(in_words(events), []).append(name)
    return " ".join(f"{listed(those)}: {reason}" for reason, those in names.items())


def seats_among(table: Table, numbers: Collection[int]) -> list[Seat]:
    """The seats of these numbers that are still at the table."""
    return [seat for seat in table.seated if seat.number in numbers]


class PlayOn(Command, frozen=True):
    """The GM hurts, heals, impairs or puts an effect on some of the party."""

    numbers: Collection[int]
    asked: Asked

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        if not (seats := seats_among(actor.table, self.numbers)):
            raise Refused("Tick one or more characters first.")
        action = read_action(self.asked, game_of(actor.table.rules))
        if action.who is not Who.PLAYER_OR_GM_SCREEN:
            raise Refused("That cannot be done from here.")
        played = play_on(actor.table, seats, action)
        if not played.told:
            raise Refused(_with_reasons(played.unmoved))
        log.write(
            database, actor, Kind.PLAY, played.told, seats[0] if len(seats) == 1 else None, played.steps
        )
        return Reply(f"{played.told} {_with_reasons(played.unmoved)}".strip())


def last_scene(database: Session, table: Table) -> int:
    """The line at which the party last ended a scene or rested, or 0."""
    return log.last_number(database, table, Kind.SCENE)


def may_end_scenes(actor: Actor) -> bool:
    """Whether the actor may end a scene. Only the GM may, since it ends for the whole party."""
    return actor.is_gm


class EndScene(Command, frozen=True):
    """End a scene, or rest, as the game has it."""

    after: int  # the `last_scene` that the page knew of, so that two pages cannot end one scene twice
    verb: str = END_SCENE

    def obstacle(self, table: Table) -> str:
        return "" if self.verb in table.rules.game.play.all_rests else "This game has no such rest."

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        table, label = actor.table, actor.table.rules.game.play.all_rests[self.verb].label
        if not may_end_scenes(actor):
            raise Refused(f"At a table, the GM presses “{label}” for the whole party.")
        if last_scene(database, table) > self.after:
            return Reply(f"“{label}” was just pressed elsewhere, so it was not done again.")
        steps, told, unmoved = play_on(table, table.seated, TakeRest(self.verb))
        unmoved = [(name, why) for name, why in unmoved if why != (NothingToHeal(),)]
        text = f"{label}. {f'{told} {_with_reasons(unmoved)}'.strip() or 'Nobody had anything to heal.'}"
        return Reply(log.write(database, actor, Kind.SCENE, text, steps=steps))


class LevelUp(Command, frozen=True):
    level: int  # named, so that a page that is out of date cannot go up twice

    def obstacle(self, table: Table) -> str:
        if self.level > HIGHEST_LEVEL:
            return f"Level {HIGHEST_LEVEL} is the highest."
        return f"The party is at level {table.level} already." if self.level <= table.level else ""

    def carry_out(self, database: Session, actor: Actor) -> Reply:
        table = actor.table
        steps = Steps(level=LevelStep(table.level, self.level, table.locked_at))
        characters = [(seat, character(table, seat)) for seat in table.seats]
        set_level(table, self.level)
        for seat, before in characters:
            carry_on(table, seat, before)
        text = f"Raised the party to level {table.level}."
        return Reply(log.write(database, actor, Kind.LEVEL, text, steps=steps))
