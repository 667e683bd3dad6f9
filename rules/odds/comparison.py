"""Methods side by side: what each gives a party, in modifiers and in points."""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from rules.changes.advice.spending import spend_rest
from rules.generation.buy import Buy
from rules.generation.methods import base_scores
from rules.model.build import Build
from rules.model.house import Rules
from rules.odds.odds import Odds, mean_of, odds_of, or_more, price, quantile
from rules.text.wording import percent

LIKELY = 0.8


class Forecast(NamedTuple):
    """What one way of rolling will do to a party of so many."""

    rules: Rules
    odds: Odds
    party: int
    gaps: dict[int, float]

    @classmethod
    def of(cls, rules: Rules, party: int) -> "Forecast":
        """The forecast for some rules."""
        odds = odds_of(rules)
        return cls(rules, odds, party, odds.gaps(party))

    @property
    def label(self) -> str:
        """The way of rolling, in a few words."""
        rules = self.rules
        extra = [f"best 6 of {rules.count}"] if rules.count > 6 else []
        extra += [f"total {rules.min_total}+"] if rules.min_total else []
        extra += [f"total {rules.max_total} at most"] if rules.max_total else []
        extra += [f"{rules.high_scores} of {rules.high_from}+"] if rules.high_scores else []
        extra += [f"{rules.low_scores} of {rules.low_to} or less"] if rules.low_scores else []
        extra += ["low sets rerolled"] if rules.reroll_low else []
        return ", ".join([rules.dice.in_words, *extra])

    @property
    def span(self) -> tuple[int, int]:
        """The modifier totals that at least 8 sets in 10 lie within."""
        return quantile(self.odds.modifier_total, 0.1), quantile(self.odds.modifier_total, 0.9)

    @property
    def likely_gap(self) -> int:
        """The widest gap that at least 8 parties in 10 reach."""
        widest_first = sorted(self.gaps, reverse=True)
        reached = accumulate(self.gaps[gap] for gap in widest_first)
        return next(gap for gap, chance in zip(widest_first, reached, strict=True) if chance >= LIKELY)

    @property
    def mean_gap(self) -> float:
        """The mean gap between the luckiest and the unluckiest player."""
        return mean_of(self.gaps)

    @property
    def verdict(self) -> str:
        """One sentence that a GM can act on."""
        typical, gap = ", ".join(map(str, self.odds.typical)), self.likely_gap
        if not gap:
            return f"It is safe to roll {self.label}: {self.party} players are often level, near {typical}."
        # Suggest the typical set, not its cost in points: spent freely, those points buy a better set.
        instead = f"give everyone {typical} or share one set"
        return (
            f"For an even party, {instead}: on {self.label}, the luckiest and unluckiest of {self.party} "
            f"differ by {gap} or more in total modifiers {percent(or_more(self.gaps, gap))} of the time."
        )


class Fixed(NamedTuple):
    """A method with no luck in it."""

    label: str
    scores: tuple[int, ...]
    modifiers: int
    points: float


def fixed_methods(rules: Rules) -> list[Fixed]:
    """The arrays, and the best that the budget buys."""
    arrays = {f"{name.title()} array": scores for name, scores in rules.game.generation.arrays.items()}
    if rules.array and not isinstance(rules.array, str):
        arrays["House array"] = rules.array
    arrays |= {f"Array {number}": scores for number, scores in enumerate(rules.arrays, 2)}
    cheapest = min(rules.costs, key=lambda score: (rules.costs[score], score))
    bare = Build(replace(rules, method=Buy.key))
    bare = replace(bare, base=dict.fromkeys(base_scores(bare), cheapest))
    best = sorted(base_scores(spend_rest(bare).build).values(), reverse=True)
    arrays[f"{rules.budget}-point buy, at best"] = tuple(best)
    return [
        Fixed(label, scores, sum(map(rules.game.worth, scores)), sum(price(rules.costs, s) for s in scores))
        for label, scores in arrays.items()
    ]
