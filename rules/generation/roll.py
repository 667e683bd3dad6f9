"""Rolled scores, placed freely or left in order."""

from collections.abc import Sequence

from rules.dice.dice import Roll
from rules.dice.sets import LowSet, SetRules
from rules.generation.method import Generated, Method
from rules.generation.pool import Pooled
from rules.model.attributes import ATTRIBUTES, HIGHEST_BASE, NAMES, Scores
from rules.model.build import Build
from rules.model.house import Rules
from rules.model.problems import Problem
from rules.text.wording import counted, listed


class RollFreely(Pooled):
    """A set is rolled, and its best six are placed freely."""

    key, label, base_label = "roll", "Roll", "rolled"
    rule_keys = ("order", "dice", "count", "min_total", "reroll_low", "flexible", "focused")
    rolled = True

    @classmethod
    def under(cls, rules: Rules) -> Method:
        return RollInOrder(rules) if rules.order == "natural" else RollFreely(rules)

    def pool(self, build: Build) -> tuple[int, ...]:
        return tuple(roll.total for position in kept(build.rolls) if (roll := build.rolls[position]))

    def stops(self, build: Build) -> tuple[int, ...]:
        return () if rolls_left(build) else super().stops(build)

    def check(self, build: Build, result: Generated) -> None:
        total, least = sum(self.pool(build)), self.rules.min_total
        if left := rolls_left(build):
            result.to_do.append(f"roll {counted(left, 'score')}")
            if "rolls" in build.unread:
                return  # until they can be read, there is nothing to hold the scores against
        elif total < least:
            message = f"These scores total {total}. A set under {least} is rolled again."
            result.problems.append(Problem("rolls", message))
        self.check_deal(build, result, "the rolls")

    @property
    def short_name(self) -> str:
        game, dice = self.rules.game, self.rules.dice
        name = game.labels("dice").get(str(dice))
        return name if name and dice != game.dice else dice.in_words

    @property
    def clause(self) -> str:
        return f"{rolling_clause(self.rules)}, and place them freely"


class RollInOrder(RollFreely):
    """Each roll stays on the attribute that it was rolled for."""

    in_order = True

    @property
    def by_attribute(self) -> bool:
        return self.rules.count == 6  # with rolls to spare, the best six shift along

    @property
    def singly(self) -> bool:
        judged_whole = self.rules.min_total or self.rules.reroll_low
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
                result.problems.append(Problem(name, f"{NAMES[name]} {fell}, so it cannot be {score}."))

    @property
    def short_name(self) -> str:
        return f"{super().short_name}, {self.rules.game.labels('order').get('natural', 'in order')}"

    @property
    def clause(self) -> str:
        return f"{rolling_clause(self.rules)}, in order"


def kept(rolls: Sequence[Roll | None]) -> list[int]:
    """The positions of the best six rolls, in the order rolled."""
    totals = {position: roll.total for position, roll in enumerate(rolls) if roll}
    return sorted(sorted(totals, key=totals.__getitem__, reverse=True)[:6])


def rolls_left(build: Build) -> int:
    """How many rolls the build's set still lacks."""
    return build.rules.count - sum(roll is not None for roll in build.rolls)


def set_rules(rules: Rules) -> SetRules:
    """Those of the rules that decide how a set is rolled and judged."""
    low = rules.game.generation.low_set if rules.reroll_low else None
    modifiers = tuple(map(rules.game.worth, range(HIGHEST_BASE + 1)))
    low_set = LowSet(low.modifiers, low.best) if low else None
    return SetRules(rules.dice, rules.count, modifiers, rules.min_total, low_set)


def rolling_clause(rules: Rules) -> str:
    """How a set is rolled, as part of a sentence."""
    times = "six times" if rules.count == 6 else f"{rules.count} times, keeping the best six"
    again = [f"they total under {rules.min_total}"] if rules.min_total else []
    if low := set_rules(rules).low_set:
        again += [f"the modifiers total {low.modifiers} or less", f"none is above {low.best}"]
    return f"roll {rules.dice.in_words} {times}" + (f", again if {listed(again, 'or')}" if again else "")
