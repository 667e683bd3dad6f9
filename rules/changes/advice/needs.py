"""The minimum scores that a character needs for multiclassing, spells and skill ranks."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.games.fifth.data import FifthClass
from rules.games.third.data import ThirdClass
from rules.generation.methods import base_scores, gains_in, method_of, stops_of, with_base
from rules.model.attributes import ATTRIBUTES
from rules.model.build import Build
from rules.model.gains import grow
from rules.model.options import Option
from rules.sheet.sheet import Sheet, make_sheet

FOR_SEVERAL_CLASSES = 13


class Need(NamedTuple):
    """The least that one score should be."""

    name: str
    least: int
    is_rule: bool = True  # the character is illegal without it, and items do not count towards it
    by_level: int = 0  # if set, only gains up to this level count towards it


def roles_of(build: Build) -> list[tuple[Option, int]]:
    """Each of the character's classes, from the first on, with the levels in it."""
    return [(build.game.choices["class"].options[key], count) for key, count in build.class_levels.items()]


def class_needs(build: Build) -> list[Need]:
    """The minimum scores for the build's classes: to multiclass, and to cast their spells."""
    return [*_to_multiclass(build), *_to_cast(build)]


def _to_cast(build: Build) -> Iterator[Need]:
    """Casting needs a score of 10 plus the spell's level. A class with no spells yet asks for 11."""
    for role, level in roles_of(build):
        if isinstance(role.row, ThirdClass) and role.row.casting:
            highest = sum(start <= level for start in role.row.spells_from)
            yield Need(role.row.casting, 10 + max(1, highest), is_rule=False)


def _to_multiclass(build: Build) -> list[Need]:
    if len(roles := roles_of(build)) < 2:
        return []
    career = [build.class_at(level) for level in range(1, build.level + 1)]
    choices = [
        (role.row.needs_13, max(career.index(role.key), career.index(roles[1][0].key)))
        for role, _ in roles
        if isinstance(role.row, FifthClass) and role.row.needs_13
    ]
    # Scores from a pool can go anywhere, so for a pool only the gains are compared.
    base = base_scores(build) if method_of(build.rules).priced else dict.fromkeys(ATTRIBUTES, 0)
    needs: list[Need] = []
    # A Fighter needs 13 in either of two scores. Take the one that another class needs, or else the nearer.
    for options, level in sorted(choices, key=lambda choice: len(choice[0])):
        then = grow(base, (gain for gain in gains_in(build) if gain.level <= level), build.picks).scores
        lacking = {name: max(0, FOR_SEVERAL_CLASSES - score) for name, score in then.items()}
        lacking |= {need.name: 0 for need in needs}
        gaps = [sum(lacking[name] for name in names) for names in options]
        needs += [Need(name, FOR_SEVERAL_CLASSES, by_level=level) for name in options[gaps.index(min(gaps))]]
    return needs


def rank_needs(build: Build) -> list[Need]:
    """The lowest Intelligence on offer that pays for the build's skill ranks, or else its present one."""
    if not build.ranks or not build.option("class"):
        return []
    now, on_offer = base_scores(build), stops_of(build) or tuple(build.rules.costs)

    def sheet_at(score: int) -> Sheet:
        return make_sheet(with_base(build, now | {"int": score}))

    def pays(score: int) -> bool:
        return not any(count.over for count in sheet_at(score).training.allowances[:1])

    enough = (*on_offer, now["int"])[bisect_left(on_offer, True, key=pays)]
    return [Need("int", sheet_at(enough).character.growth.scores["int"])]


def breaks_a_rule(before: Sheet, after: Sheet) -> bool:
    """Whether a change brought a new problem. They are counted by key, since a message may hold a number."""
    return bool(Counter(p.field for p in after.problems) - Counter(p.field for p in before.problems))
