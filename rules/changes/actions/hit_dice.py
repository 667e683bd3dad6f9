"""Rolling the hit dice of new levels, and spending one to heal."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from rules.changes import rolling
from rules.changes.action import Making, Who
from rules.changes.actions.rest import NO_HEALING
from rules.changes.asked import Asked
from rules.changes.events import Done, Event, NothingToHeal
from rules.changes.step import Step
from rules.game import Game, game_of
from rules.model.build import Build, Outcome
from rules.model.problems import Refused
from rules.sheet.sheet import Sheet
from rules.stats import Part, explain, total


class RollHitDice(Making):
    """Roll every hit die that has no roll yet."""

    verb, who = "roll-hit-dice", Who.PLAYER

    def make(self, build: Build, dice: Random) -> Outcome:
        return rolling.roll_hit_dice(build, dice)


def hit_dice_left(build: Build) -> list[int]:
    """The sizes of the hit dice that can still be spent to heal. The largest go first."""
    dice = filter(None, (game_of(build).hit_die(build, level) for level in range(1, build.level + 1)))
    return sorted(dice, reverse=True)[build.counters.hit_dice_spent :]


@dataclass(frozen=True)
class HitDieSpent(Event):
    """The die, and what was added to it."""

    parts: tuple[Part, ...]

    @property
    def words(self) -> str:
        return f"Hit die: {explain(self.parts)}."


@dataclass(frozen=True)
class SpendHitDie(Step):
    """Heal by one hit die and Constitution."""

    verb = "spend-hit-die"
    face: int | None = None  # the roll, if the player used a real die

    @classmethod
    def is_in(cls, game: Game) -> bool:
        return "hit_dice_spent" in game.keys

    @classmethod
    def read(cls, asked: Asked, game: Game) -> Self:
        return cls(asked.number())

    @property
    def rolls_a_die(self) -> bool:
        return not self.face

    def change(self, sheet: Sheet, dice: Random) -> Done:
        build, track, left = sheet.build, sheet.health.aimed_at()[0], hit_dice_left(sheet.build)
        if why_not := NO_HEALING.get(sheet.state):
            raise Refused(why_not)
        if not left or not track.missing:
            raise Refused(NothingToHeal().words if left else "No hit dice are left.")
        if self.face and self.face > left[0]:
            raise Refused(f"A d{left[0]} cannot roll {self.face}.")
        die = Part(
            f"{'typed for' if self.face else 'on'} the d{left[0]}", self.face or dice.randint(1, left[0])
        )
        parts = (die, sheet.character.modifier("con"))
        gained = max(game_of(build).LEAST_FROM_A_HIT_DIE, total(parts))
        healed = sheet.changed(
            vitals=build.vitals.with_left({track: min(track.most, track.now + gained)}),
            counters=replace(build.counters, hit_dice_spent=build.counters.hit_dice_spent + 1),
        )
        return Done(healed, (HitDieSpent(parts),))
