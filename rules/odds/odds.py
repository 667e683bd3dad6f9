"""What a rolling method will do: the numbers that a GM decides by."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from rules.dice.effort import announce
from rules.dice.sets import count_sets
from rules.generation.judging import set_rules
from rules.generation.methods import method_of, pool_of
from rules.generation.roll import rolls_left
from rules.model.build import Build
from rules.model.house import Rules
from rules.model.problems import Refused
from rules.text.wording import listed

Chances = Mapping[int, float]

HIGH_SCORE = 18
LOW_SCORE = 8


@dataclass(frozen=True)
class Odds:
    """The odds among accepted sets, before Flexible, Focused and origins."""

    accepted: float
    score: Chances  # of a kept score
    ranks: tuple[float, ...]  # the means of the best score to the worst
    high: float  # the chance that a set has an 18 or better
    low: float  # the chance that a set has a score under 8
    modifier_total: Chances
    points: float  # what an average set would cost to buy
    unpriced: float  # the share of scores that the price list has no entry for

    @property
    def mean(self) -> float:
        """The mean of a kept score."""
        return sum(self.ranks) / 6

    @property
    def typical(self) -> tuple[int, ...]:
        """The average set, rounded to whole scores."""
        return tuple(int(rank + 0.5) for rank in self.ranks)

    @property
    def mean_modifiers(self) -> float:
        """The mean of a set's modifiers in all."""
        return mean_of(self.modifier_total)

    def gaps(self, party: int) -> dict[int, float]:
        """The chance of each gap between the modifier totals of the luckiest and unluckiest player."""
        # Only the totals that occur are tried: a GM's own modifiers may leave hundreds out between them.
        totals = sorted(self.modifier_total)
        under = [0.0, *accumulate(self.modifier_total[total] for total in totals)]  # the chance of less
        announce(len(totals) ** 2 // 10)
        gaps = dict.fromkeys(range(totals[-1] - totals[0] + 1), 0.0)
        above = [0.0] * len(under)
        for first in reversed(range(len(totals))):
            # The chance that every player lies from this total to just under each other one.
            within = [0.0] * first + [(end - under[first]) ** party for end in under[first:]]
            for last in range(first, len(totals)):
                both_ends = within[last + 1] - above[last + 1] - within[last] + above[last]
                gaps[totals[last] - totals[first]] += both_ends
            above = within
        return {gap: max(0.0, chance) for gap, chance in gaps.items()}


def mean_of(chances: Chances) -> float:
    """The mean value."""
    return sum(value * chance for value, chance in chances.items())


def or_more(chances: Chances, least: int) -> float:
    """The chance of this value or a higher one."""
    return min(1.0, sum(chance for value, chance in chances.items() if value >= least))


def quantile(chances: Chances, share: float) -> int:
    """The lowest value that at least this share of the outcomes do not pass."""
    reached = 0.0
    for value in sorted(chances):
        if (reached := reached + chances[value]) >= share - 1e-12:
            return value
    return max(chances)


def price(costs: Mapping[int, int], score: int) -> float:
    """A score's price. One with no entry lies on the line through the two nearest entries."""
    if score in costs or len(costs) == 1:
        return costs.get(score, next(iter(costs.values())))
    below, above = [s for s in costs if s < score], [s for s in costs if s > score]
    a, b = (below[-1], above[0]) if below and above else below[-2:] or above[:2]
    return costs[a] + (score - a) * (costs[b] - costs[a]) / (b - a)


def not_covered(rules: Rules) -> str:
    """What the odds for one set leave out under these rules, if anything."""
    if rules.pool:
        return "The odds cannot cover a dice pool: they depend on how each player splits it."
    choices = [f"keeping one of {rules.sets} sets"] * (rules.sets > 1) + ["taking the array"] * rules.fallback
    if not choices:
        return ""
    return f"These odds are for one set. They cannot cover a player’s choice: {listed(choices, 'or')}."


def odds_of(rules: Rules) -> Odds:
    """The exact odds of rolling one set under these rules. Raises `Refused` for a dice pool."""
    if rules.pool:
        raise Refused(not_covered(rules))
    sets = count_sets(set_rules(rules))
    scores = sorted({score for rank in sets.ranks for score in rank})
    score = {s: sum(rank.get(s, 0.0) for rank in sets.ranks) / 6 for s in scores}
    modifier_total: dict[int, float] = defaultdict(float)
    for (modifiers, _), chance in sorted(sets.totals.items()):
        modifier_total[modifiers] += chance
    return Odds(
        accepted=sets.accepted,
        score=score,
        ranks=tuple(map(mean_of, sets.ranks)),
        high=or_more(sets.ranks[0], HIGH_SCORE),
        low=sum(chance for s, chance in sets.ranks[-1].items() if s < LOW_SCORE),
        modifier_total=dict(modifier_total),
        points=6 * sum(price(rules.costs, s) * chance for s, chance in score.items()),
        unpriced=sum(chance for s, chance in score.items() if s not in rules.costs),
    )


def has_luck(build: Build) -> bool:
    """Whether the build has a whole rolled set, of a kind that the odds cover."""
    return method_of(build.rules).rolled and not rolls_left(build) and not build.rules.pool


def luck(build: Build) -> float | None:
    """The share of sets that a whole rolled set beats: by modifier total, then by the scores' total."""
    if not has_luck(build):
        return None
    rules = set_rules(build.rules)
    _, total, modifiers, *_ = rules.tally(pool_of(build))
    return sum(chance for other, chance in count_sets(rules).totals.items() if other < (modifiers, total))


def worth_in_points(build: Build) -> int | None:
    """What a whole rolled set would cost to buy, or None without such a set."""
    if not method_of(build.rules).rolled or rolls_left(build):
        return None
    return round(sum(price(build.rules.costs, score) for score in pool_of(build)))
