"""What a player chose, and under which rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from rules.dice import Dice, Roll

if TYPE_CHECKING:
    from rules.game import Game

METHODS = {"buy": "Point buy", "array": "Array", "roll": "Roll"}
HIGHEST_LEVEL = 20

Scores = Mapping[str, int]


class Problem(NamedTuple):
    field: str
    message: str


class Unread(NamedTuple):
    """A value of the link that could not be read. It stays in the link until it is mended."""

    text: str
    message: str


class Condition(NamedTuple):
    name: str
    modifier: int
    attributes: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.name}:{self.modifier}:{','.join(self.attributes)}"


@dataclass(frozen=True)
class Rules:
    """How scores are generated: the GM's side of a link."""

    game: "Game"
    method: str
    budget: int
    costs: Mapping[int, int] = field(hash=False)
    array: str | tuple[int, ...]  # a name, or the scores themselves
    scope: str
    dice: Dice
    order: str = "assign"
    count: int = 6
    min_total: int = 0
    reroll_low: bool = False
    flexible: int = 0
    focused: int = 0
    exceptional: bool = False

    @property
    def array_scores(self) -> tuple[int, ...]:
        return self.game.generation.arrays[self.array] if isinstance(self.array, str) else self.array

    @property
    def starting_score(self) -> int:
        return next((score for score, cost in self.costs.items() if cost == 0), min(self.costs))

    @property
    def natural(self) -> bool:
        return self.method == "roll" and self.order == "natural"

    @property
    def rolls_by_attribute(self) -> bool:
        """Whether each attribute has a roll of its own: in order, with none to spare."""
        return self.natural and self.count == 6

    @property
    def rolls_singly(self) -> bool:
        """Whether attributes can be rolled one by one. Not when the set is judged as a whole."""
        return self.rolls_by_attribute and not self.min_total and not self.reroll_low


@dataclass(frozen=True)
class Build:
    """A character as chosen. Each mapping leaves out what has its default."""

    rules: Rules
    name: str = ""
    rolls: tuple[Roll | None, ...] = ()
    percentile: int | None = None
    base: Scores = field(default_factory=dict)
    adjust: Scores = field(default_factory=dict)
    choices: Mapping[str, str] = field(default_factory=dict)
    level: int = 1
    picks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    perm: Scores = field(default_factory=dict)
    impaired: Scores = field(default_factory=dict)
    boost: Scores = field(default_factory=dict)
    conditions: tuple[Condition, ...] = ()
    unread: Mapping[str, Unread] = field(default_factory=dict)

    def __hash__(self) -> int:
        parts = (self.base, self.adjust, self.choices, self.picks, self.perm, self.impaired, self.boost)
        return hash((self.name, self.level, self.rolls, *(frozenset(part.items()) for part in parts)))

    @property
    def game(self) -> "Game":
        return self.rules.game


class Outcome(NamedTuple):
    """A changed build, and what to tell the player about the change."""

    build: Build
    note: str = ""


class Refused(Exception):
    """A change that cannot be made. The message says why."""
