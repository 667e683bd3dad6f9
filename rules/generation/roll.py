"""Rolled scores, placed freely or left in order."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from rules.dice.dice import Roll, best_three_of
from rules.dice.sets import LowSet, Quota, SetRules
from rules.generation.method import Generated, Method
from rules.generation.pool import Pooled
from rules.model.attributes import ATTRIBUTES, HIGHEST_BASE, Scores
from rules.model.build import Build
from rules.model.house import Rules
from rules.model.problems import Problem, Refused
from rules.text.wording import counted, listed

# Each of these can have a set rolled again.
JUDGING_KEYS = ("min_total", "max_total", "high_scores", "low_scores", "reroll_low")


class RollFreely(Pooled):
    """A set is rolled, and its best six are placed freely."""

    key, label, base_label = "roll", "Roll", "rolled"
    rule_keys: ClassVar[tuple[str, ...]] = (
        "order",
        "dice",
        "count",
        *JUDGING_KEYS,
        "high_from",
        "low_to",
        "sets",
        "pool",
        "fallback",
        "flexible",
        "focused",
    )
    rolled = True

    @classmethod
    def under(cls, rules: Rules) -> "RollFreely":
        if rules.pool:
            return RollFromPool(rules)
        return RollInOrder(rules) if rules.order == "natural" else RollFreely(rules)

    @property
    def dice_in_words(self) -> str:
        """Such as "4d6 (best 3)"."""
        return self.rules.dice.in_words

    def throw(self, build: Build, source: Random) -> tuple[Roll, ...]:
        """The rolls of one set, whether or not it stands."""
        return tuple(self.rules.dice.roll(source) for _ in range(self.rules.count))

    def pool(self, build: Build) -> tuple[int, ...]:
        return kept_totals(build.rolls)

    def stops(self, build: Build) -> tuple[int, ...]:
        return () if rolls_left(build) else super().stops(build)

    def check(self, build: Build, result: Generated) -> None:
        if left := rolls_left(build):
            result.to_do.append(f"roll {counted(left, 'score')}")
            if "rolls" in build.unread:
                return  # until they can be read, there is nothing to hold the scores against
        elif message := why_it_falls(self.rules, self.pool(build)):
            result.problems.append(Problem("rolls", message))
        self.check_deal(build, result, "the rolls")

    @property
    def short_name(self) -> str:
        game, dice = self.rules.game, self.rules.dice
        name = game.labels("dice").get(str(dice))
        return name if name and dice != game.dice else self.dice_in_words

    @property
    def clause(self) -> str:
        return f"{rolling_clause(self.rules)}, and place them freely{_other_ways(self.rules)}"


class RollInOrder(RollFreely):
    """Each roll stays on the attribute that it was rolled for."""

    in_order = True

    @property
    def by_attribute(self) -> bool:
        return self.rules.count == 6  # with rolls to spare, the best six shift along

    @property
    def singly(self) -> bool:
        judged_whole = any(getattr(self.rules, key) for key in JUDGING_KEYS) or self.rules.sets > 1
        return self.by_attribute and not judged_whole

    def default_scores(self, build: Build) -> dict[str, int]:
        if self.by_attribute:
            return {name: roll.total for name, roll in zip(ATTRIBUTES, build.rolls, strict=False) if roll}
        return {} if rolls_left(build) else super().default_scores(build)

    def stops(self, build: Build) -> tuple[int, ...]:
        return ()

    def unnamed_scores(self, build: Build) -> dict[str, int]:
        return self.default_scores(build)

    def to_name(self, build: Build) -> Scores:
        return Method.to_name(self, build)

    def check_deal(self, build: Build, result: Generated, source: str) -> None:
        rolled = self.default_scores(build)
        for name, score in build.base.items():
            if score != rolled.get(name):
                fell = f"was rolled as {rolled[name]}" if name in rolled else "is not rolled yet"
                message = f"{build.game.names[name]} {fell}, so it cannot be {score}."
                result.problems.append(Problem(name, message))

    @property
    def short_name(self) -> str:
        return f"{super().short_name}, {self.rules.game.labels('order').get('natural', 'in order')}"

    @property
    def clause(self) -> str:
        return f"{rolling_clause(self.rules)}, in order{_other_ways(self.rules)}"


class RollFromPool(RollInOrder):
    """The player splits a pool of d6 among the attributes, and each keeps its best three."""

    rule_keys = ("pool", "sets", "fallback", "flexible", "focused")
    splits_dice = True

    @property
    def singly(self) -> bool:
        return False

    @property
    def dice_in_words(self) -> str:
        return f"{self.rules.pool}d6 to split"

    def throw(self, build: Build, source: Random) -> tuple[Roll, ...]:
        shares = pool_shares(build).values()
        if sum(shares) != self.rules.pool:
            raise Refused(f"The pool has {self.rules.pool} dice, and {sum(shares)} are shared out.")
        return tuple(best_three_of(count).roll(source) for count in shares)

    def check(self, build: Build, result: Generated) -> None:
        super().check(build, result)
        if (used := sum(len(roll.dice) for roll in build.rolls if roll)) > self.rules.pool:
            result.problems.append(Problem("rolls", f"{used} dice are rolled, and the pool has fewer."))

    @property
    def short_name(self) -> str:
        return f"{self.rules.pool}d6 pool"

    @property
    def clause(self) -> str:
        split = f"split {self.rules.pool}d6 among the scores, at least 3 each, and keep the best 3 of each"
        return split + _other_ways(self.rules)


def pool_shares(build: Build) -> dict[str, int]:
    """Each attribute's dice from the pool: those that the player gave it, or else an even share."""
    each, spare = divmod(build.rules.pool, 6)
    return {name: build.pool_dice.get(name, each + (at < spare)) for at, name in enumerate(ATTRIBUTES)}


