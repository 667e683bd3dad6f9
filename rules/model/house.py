"""The GM's side of a link. Each field declares its link key, and links list them in this order."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from rules.dice.dice import Dice
from rules.model.formats import Number, NumberOrNone, OneOf, Switch
from rules.model.house_formats import ArrayScores, Budget, Deciding, PriceList, ScoreDice
from rules.model.key import Key, Owner, declared_on
from rules.model.rulebook import Rulebook

ORDERS = {"assign": "Standard", "natural": "Natural"}
MOST_SCORES = 24
MOST_ADJUSTED = 30

Rule = partial(Key, owner=Owner.RULES)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The game, and how scores are generated in it."""

    game: Annotated[Rulebook, Rule("Game", Deciding(), usual=lambda game: game)]
    method: Annotated[str, Rule("Method", Deciding(), usual=lambda game: game.generation.method)]
    budget: Annotated[int, Rule("Budget", Budget(0), usual=lambda game: game.generation.budget)]
    costs: Annotated[
        Mapping[int, int],
        Rule(
            "Price list", PriceList(), help="Score:price. A price may be negative.", usual=lambda g: g.costs
        ),
    ]
    scope: Annotated[str, Rule("Scope", OneOf(), games=lambda game: game.named("scope"))] = ""
    array: Annotated[
        str | tuple[int, ...],
        Rule("Array", ArrayScores(), help="Six scores.", usual=lambda g: next(iter(g.generation.arrays), ())),
    ]
    dice: Annotated[
        Dice, Rule("Dice", ScoreDice(), help="Such as 4d6kh3, 2d6+6 or 4d6ro1kh3.", usual=lambda g: g.dice)
    ]
    order: Annotated[str, Rule("Order", OneOf(ORDERS))] = "assign"
    count: Annotated[int, Rule("Scores rolled", Number(6, MOST_SCORES), help="The best six are kept.")] = 6
    min_total: Annotated[int, Rule("Minimum total", NumberOrNone(0), help="A lower set is rolled again.")] = 0
    reroll_low: Annotated[
        bool,
        Rule(
            "Reroll low sets",
            Switch(),
            games=lambda game: game.generation.low_set,
            usual=lambda game: bool(game.generation.low_set),
        ),
    ]
    flexible: Annotated[
        int, Rule("Flexible points", Number(0, MOST_ADJUSTED), help="To move between scores.")
    ] = 0
    focused: Annotated[
        int, Rule("Focused points", Number(0, MOST_ADJUSTED), help="To add to any scores.")
    ] = 0
    exceptional: Annotated[
        bool, Rule("Exceptional Strength", Switch(), games=lambda game: game.named("exceptional"))
    ] = False
    hit_dice: Annotated[
        str,
        Rule(
            "Hit dice",
            OneOf({"usual": "Rolled, or half plus 1", "max": "Always their most"}),
            games=lambda game: "hp_rolls" in game.data.keys,
        ),
    ] = "usual"

    @property
    def array_scores(self) -> tuple[int, ...]:
        """The array's six scores, or none if there is no array."""
        return self.game.generation.arrays[self.array] if isinstance(self.array, str) else self.array

    @property
    def starting_score(self) -> int:
        """The score that buying starts from: the one that costs nothing, or else the lowest."""
        return next((score for score, cost in self.costs.items() if cost == 0), min(self.costs))


HOUSE_KEYS = tuple(declared_on(Rules))
