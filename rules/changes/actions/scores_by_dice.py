"""Rolling the scores. A table keeps these dice on its record, so it carries them out itself."""

from dataclasses import dataclass
from random import Random
from typing import Self

from rules.changes import rolling
from rules.changes.action import Making, Who
from rules.changes.asked import Asked
from rules.game import Game
from rules.model.attributes import read_attributes
from rules.model.build import Build, Outcome


@dataclass(frozen=True)
class Roll(Making):
    """Roll a set, or under Natural, some of its attributes."""

    verb = "roll"
    overwrites = ("rolls", "other_sets")
    attributes: tuple[str, ...] = ()

    @classmethod
    def read(cls, asked: Asked, game: Game) -> Self:
        return cls(read_attributes(asked.for_, game.names))

    def make(self, build: Build, dice: Random) -> Outcome:
        return rolling.roll(build, self.attributes, dice)


@dataclass(frozen=True)
class KeepSet(Making):
    """Keep another of the sets that were rolled."""

    verb = "keep-set"
    may_lose_work = False  # the other set can still be chosen again
    number: int

    @classmethod
    def read(cls, asked: Asked, game: Game) -> Self:
        return cls(asked.number() or 1)

    def make(self, build: Build, dice: Random) -> Outcome:
        return rolling.keep_set(build, self.number)


class RollPercentile(Making):
    """Roll the d100 of exceptional Strength."""

    verb, who = "roll-percentile", Who.PLAYER

    def make(self, build: Build, dice: Random) -> Outcome:
        return rolling.roll_percentile(build, dice)
