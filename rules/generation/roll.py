"""Rolled scores, placed freely or left in order."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from rules.dice.dice import Roll, best_three_of
from rules.generation.judging import JUDGING_KEYS, judges_sets, rolling_clause, why_it_falls
from rules.generation.method import Generated, Method
from rules.generation.pool import Pooled
from rules.model.attributes import ATTRIBUTES, Scores
from rules.model.build import Build
from rules.model.house import Rules
from rules.model.problems import Problem, Refused
from rules.text.wording import counted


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
        """Roll one set, without checking that the rules accept it."""
        return tuple(self.rules.dice.roll(source) for _ in range(self.rules.count))

    def pool(self, build: Build) -> tuple[int, ...]:
        return kept_totals(build.rolls)

    def stops(self, build: Build) -> tuple[int, ...]:
        return () if rolls_left(build) else super().stops(build)

    def check(self, build: Build, result: Generated) -> None:
        if left := rolls_left(build):
            result.to_do.append(f"roll {counted(left, 'score')}")
            if "rolls" in build.unread:
                return  # the scores cannot be checked against unreadable rolls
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
        return self.rules.count == 6  # with more rolls, dropping one shifts those after it

    @property
    def singly(self) -> bool:
        judged_whole = judges_sets(self.rules) or self.rules.sets > 1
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


def _other_ways(rules: Rules) -> str:
    sets = f"; keep any one of {rules.sets} such sets" if rules.sets > 1 else ""
    return sets + ("; you may then take the array instead" if rules.fallback else "")


def kept(rolls: Sequence[Roll | None]) -> list[int]:
    """The positions of the best six rolls, in the order rolled."""
    totals = {position: roll.total for position, roll in enumerate(rolls) if roll}
    return sorted(sorted(totals, key=totals.__getitem__, reverse=True)[:6])


def kept_totals(rolls: Sequence[Roll | None]) -> tuple[int, ...]:
    """The totals of the best six rolls."""
    return tuple(roll.total for position in kept(rolls) if (roll := rolls[position]))


def rolls_left(build: Build) -> int:
    """How many rolls the build's set still lacks."""
    return build.rules.count - sum(roll is not None for roll in build.rolls)
