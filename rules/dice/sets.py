"""The chance of every set of six scores, by counting all outcomes.

icepool gives the chances of one score. Sets are then counted from the highest score down: at each
score, some of the rolls that are left show it. Sets that agree in all that the rules ask of them are
counted together, which keeps 24 rolls as quick as six.

A count can take most of a second, and every tap under such rules needs it, so the latest are kept.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import comb
from types import MappingProxyType
from typing import NamedTuple

from rules.dice.dice import Dice
from rules.dice.effort import announce

# Scores kept so far, their total, their modifiers' total, whether the best is high enough, and how many
# count towards each quota.
Tally = tuple[int, int, int, bool, int, int]
Layer = dict[Tally, float]  # the weight of each


class LowSet(NamedTuple):
    """A set is low if its modifiers' total, or its best score, is no higher than these."""

    modifiers: int
    best: int


class Quota(NamedTuple):
    """A set needs so many scores that reach a mark, from above or from below."""

    needed: int = 0
    mark: int = 0


class SetRules(NamedTuple):
    """How a set is rolled and judged: all that its odds depend on."""

    dice: Dice
    rolls: int
    modifiers: tuple[int, ...]  # of each score from 0 up
    min_total: int
    low_set: LowSet | None  # such a set is rolled again
    max_total: int = 0  # with 0, there is none
    highs: Quota = Quota()
    lows: Quota = Quota()

    def tally(self, scores: Sequence[int]) -> Tally:
        """The `Tally` of six kept scores: the totals and counts that these rules test."""
        highs, lows = sum(s >= self.highs.mark for s in scores), sum(s <= self.lows.mark for s in scores)
        return 6, sum(scores), sum(self.modifiers[s] for s in scores), self.is_high(max(scores)), highs, lows

    def is_high(self, score: int) -> bool:
        """Whether a set with this as its best score is high enough."""
        return not self.low_set or score > self.low_set.best

    def stands(self, tally: Tally) -> bool:
        """Whether the rules accept a whole set with this tally."""
        _, total, modifiers, high, highs, lows = tally
        low = self.low_set and (modifiers <= self.low_set.modifiers or not high)
        within = self.min_total <= total <= (self.max_total or total)
        return within and not low and highs >= self.highs.needed and lows >= self.lows.needed

    def keeps(self, scores: Sequence[int]) -> bool:
        """Whether the rules accept these six scores. Cheap tests come first, which halves a long run."""
        total, ranked, highs, lows = sum(scores), sorted(scores), self.highs, self.lows
        return (
            self.min_total <= total <= (self.max_total or total)
            and (not highs.needed or ranked[-highs.needed] >= highs.mark)
            and (not lows.needed or ranked[lows.needed - 1] <= lows.mark)
            and self.stands(self.tally(scores))
        )

    @property
    def judges(self) -> bool:
        """Whether any set is rolled again."""
        return bool(self.min_total or self.max_total or self.low_set or self.highs.needed or self.lows.needed)


class Sets(NamedTuple):
    """Chances among the sets that the rules accept."""

    accepted: float
    ranks: tuple[Mapping[int, float], ...]  # the chance of each score, from the best kept to the worst
    totals: Mapping[tuple[int, int], float]  # by the modifiers' total, then the scores' total


@lru_cache(64)
def score_chances(dice: Dice) -> Mapping[int, float]:
    """The chance of each score that one roll of these dice can give."""
    import icepool  # slow to load, and most pages never need it

    announce(3 * dice.count * dice.sides * dice.keep)
    die = icepool.d(dice.sides)
    if dice.reroll:
        die = die.reroll(list(dice.reroll), depth=1 if dice.reroll_once else "inf")
    kept = die.lowest(dice.count, dice.keep) if dice.lowest else die.highest(dice.count, dice.keep)
    return MappingProxyType({total + dice.bonus: ways / kept.denominator() for total, ways in kept.items()})


