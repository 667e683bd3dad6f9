"""What else changes when a typed character gains a level, is typed again, or leaves that method."""

from dataclasses import replace

from rules.generation.methods import gains_in, method_of
from rules.links.query import Fields
from rules.model.attributes import Scores
from rules.model.build import Build
from rules.model.gains import grow
from rules.sheet.sheet import make_sheet


def held_at_its_level(build: Build) -> Build:
    """The build with its typed values fixed at their level, as they must be before a level is gained."""
    if method_of(build.rules).grows or not (build.base or build.typed.max_hp):
        return build
    return replace(build, typed=replace(build.typed, level=build.typed_level))


def present_maximum(build: Build) -> int:
    """A typed maximum with what other levels have made of it. Its field shows this, and not the old one."""
    is_as_typed = build.level == build.max_hp_level and not build.typed.max_hp_con
    if not build.typed.max_hp or is_as_typed or method_of(build.rules).grows:
        return build.typed.max_hp
    value = make_sheet(replace(build.rested, effects=(), perm={})).stats["hit_points"].value
    return value if isinstance(value, int) else build.typed.max_hp


def going_with(build: Build, edited: Build, key: str) -> Fields:
    """The fields that change along with an edit of this key, which gave `edited`."""
    if method_of(build.rules).grows:
        return {}
    if key == "max_hp":  # a new maximum is that of the present level and Constitution
        return {
            "max_hp_level": str(build.level) if build.level != build.typed_level else "",
            "max_hp_con": "",
        }
    if key == "favored_hp" and build.typed.max_hp and build.level > build.max_hp_level:
        # The typed maximum counts as holding one for each of its levels, so a new one must be added to it.
        was, now = (min(each.favored_hp, build.max_hp_level) for each in (build, edited))
        return {"max_hp": str(max(1, build.typed.max_hp + now - was))}
    if key == "con" and build.typed.max_hp and _has_changed_level(build) and "con" in build.base:
        # After a level-up, higher Constitution adds to the typed maximum: +1 makes 62 at level 7 into 69.
        then = make_sheet(build).character.score_at("con", build.max_hp_level)
        return {"max_hp_con": str(build.typed.max_hp_con or then)}
    return {}


def _has_changed_level(build: Build) -> bool:
    return {build.typed_level, build.max_hp_level} != {build.level}


def before_gains(scores: Scores, build: Build) -> Scores:
    """The base scores that the build's origin and levels would raise to these.

    A gain to "the lowest" depends on the base scores in turn, so the guess is made again a few times.
    """
    base = dict(scores)
    for _ in range(3):
        grown = grow(base, gains_in(build), build.picks).scores
        base = {name: max(0, score + scores[name] - grown[name]) for name, score in base.items()}
    return base
