"""Where a character's effects come from."""

from collections.abc import Iterable, Iterator

from rules.character import Character
from rules.game import game_of
from rules.generation.methods import method_of
from rules.model.armor import WEIGHTS
from rules.model.build import Build
from rules.model.effects import Effect
from rules.model.gains import Growth
from rules.model.options import Option
from rules.model.rulebook import Rulebook
from rules.model.schema import FeatureRow


def effects_on_scores(build: Build, growth: Growth) -> Iterator[Effect]:
    """Adjustments, the gains of origin, level and age, the player's effects and changes in play."""
    play = build.game.play
    yield from (Effect("adjusted", name, change) for name, change in build.adjust.items())
    yield from growth.effects()
    for key in build.origin if method_of(build.rules).grows else ():
        yield from option.effects if (option := build.option(key)) else ()
    yield from (Effect("permanent change", name, change) for name, change in build.perm.items())
    yield from _named(build)
    yield from (Effect(play.boosted.lower(), name, by, lasting=False) for name, by in build.boost.items())


def effects_on_stats(character: Character) -> Iterator[Effect]:
    """Those of origin and class, of rules such as armor's, of class features, and the player's own."""
    for option in character.options.values():
        yield from option.effects
    yield from game_of(character.build).effects(character)
    for role, level in character.roles:
        yield from _class_features(character, role, level)
    yield from _named(character.build)


def _named(build: Build) -> Iterator[Effect]:
    for effect in build.named_effects:
        yield from effect.changes if build.is_on(effect) else ()


def _class_features(c: Character, role: Option, level: int) -> Iterator[Effect]:
    for key, feature in role.row.features.items():
        bonus = feature.at(level)
        if bonus is None or (feature.lost_when_helpless and c.helpless) or not _suits_gear(c, feature):
            continue
        if feature.attribute:
            bonus = max(bonus, game_of(c.build).feature_modifier(c, feature.attribute))
        label, attribute = feature.label or key.replace("_", " ").title(), feature.attribute or ""
        yield from (
            Effect(label, target, bonus, type=feature.type, attribute=attribute) for target in feature.adds_to
        )


def _suits_gear(c: Character, feature: FeatureRow) -> bool:
    weight = WEIGHTS.index(c.armor.row.weight if c.armor else "none")
    fits = feature.needs_armor <= weight <= WEIGHTS.index(feature.heaviest_armor)
    return fits and (feature.allows_shield or not c.shield)


def by_target(game: Rulebook, effects: Iterable[Effect]) -> dict[str, list[Effect]]:
    """The effects under the key of each score or stat that they reach."""
    reached: dict[str, list[Effect]] = {}
    for effect in effects:
        for key in game.reach(effect):
            reached.setdefault(key, []).append(effect)
    return reached
