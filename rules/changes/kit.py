"""Changes to a character's named effects, and those and the gear in words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.links.keys import KEYS, KIT_KEYS
from rules.links.writing import link_fields
from rules.model.build import Build
from rules.model.named_effects import MOST_EFFECTS, NamedEffect, make_effect
from rules.model.problems import Refused
from rules.model.schema import Duration
from rules.sheet.descriptions import value_in_words
from rules.text.parsing import quoted, read_option, same_name

GEAR_KEYS = tuple(key for key in KIT_KEYS if key.startswith(("armor", "shield")))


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


def save_effect(build: Build, name: str, changes: Sequence[str], duration: Duration, was: str = "") -> Build:
    """The build with a new effect, or with it in place of the one that `was` names."""
    effect = make_effect(build.game, name, changes, lasting=duration == "lasting")
    old, namesake = find_effect(build, was), find_effect(build, effect.name)
    if namesake == effect and not old:
        return switch_effect(save_effect(build, name, changes, duration, was=name), name, on=True)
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
    return save_effect(build, name, ready[name].changes, ready[name].lasts)


def put_on(build: Build, name: str, changes: Sequence[str], duration: Duration) -> Build:
    """The build under an effect, in place of any of that name.

    A name alone is the character's own effect of that name, or else the ready-made one, or else a marker.
    """
    if not changes and find_effect(build, name):
        return switch_effect(build, name, on=True)
    if not changes and any(same_name(name, label) for label in build.game.data.ready):
        return add_ready_effect(build, name)
    return switch_effect(save_effect(build, name, changes, duration, was=name), name, on=True)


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


def describe_kit(before: Build, after: Build) -> Iterator[str]:
    """A sentence for each effect or piece of gear that differs."""
    for effect in after.named_effects:
        old = find_effect(before, effect.name)
        if old != effect or before.duration(effect) != after.duration(effect):
            does = f": {effect.in_words(after.game)}" if effect.changes else ", as a marker with no numbers"
            yield f"{effect.name} {'changed' if old else 'added'}{does}."
        elif before.is_on(effect) != after.is_on(effect):
            yield f"{effect.name} switched {'on' if after.is_on(effect) else 'off'}."
    yield from (f"{e.name} removed." for e in before.named_effects if not find_effect(after, e.name))
    was, now = link_fields(before), link_fields(after)
    for key in GEAR_KEYS:
        if was.get(key) != now.get(key):
            old_text, new_text = (value_in_words(after, key, fields.get(key, "")) for fields in (was, now))
            yield f"{KEYS[key].label}: {old_text} → {new_text}."
