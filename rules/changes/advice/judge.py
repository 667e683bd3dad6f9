"""How the adviser weighs one set of base scores against another."""

from dataclasses import replace
from functools import cached_property

from rules.generation.adjusting import adjusted
from rules.generation.methods import gains_in
from rules.model.attributes import ATTRIBUTES, HIGHEST_BASE, Scores
from rules.model.build import Build
from rules.model.gains import Growth, grow
from rules.model.level_formats import HIGHEST_LEVEL
from rules.sheet.sheet import Sheet, make_sheet

# Merits are compared in order: weighted modifiers, points spent, plain modifiers, scores by liking, and
# then the scores in attribute order. Each is a digit of one number, in a base that no sum of six can reach,
# so that a merit is quick to add and compare.
DIGIT = 10**10
PLACE_VALUES = {name: int((HIGHEST_BASE + 1) ** power) for power, name in enumerate(reversed(ATTRIBUTES))}

# What a modifier is worth in a class's first four priorities. In the other two, and with no class, it is 1.
WEIGHTS = (10, 5, 4, 2)
KEEPS_ALIVE = ("con", "dex", "wis")


class Judge:
    """Weighs base scores by the modifiers that they end as, after origin and levels."""

    def __init__(self, build: Build) -> None:
        self.build = build
        self.gains = gains_in(build)
        self.weights = dict.fromkeys(ATTRIBUTES, 1) | dict(zip(priorities(build), WEIGHTS, strict=False))
        self.main = rising_score(build)

    @cached_property
    def likings(self) -> dict[str, int]:
        """Where a spare point is best put: on a lean, else where an odd score changes a stat."""
        sheet = make_sheet(self.build)
        return {name: 1000 * weight + _odd_matters(sheet, name) for name, weight in self.weights.items()}

    def grown(self, base: Scores) -> Growth:
        """Some base scores after the build's gains."""
        return grow(adjusted(self.build, base), self.gains, self.build.picks)

    def modifier(self, name: str, score: int) -> int:
        """The modifier that a grown score ends with."""
        return self.build.game.worth(score + self.build.perm.get(name, 0))

    def weighted(self, name: str, score: int) -> int:
        """What a grown score is worth, in halves. An odd main score is half way to its next modifier."""
        modifier = self.modifier(name, score)
        half_way = name == self.main and self.modifier(name, score + 1) > modifier
        return self.weights[name] * (2 * modifier + half_way)

    def merit(self, name: str, base: int, final: int) -> int:
        """The merit of buying a base score that grows to `final`. The merits of six add up."""
        modifier, cost = self.modifier(name, final), self.build.rules.costs[base]
        merit = 0
        for digit in (self.weighted(name, final), cost, modifier, self.likings[name] * base):
            merit = merit * DIGIT + digit
        return merit * DIGIT + base * PLACE_VALUES[name]

    def value(self, growth: Growth) -> int:
        """The weighted modifiers of some grown scores."""
        return sum(self.weighted(name, score) for name, score in growth.scores.items())


def _odd_matters(sheet: Sheet, name: str) -> bool:
    build, score = sheet.build, sheet.attributes[name].lasting or 0
    step = 1 if build.game.worth(score + 1) == build.game.worth(score) else -1
    moved = replace(build, perm={**build.perm, name: build.perm.get(name, 0) + step})
    return figures_of(make_sheet(moved)) != figures_of(sheet)


def priorities(build: Build) -> list[str]:
    """The four attributes that matter most to the class: its leans, and then what keeps it alive."""
    if not (role := build.option("class")):
        return []
    return list(dict.fromkeys([*(role.row.priorities or build.game.leans(role)), *KEEPS_ALIVE, *ATTRIBUTES]))[
        :4
    ]


def rising_score(build: Build) -> str:
    """The class's main attribute, while there are levels to come that can raise it."""
    return next(iter(priorities(build)), "") if build.level < HIGHEST_LEVEL else ""


def figures_of(sheet: Sheet) -> list[object]:
    """Every modifier and stat of a sheet, to tell whether a change made any difference."""
    return [*(a.modifier for a in sheet.attributes.values()), *(stat.value for stat in sheet.stats.values())]


def for_whom(build: Build) -> str:
    """Such as " for the Wizard", or nothing without a class."""
    role = build.option("class")
    return f" for the {role.label}" if role else ""