def why_it_falls(rules: Rules, scores: Sequence[int]) -> str:
    """Why a whole set may not be kept, if it may not. The game's own low set may."""
    _, total, _, _, highs, lows = set_rules(rules).tally(scores)
    reasons = {
        f"These scores total {total}. A set under {rules.min_total}": total < rules.min_total,
        f"These scores total {total}. A set over {rules.max_total}": 0 < rules.max_total < total,
        f"A set without {_highs(rules)}": highs < rules.high_scores,
        f"A set without {_lows(rules)}": lows < rules.low_scores,
    }
    return next((f"{reason} is rolled again." for reason, holds in reasons.items() if holds), "")


def _highs(rules: Rules) -> str:
    return f"{counted(rules.high_scores, 'score')} of {rules.high_from} or more"


def _lows(rules: Rules) -> str:
    return f"{counted(rules.low_scores, 'score')} of {rules.low_to} or less"


def _other_ways(rules: Rules) -> str:
    sets = f"; keep any one of {rules.sets} such sets" if rules.sets > 1 else ""
    return sets + ("; you may then take the array instead" if rules.fallback else "")


def kept(rolls: Sequence[Roll | None]) -> list[int]:
    """The positions of the best six rolls, in the order rolled."""
    totals = {position: roll.total for position, roll in enumerate(rolls) if roll}
    return sorted(sorted(totals, key=totals.__getitem__, reverse=True)[:6])


def kept_totals(rolls: Sequence[Roll | None]) -> tuple[int, ...]:
    """Their totals."""
    return tuple(roll.total for position in kept(rolls) if (roll := rolls[position]))


def rolls_left(build: Build) -> int:
    """How many rolls the build's set still lacks."""
    return build.rules.count - sum(roll is not None for roll in build.rolls)


def set_rules(rules: Rules) -> SetRules:
    """Those of the rules that decide how a set is rolled and judged."""
    low = rules.game.generation.low_set if rules.reroll_low else None
    modifiers = tuple(map(rules.game.worth, range(HIGHEST_BASE + 1)))
    low_set = LowSet(low.modifiers, low.best) if low else None
    highs, lows = Quota(rules.high_scores, rules.high_from), Quota(rules.low_scores, rules.low_to)
    return SetRules(
        rules.dice, rules.count, modifiers, rules.min_total, low_set, rules.max_total, highs, lows
    )


def rolling_clause(rules: Rules) -> str:
    """How a set is rolled, as part of a sentence."""
    times = "six times" if rules.count == 6 else f"{rules.count} times, keeping the best six"
    again = [f"they total under {rules.min_total}"] if rules.min_total else []
    again += [f"they total over {rules.max_total}"] if rules.max_total else []
    again += [f"they lack {_highs(rules)}"] if rules.high_scores else []
    again += [f"they lack {_lows(rules)}"] if rules.low_scores else []
    if low := set_rules(rules).low_set:
        again += [f"the modifiers total {low.modifiers} or less", f"none is above {low.best}"]
    return f"roll {rules.dice.in_words} {times}" + (f", again if {listed(again, 'or')}" if again else "")
