"""The pool of an array or of rolls, and how it is dealt to the attributes."""

from collections.abc import Sequence

from rules.attributes import ATTRIBUTES
from rules.build import Build, Scores
from rules.dice import Roll


def kept(rolls: Sequence[Roll | None]) -> list[int]:
    """The places of the best six rolls, in the order rolled."""
    totals = {place: roll.total for place, roll in enumerate(rolls) if roll}
    return sorted(sorted(totals, key=totals.__getitem__, reverse=True)[:6])


def rolls_left(build: Build) -> int:
    return build.rules.count - sum(roll is not None for roll in build.rolls)


def pool_of(build: Build) -> tuple[int, ...]:
    if build.rules.method == "roll":
        return tuple(roll.total for place in kept(build.rolls) if (roll := build.rolls[place]))
    return build.rules.array_scores if build.rules.method == "array" else ()


def default_scores(build: Build) -> dict[str, int]:
    """The base scores of a link that names none."""
    if build.rules.method == "buy":
        return dict.fromkeys(ATTRIBUTES, build.rules.starting_score)
    if build.rules.rolls_by_attribute:
        return {name: roll.total for name, roll in zip(ATTRIBUTES, build.rolls, strict=False) if roll}
    if build.rules.natural and rolls_left(build):
        return {}
    return dict(zip(ATTRIBUTES, pool_of(build), strict=False))


def base_scores(build: Build) -> dict[str, int]:
    """The scores that the link names, and defaults for the rest. Those not rolled yet are missing."""
    if build.rules.method == "buy" or build.rules.natural:
        rest = default_scores(build)
    else:
        left = list(pool_of(build))
        for score in build.base.values():
            if score in left:
                left.remove(score)
        rest = dict(zip((name for name in ATTRIBUTES if name not in build.base), left, strict=False))
    scores = {**rest, **build.base}
    return {name: scores[name] for name in ATTRIBUTES if name in scores}


def stops_of(build: Build) -> tuple[int, ...]:
    """The scores that an attribute can be given from a whole pool, lowest first."""
    pool = pool_of(build)
    whole = len(pool) == 6 and not (build.rules.method == "roll" and rolls_left(build))
    return tuple(sorted(pool)) if whole and not build.rules.natural else ()


def places(stops: Sequence[int], base: Scores) -> dict[str, int]:
    """The stop that each attribute holds. Equal scores are separate stops."""
    held: dict[str, int] = {}
    for name, score in base.items():
        free = [place for place, stop in enumerate(stops) if stop == score and place not in held.values()]
        if free:
            held[name] = free[0]
    return held


def by_rank(build: Build) -> dict[str, int]:
    """Scores that were placed from another set, as the same ranking of this one."""
    ranked = sorted(build.base, key=build.base.__getitem__) if len(build.base) == 6 else []
    return dict(zip(ranked, stops_of(build), strict=False))