class _Step(NamedTuple):
    """The ways in which the next kept scores can show one score."""

    score: int
    modifier: int
    high: bool
    most_highs: int  # the quota if this score counts towards it, else 0
    most_lows: int
    weights: list[list[float]]  # by scores kept before, then by how many more are kept here

    def moves(self, tally: Tally) -> Iterator[tuple[Tally, float]]:
        kept, total, modifiers, high, highs, lows = tally
        yield tally, 1.0
        high = high or self.high
        for weight in self.weights[kept]:
            kept, total, modifiers = kept + 1, total + self.score, modifiers + self.modifier
            highs, lows = highs + (highs < self.most_highs), lows + (lows < self.most_lows)
            yield (kept, total, modifiers, high, highs, lows), weight


def _steps(rules: SetRules) -> Iterator[_Step]:
    chances = score_chances(rules.dice)
    for score in sorted(chances, reverse=True):
        here, below = chances[score], sum(chance for lower, chance in chances.items() if lower < score)
        weights: list[list[float]] = []
        for kept in range(6):
            left, room = rules.rolls - kept, 6 - kept
            # Filling the set settles the other rolls too: they show this score or a lower one.
            filled = sum(comb(left, n) * here**n * below ** (left - n) for n in range(room, left + 1))
            weights.append([*(comb(left, n) * here**n for n in range(1, room)), filled])
        highs, lows = (
            rules.highs.needed * (score >= rules.highs.mark),
            rules.lows.needed * (score <= rules.lows.mark),
        )
        yield _Step(score, rules.modifiers[score], rules.is_high(score), highs, lows, weights)


def _count(steps: list[_Step]) -> tuple[list[Layer], Layer]:
    """The unfinished sets before each step, and the whole sets that all the steps lead to."""
    layers: list[Layer] = [{(0, 0, 0, False, 0, 0): 1.0}]
    whole_sets: Layer = defaultdict(float)
    for step in steps:
        announce(len(layers[-1]))
        unfinished: Layer = defaultdict(float)
        for tally, weight in layers[-1].items():
            for after, ways in step.moves(tally):
                (whole_sets if after[0] == 6 else unfinished)[after] += weight * ways
        layers.append(unfinished)
    return layers[:-1], whole_sets


@lru_cache(256)
def accepted(rules: SetRules) -> float:
    """The chance that the rules accept a rolled set."""
    # Leave out what the rules do not ask about: fewer tallies, and the same answer.
    steps = list(_steps(rules))
    if not rules.low_set:
        steps = [step._replace(modifier=0) for step in steps]
    if not rules.min_total and not rules.max_total:
        steps = [step._replace(score=0) for step in steps]
    _, whole_sets = _count(steps)
    return sum(weight for tally, weight in whole_sets.items() if rules.stands(tally))


@lru_cache(16)
def count_sets(rules: SetRules) -> Sets:
    """The chances of each rank's score and of each pair of totals, among the accepted sets."""
    steps = list(_steps(rules))
    layers, whole_sets = _count(steps)
    standing = {tally: weight for tally, weight in whole_sets.items() if rules.stands(tally)}
    whole = sum(standing.values())
    totals: dict[tuple[int, int], float] = defaultdict(float)
    for (_, total, modifiers, *_), weight in standing.items():
        totals[modifiers, total] += weight / whole

    # Walk back up, so that each step knows the weight of the ways on from it to a set that stands.
    ranks: tuple[dict[int, float], ...] = tuple(defaultdict(float) for _ in range(6))
    onward = dict.fromkeys(standing, 1.0)
    for step, layer in zip(reversed(steps), reversed(layers), strict=True):
        announce(len(layer))
        earlier: Layer = defaultdict(float)
        for tally, weight in layer.items():
            for after, ways in step.moves(tally):
                if share := ways * onward.get(after, 0.0):
                    earlier[tally] += share
                    for rank in range(tally[0], after[0]):
                        ranks[rank][step.score] += weight * share / whole
        onward |= earlier
    chances = tuple(MappingProxyType(dict(rank)) for rank in ranks)
    return Sets(min(whole, 1.0) if rules.judges else 1.0, chances, MappingProxyType(dict(totals)))
