"""The stats of a sheet: the game's formulas, with every effect in."""

from collections.abc import Container, Mapping
from dataclasses import replace

from rules.character import Character
from rules.game import game_of
from rules.model.attributes import ATTRIBUTES, NAMES
from rules.model.build import Build
from rules.model.gains import Growth
from rules.sheet.scores import Attribute
from rules.sheet.sources import by_target, effects_on_stats
from rules.stats import Stat

Groups = dict[str, tuple[Stat, ...]]


def make_character(build: Build, growth: Growth, attributes: Mapping[str, Attribute]) -> Character:
    """The character that the formulas see right now."""
    character = Character(
        build=build,
        growth=growth,
        options={key: option for key in build.choices if (option := build.option(key))},
        lasting={name: 10 if a.lasting is None else a.lasting for name, a in attributes.items()},
        scores={name: 10 if a.score is None else a.score for name, a in attributes.items()},
        impaired={name: a.impaired for name, a in attributes.items() if a.impaired},
        boost={name: a.boost for name, a in attributes.items() if a.boost},
    )
    return _with_effects(character, temporary_too=True)


def _with_effects(character: Character, temporary_too: bool) -> Character:
    # A feature can depend on the state, and the state depends only on the scores.
    game = game_of(character.build)
    character = replace(character, state=game.state(character))
    effects = (effect for effect in effects_on_stats(character) if effect.lasting or temporary_too)
    return replace(character, effects=by_target(game, effects))


def make_stats(character: Character, unrolled: Container[str]) -> Groups:
    """Every stat under its heading, marked where play has moved it, and blank where it waits for a roll."""
    groups = _worked_out(character)
    temporary = any(not effect.lasting for effects in character.effects.values() for effect in effects)
    if character.impaired or character.boost or temporary:
        rested = replace(character, scores=character.lasting, impaired={}, boost={})
        usual = _worked_out(_with_effects(rested, temporary_too=False))
        normal = {stat.key: stat for group in usual.values() for stat in group}
        groups = {
            heading: tuple(s.against(normal[s.key]) for s in group) for heading, group in groups.items()
        }
    if unrolled:
        groups = {heading: tuple(_blanked(s, unrolled) for s in group) for heading, group in groups.items()}
    return groups


def _worked_out(character: Character) -> Groups:
    groups = game_of(character.build).stats(character)
    return {heading: tuple(map(character.with_effects, group)) for heading, group in groups.items() if group}


def _blanked(stat: Stat, unrolled: Container[str]) -> Stat:
    used = {part.attribute for part in stat.parts}
    waiting = [NAMES[name] for name in ATTRIBUTES if name in used and name in unrolled]
    if not waiting:
        return stat
    note = f"Needs a score in {' and '.join(waiting)}."
    return stat._replace(value=None, parts=(), note=note, estimate=False, normal="", waiting=True)
