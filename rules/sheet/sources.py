"""Where a character's effects come from."""

from collections.abc import Iterable, Iterator

from rules.character import Character
from rules.game import game_of
from rules.model.build import Build
from rules.model.effects import Effect
from rules.model.gains import Growth
from rules.model.rulebook import Rulebook


def effects_on_scores(build: Build, growth: Growth) -> Iterator[Effect]:
    """Adjustments, the gains of origin, level and age, and changes in play, in that order."""
    play = build.game.play
    yield from (Effect("adjusted", name, change) for name, change in build.adjust.items())
    yield from growth.effects()
    yield from (Effect("permanent change", name, change) for name, change in build.perm.items())
    if "boost" in play.verbs:
        yield from (Effect(play.boosted.lower(), name, by, lasting=False) for name, by in build.boost.items())


def effects_on_stats(character: Character) -> Iterator[Effect]:
    """Those of origin and class, of the game's own rules, and of class features, in that order."""
    for option in character.options.values():
        yield from option.effects
    yield from game_of(character.build).effects(character)
    yield from _class_features(character)


def _class_features(c: Character) -> Iterator[Effect]:
    for key, feature in c.role.row.features.items() if c.role else ():
        bonus = feature.at(c.level)
        if bonus is None or (feature.lost_when_helpless and c.helpless):
            continue
        if feature.attribute:
            bonus = max(bonus, game_of(c.build).feature_modifier(c, feature.attribute))
        label = feature.label or key.replace("_", " ").title()
        yield from (
            Effect(label, target, bonus, attribute=feature.attribute or "") for target in feature.adds_to
        )


def by_target(game: Rulebook, effects: Iterable[Effect]) -> dict[str, list[Effect]]:
    """The effects under the key of each score or stat that they reach."""
    reached: dict[str, list[Effect]] = {}
    for effect in effects:
        for key in game.reach(effect):
            reached.setdefault(key, []).append(effect)
    return reached
