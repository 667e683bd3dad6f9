"""Changes to a character's named effects, and those and the gear in words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.links.keys import KEYS, KIT_KEYS
from rules.links.writing import link_fields
from rules.model.build import Build
from rules.model.named_effects import MOST_EFFECTS, NamedEffect, make_effect
from rules.model.problems import Refused
from rules.sheet.descriptions import value_in_words
from rules.text.parsing import quoted, read_option, same_name

GEAR_KEYS = tuple(key for key in KIT_KEYS if key.startswith(("armor", "shield")))


def find_effect(build: Build, name: str) -> NamedEffect | None:
    """The character's effect of this name, if there is one."""
    return next((effect for effect in build.named_effects if same_name(effect.name, name)), None)


def _with_effects(build: Build, effects: Sequence[NamedEffect], off: Sequence[str]) -> Build:
    lasting, temporary = (tuple(e for e in effects if e.lasting == lasts) for lasts in (True, False))
    if max(len(lasting), len(temporary)) > MOST_EFFECTS:
        raise Refused(f"A character can have {MOST_EFFECTS} lasting and {MOST_EFFECTS} temporary effects.")
    names = [effect.name for effect in effects if any(same_name(effect.name, name) for name in off)]
    return replace(build, effects=lasting, temporary=temporary, off=tuple(dict.fromkeys(names)))


def save_effect(build: Build, effect: NamedEffect, was: str = "") -> Build:
    """The build with a new effect, or with it in place of the one that `was` names."""
    old, namesake = find_effect(build, was), find_effect(build, effect.name)
    if namesake == effect and not old:
        return switch_effect(build, effect.name, on=True)
    if namesake and namesake is not old:
        raise Refused(
            f"There is already an effect called {quoted(namesake.name)}. Edit it, or use another name."
        )
    if not old:
        return _with_effects(build, [*build.named_effects, effect], build.off)
    effects = [effect if other is old else other for other in build.named_effects]
    return _with_effects(build, effects, [*build.off, *([] if build.is_on(old) else [effect.name])])


def add_ready_effect(build: Build, name: str) -> Build:
    """The build with one of its game's ready-made effects. One that it has already is switched on."""
    ready = build.game.data.ready
    name = read_option(name, {label: label for label in ready})
    if find_effect(build, name):
        return switch_effect(build, name, on=True)
    return save_effect(build, make_effect(build.game, name, ready[name].changes, not ready[name].temporary))


def remove_effect(build: Build, name: str) -> Build:
    """The build without the effect of this name."""
    return _with_effects(build, [e for e in build.named_effects if not same_name(e.name, name)], build.off)


def switch_effect(build: Build, name: str, on: bool) -> Build:
    """The build with an effect switched on or off."""
    if not find_effect(build, name):
        raise Refused(f"There is no effect called {quoted(name)}.")
    others = [other for other in build.off if not same_name(other, name)]
    return _with_effects(build, build.named_effects, others if on else [*others, name])


def describe_kit(before: Build, after: Build) -> Iterator[str]:
    """A sentence for each effect or piece of gear that differs."""
    for effect in after.named_effects:
        old = find_effect(before, effect.name)
        if old != effect:
            does = f": {effect.in_words(after.game)}" if effect.changes else ""
            yield f"{effect.name} {'changed' if old else 'added'}{does}."
        elif before.is_on(effect) != after.is_on(effect):
            yield f"{effect.name} switched {'on' if after.is_on(effect) else 'off'}."
    yield from (f"{e.name} removed." for e in before.named_effects if not find_effect(after, e.name))
    was, now = link_fields(before), link_fields(after)
    for key in GEAR_KEYS:
        if was.get(key) != now.get(key):
            old_text, new_text = (value_in_words(after, key, fields.get(key, "")) for fields in (was, now))
            yield f"{KEYS[key].label}: {old_text} → {new_text}."
