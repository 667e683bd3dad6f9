"""Hit points from hit dice, in every game that has them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.character import Character
from rules.game import game_of
from rules.model.attributes import NAMES
from rules.model.build import Build
from rules.model.problems import Problem
from rules.stats import Part, Stat, absent, stat, total

# The parts of a character's hit points from its dice and Constitution, up to a level and at a score.
Counting = Callable[[int, int], list[Part]]


class Gained(NamedTuple):
    """What one level's hit die gives."""

    level: int
    die: int
    points: int
    rolled: bool


def hit_dice(build: Build, last: int) -> list[Gained]:
    """Up to a level: the whole die at level 1, then the roll, or else half the die plus 1."""
    gained = []
    for level in range(1, last + 1):
        die, roll = game_of(build).hit_die(build, level), build.hp_rolls.get(level)
        if level == 1 or build.rules.hit_dice == "max":
            gained.append(Gained(level, die, die, rolled=False))
        else:
            gained.append(Gained(level, die, roll or die // 2 + 1, rolled=bool(roll)))
    return gained


def dice_parts(first_label: str, dice: Sequence[Gained]) -> list[Part]:
    """The parts of some hit dice: the first, those that were rolled, and the rest by their value."""
    first, *later = dice
    parts = [Part(f"{first_label} d{first.die}".strip(), first.points)]
    if rolls := [gained.points for gained in later if gained.rolled]:
        parts.append(Part(f"rolled ({', '.join(map(str, rolls))})" if rolls[1:] else "rolled", sum(rolls)))
    for points, run in groupby(
        sorted((gained.points for gained in later if not gained.rolled), reverse=True)
    ):
        parts.append(Part("after level 1", points).times(len(list(run))))
    return parts


def hit_points(c: Character, label: str, counting: Counting | None, *extra: Part) -> Stat:
    """The stat for maximum hit points. `counting` is None for a character with no hit dice."""
    build = c.build
    parts = counting(c.level, c.scores["con"]) if counting else []
    if build.typed.max_hp and build.rules.method == "typed":
        parts += _as_typed(c, counting, build.max_hp_level)
    elif not counting:
        return absent("hit_points", label)
    return stat(
        "hit_points", label, *parts, *c.bonuses_per_level("hit_points_per_level"), *extra, unit="", least=1
    )


def _as_typed(c: Character, counting: Counting | None, level: int) -> list[Part]:
    """Parts that bring the sum to a typed maximum, so that other levels and Constitution still move it."""
    typed, constitution = c.build.typed.max_hp, c.build.typed.max_hp_con or c.score_at("con", level)
    if not counting:
        change = c.build.game.worth(c.scores["con"]) - c.build.game.worth(constitution)
        return [Part("typed", typed), Part(f"change in {NAMES['con']}", change, "con").times(c.level)]
    of_origin = sum(option.row.bonuses.get("hit_points_per_level", 0) for option in c.options.values())
    counted = total(counting(level, constitution)) + of_origin * level + min(c.build.favored_hp, level)
    match = typed - counted
    if c.level < level:  # counting down leaves at least 1 a level
        match = max(match, c.level - total(counting(c.level, constitution)))
    return [Part(f"to match the typed {typed}", match)] if match else []


def by_class(c: Character) -> Counting | None:
    """The counting of the d20 games: each level's die plus the Constitution modifier, and at least 1."""
    if not (role := c.role):
        return None

    def counting(level: int, constitution: int) -> list[Part]:
        dice, modifier = hit_dice(c.build, level), c.build.game.worth(constitution)
        parts = [*dice_parts(role.label, dice), Part(NAMES["con"], modifier, "con").times(level)]
        short = sum(max(0, 1 - gained.points - modifier) for gained in dice)
        return [*parts, Part("to give 1 a level", short)] if short else parts

    return counting


def impossible_rolls(build: Build) -> Iterator[Problem]:
    """A problem for each roll that is more than its die can show."""
    for level, roll in build.hp_rolls.items():
        if level <= build.level and 0 < (die := game_of(build).hit_die(build, level)) < roll:
            yield Problem("hp_rolls", f"Level {level} has a d{die}, which cannot roll {roll}.")
