"""What every method of generation can be asked."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from rules.game import game_of
from rules.model.attributes import ATTRIBUTES, Scores
from rules.model.build import Build
from rules.model.gains import Gain
from rules.model.house import Rules
from rules.model.problems import Problem


class Points(NamedTuple):
    """The points spent against a budget."""

    budget: int
    spent: int | None  # unknown when a score has no price
    remaining: int | None


@dataclass
class Generated:
    """A build's base scores, and what its method makes of them."""

    base: Scores
    points: Points | None = None
    unplaced: int = 0  # Flexible and Focused points that wait for a score
    problems: list[Problem] = field(default_factory=list)
    to_do: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Method(ABC):
    """One way to generate scores, under some rules."""

    rules: Rules

    key: ClassVar[str]  # its name in a link
    label: ClassVar[str]  # unless the game has a name for it
    base_label: ClassVar[str]  # for the first part of a score: 14 bought
    rule_keys: ClassVar[tuple[str, ...]]  # the rules that it uses

    priced: ClassVar[bool] = False  # scores cost points
    pooled: ClassVar[bool] = False  # scores come from an array or from rolls
    rolled: ClassVar[bool] = False
    grows: ClassVar[bool] = True  # origin and age add to its scores
    in_order: ClassVar[bool] = False  # each roll stays where it fell
    splits_dice: ClassVar[bool] = False  # the player shares out a pool of dice first

    @classmethod
    def under(cls, rules: Rules) -> "Method":
        """This method as these rules have it."""
        return cls(rules)

    @abstractmethod
    def default_scores(self, build: Build) -> dict[str, int]:
        """The base scores of a link that names none."""

    @abstractmethod
    def check(self, build: Build, result: Generated) -> None:
        """Add to `result` the rules that its scores break, and what is left to do."""

    @property
    @abstractmethod
    def short_name(self) -> str:
        """Such as "36-point buy"."""

    @property
    @abstractmethod
    def clause(self) -> str:
        """What a player is to do, as part of a sentence."""

    @property
    def by_attribute(self) -> bool:
        """Whether each attribute has a roll of its own."""
        return False

    @property
    def singly(self) -> bool:
        """Whether attributes can be rolled one by one."""
        return False

    def levels_included(self, build: Build) -> int:
        """The levels whose gains are in the base scores already."""
        return 0

    def gains(self, build: Build) -> list[Gain]:
        """The gains that are added to the base scores, in order."""
        return game_of(build).gains(build)

    def pool(self, build: Build) -> tuple[int, ...]:
        """The scores that there are to place, so far."""
        return ()

    def stops(self, build: Build) -> tuple[int, ...]:
        """The scores that an attribute can be given from a whole pool, lowest first."""
        return ()

    def base_scores(self, build: Build) -> dict[str, int]:
        """The scores that the link names, and defaults for the rest. Those not rolled yet are missing."""
        scores = {**self.unnamed_scores(build), **build.base}
        return {name: scores[name] for name in ATTRIBUTES if name in scores}

    def unnamed_scores(self, build: Build) -> dict[str, int]:
        """What the attributes that the link does not name are given."""
        return self.default_scores(build)

    def to_name(self, build: Build) -> Scores:
        """The build's base scores that its link must state: those that differ from the defaults."""
        usual = self.default_scores(build)
        return {name: score for name, score in build.base.items() if score != usual.get(name)}
