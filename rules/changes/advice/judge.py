"""How the adviser weighs one set of base scores against another."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cache

from rules.changes.advice.needs import Need, class_needs, roles_of
from rules.generation.adjusting import adjusted
from rules.generation.methods import gains_in
from rules.model.attributes import ATTRIBUTES, HIGHEST_BASE, Scores
from rules.model.build import Build
from rules.model.effects import additions
from rules.model.gains import Growth, grow
from rules.model.level_formats import HIGHEST_LEVEL
from rules.model.options import Option
from rules.sheet.sheet import Sheet, make_sheet
from rules.sheet.sources import by_target, effects_on_scores
from rules.stats import total

# Merits are compared in order: needs met, weighted modifiers, points spent, plain modifiers, scores by
# liking, and then the scores in attribute order. Each is a digit of one number, in a base that no sum of six
# can reach, so that a merit is quick to add and compare.
DIGIT = 10**10
PLACE_VALUES = {name: int((HIGHEST_BASE + 1) ** power) for power, name in enumerate(reversed(ATTRIBUTES))}

# What a modifier is worth in a class's first four priorities. In the other two, and with no class, it is 1.
WEIGHTS = (10, 5, 4, 2)
KEEPS_ALIVE = ("con", "dex", "wis")
RULE_FIRST = 1000  # a point short of a rule costs more than any shortfall for spells


class Judge:
    """Weighs base scores by the modifiers that they end as, after origin and levels."""

    def __init__(self, build: Build, further_needs: Sequence[Need] = ()) -> None:
        self.build = build
        self.gains = gains_in(build)
        self.weights = weights_of(build)
        self.main = rising_score(build)
        self.added = _added_after_gains(build)
        # A Constitution penalty costs hit points at every level, so it is weighted like a key ability.
        self.frailty = WEIGHTS[0] * sum(build.class_levels.values())
        self.needs = [*class_needs(build), *further_needs]
        self.floors = self._floors()
        # This makes seven sheets, so copies of this judge share it.
        self.likings = cache(self._likings)

    def with_picks_of(self, build: Build) -> "Judge":
        """A copy of this judge for a build that differs only in its picks."""
        judge = copy(self)
        judge.build = replace(self.build, picks=build.picks)
        judge.floors = judge._floors()
        return judge

    def by_weights_alone(self) -> "Judge":
        """A copy of this judge that ignores minimum scores, for use before the scores are chosen."""
        judge = copy(self)
        judge.needs, judge.floors, judge.frailty = [], {}, 0
        return judge

    def _floors(self) -> dict[str, list[tuple[int, int]]]:
        """For each attribute, its minimum scores after gains, and the cost of each point short of one."""
        timed = any(need.by_level for need in self.needs)
        steps = self.grown(dict.fromkeys(ATTRIBUTES, 0)).steps if timed else []
        floors: dict[str, list[tuple[int, int]]] = {}
        for name, least, is_rule, by_level in self.needs:
            late = sum(add for gain, to, add in steps if to == name and 0 < by_level < gain.level)
            floor = (least + late, RULE_FIRST) if is_rule else (least - self.added[name], 1)
            floors.setdefault(name, []).append(floor)
        return floors

    def _likings(self) -> dict[str, int]:
        """Where a spare point is best put: on a key ability, else where an odd score changes a stat."""
        sheet = make_sheet(self.build)
        return {name: 1000 * weight + _odd_matters(sheet, name) for name, weight in self.weights.items()}

    def grown(self, base: Scores) -> Growth:
        """Some base scores after the build's gains."""
        return grow(adjusted(self.build, base), self.gains, self.build.picks)

    def modifier(self, name: str, score: int) -> int:
        """The modifier of a score that has its gains, once items and permanent changes are added."""
        return self.build.game.worth(score + self.added[name])

    def lack(self, name: str, score: int) -> int:
        """The penalty for a score, after gains, that is below its minimums."""
        return sum(max(0, least - score) * cost for least, cost in self.floors.get(name, ()))

    def weighted(self, name: str, score: int) -> int:
        """The worth of a score after gains, in halves. An odd main score is half way to its next modifier."""
        modifier = self.modifier(name, score)
        half_way = name == self.main and self.modifier(name, score + 1) > modifier
        worth = self.weights[name] * (2 * modifier + half_way)
        if name == "con":
            worth += self.frailty * 2 * min(0, modifier)
        return worth - DIGIT * self.lack(name, score) if name in self.floors else worth

    def merit(self, name: str, base: int, final: int) -> int:
        """The merit of buying a base score that grows to `final`. The merits of six add up."""
        modifier, cost = self.modifier(name, final), self.build.rules.costs[base]
        merit = 0
        for digit in (self.weighted(name, final), cost, modifier, self.likings()[name] * base):
            merit = merit * DIGIT + digit
        return merit * DIGIT + base * PLACE_VALUES[name]

    def value(self, growth: Growth) -> int:
        """The worth of scores after gains: first the minimums that they meet, then weighted modifiers."""
        return sum(self.weighted(name, score) for name, score in growth.scores.items())


def _added_after_gains(build: Build) -> Scores:
    """What permanent changes and lasting effects, such as a belt's, add to each score."""
    effects = effects_on_scores(replace(build, adjust={}), Growth({}))
    lasting = by_target(build.game, (effect for effect in effects if effect.lasting))
    return {
        name: total(additions(name, lasting.get(name, []), build.game.data.stacking)) for name in ATTRIBUTES
    }


def _odd_matters(sheet: Sheet, name: str) -> bool:
    build, score = sheet.build, sheet.attributes[name].lasting or 0
    step = 1 if build.game.worth(score + 1) == build.game.worth(score) else -1
    moved = replace(build, perm={**build.perm, name: build.perm.get(name, 0) + step})
    return figures_of(make_sheet(moved)) != figures_of(sheet)


def _priorities_of(build: Build, role: Option) -> list[str]:
    """A class's four most important attributes: its key abilities, then Con, Dex and Wis."""
    wanted = dict.fromkeys([*(role.row.priorities or build.game.leans(role)), *KEEPS_ALIVE])
    return list(wanted | dict.fromkeys(ATTRIBUTES))[: len(WEIGHTS)]


def weights_of(build: Build) -> dict[str, int]:
    """The weight of each attribute's modifier. Each class counts in proportion to its levels."""
    says = [
        (dict(zip(_priorities_of(build, role), WEIGHTS, strict=True)), levels)
        for role, levels in roles_of(build)
    ]
    return {name: sum(own.get(name, 1) * levels for own, levels in says) or 1 for name in ATTRIBUTES}


def priorities(build: Build) -> list[str]:
    """The attributes that matter to any of the character's classes, most first."""
    wanted = dict.fromkeys(name for role, _ in roles_of(build) for name in _priorities_of(build, role))
    return sorted(wanted, key=weights_of(build).__getitem__, reverse=True)


def rising_score(build: Build) -> str:
    """The main attribute, while there are levels to come that can raise it."""
    return next(iter(priorities(build)), "") if build.level < HIGHEST_LEVEL else ""


def figures_of(sheet: Sheet) -> list[object]:
    """Every modifier and stat of a sheet, to tell whether a change made any difference."""
    return [*(a.modifier for a in sheet.attributes.values()), *(stat.value for stat in sheet.stats.values())]


def for_whom(build: Build) -> str:
    """Such as " for the Wizard" or " for the Fighter/Wizard", or nothing without a class."""
    labels = "/".join(role.label for role, _ in roles_of(build))
    return f" for the {labels}" if labels else ""
