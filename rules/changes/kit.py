"""Changes to a character's named effects."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.model.build import Build
from rules.model.named_effects import MOST_EFFECTS, NamedEffect, make_effect
from rules.model.problems import Refused
from rules.model.schema import Duration
from rules.text.parsing import quoted, read_option, same_name


def find_effect(build: Build, name: str) -> NamedEffect | None:
    """The character's effect of this name, if there is one."""
    return next((effect for effect in build.named_effects if same_name(effect.name, name)), None)


class Carried(NamedTuple):
    """An effect as one character has it."""

    effect: NamedEffect
    duration: Duration
    is_on: bool = True


def _carried(build: Build) -> list[Carried]:
    return [Carried(effect, build.duration(effect), build.is_on(effect)) for effect in build.named_effects]


def _carrying(build: Build, carried: Sequence[Carried]) -> Build:
    def names(test: Callable[[Carried], bool]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.effect.name for each in carried if test(each)))

    lasting, temporary = (
        tuple(c.effect for c in carried if c.effect.lasting == lasts) for lasts in (True, False)
    )
    if max(len(lasting), len(temporary)) > MOST_EFFECTS:
        raise Refused(f"A character can have {MOST_EFFECTS} lasting and {MOST_EFFECTS} temporary effects.")
    return replace(
        build,
        effects=lasting,
        temporary=temporary,
        off=names(lambda each: not each.is_on),
        ends_with_scene=names(lambda each: each.duration == "scene"),
        ends_with_rest=names(lambda each: each.duration == "rest"),
    )


def save_effect(build: Build, effect: NamedEffect, duration: Duration, was: str = "") -> Build:
    """The build with a new effect, or with it in place of the one that `was` names."""
    old, namesake = find_effect(build, was), find_effect(build, effect.name)
    if namesake == effect and not old:
        return switch_effect(save_effect(build, effect, duration, was=effect.name), effect.name, on=True)
    if namesake and namesake is not old:
        raise Refused(
            f"There is already an effect called {quoted(namesake.name)}. Edit it, or use another name."
        )
    if not old:
        return _carrying(build, [*_carried(build), Carried(effect, duration)])
    return _carrying(
        build, [Carried(effect, duration, c.is_on) if c.effect is old else c for c in _carried(build)]
    )


def add_ready_effect(build: Build, name: str) -> Build:
    """The build with one of its game's ready-made effects. One that it has already is switched on."""
    ready = build.game.data.ready
    name = read_option(name, {label: label for label in ready})
    if find_effect(build, name):
        return switch_effect(build, name, on=True)
    lasts = ready[name].lasts
    return save_effect(build, make_effect(build.game, name, ready[name].changes, lasts == "lasting"), lasts)


def remove_effect(build: Build, name: str) -> Build:
    """The build without the effect of this name."""
    return _carrying(build, [each for each in _carried(build) if not same_name(each.effect.name, name)])


def switch_effect(build: Build, name: str, on: bool) -> Build:
    """The build with an effect switched on or off."""
    if not find_effect(build, name):
        raise Refused(f"There is no effect called {quoted(name)}.")
    return _carrying(
        build, [c._replace(is_on=on) if same_name(c.effect.name, name) else c for c in _carried(build)]
    )
