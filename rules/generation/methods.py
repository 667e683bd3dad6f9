"""The list of methods, and a build's scores under its own."""

from collections.abc import Sequence
from dataclasses import replace

from rules.generation.adjusting import check_adjustments
from rules.generation.array import Array
from rules.generation.buy import Buy
from rules.generation.method import Generated, Method
from rules.generation.roll import RollFreely
from rules.generation.typed import Typed
from rules.model.attributes import Scores
from rules.model.build import Build
from rules.model.gains import Gain
from rules.model.house import Rules
from rules.model.rulebook import Rulebook

METHODS: dict[str, type[Method]] = {method.key: method for method in (Buy, Array, RollFreely, Typed)}


def method_of(rules: Rules, key: str = "") -> Method:
    """The rules' own method, or the one with this key under the same rules."""
    return METHODS[key or rules.method].under(rules)


def method_labels(game: Rulebook) -> dict[str, str]:
    """The game's name for each method, in its own order."""
    named = game.labels("method")
    return named | {key: method.label for key, method in METHODS.items() if key not in named}


def with_fallback(rules: Rules, methods: Sequence[str]) -> tuple[str, ...]:
    """Some methods, and the array too where the rules let a player who has rolled take it."""
    falls_back = rules.fallback and RollFreely.key in methods
    return tuple(dict.fromkeys([*methods, *[Array.key] * falls_back]))


def base_scores(build: Build) -> dict[str, int]:
    """The build's scores before origin and all else. Those not rolled yet are missing."""
    return method_of(build.rules).base_scores(build)


def pool_of(build: Build) -> tuple[int, ...]:
    """The scores of the build's array or kept rolls."""
    return method_of(build.rules).pool(build)


def stops_of(build: Build) -> tuple[int, ...]:
    """The scores that the player can deal, lowest first. None until the pool is whole."""
    return method_of(build.rules).stops(build)


def with_base(build: Build, scores: Scores) -> Build:
    """The build with these base scores, storing only those that its link must state."""
    return replace(build, base=method_of(build.rules).to_name(replace(build, base=scores)))


def by_rank(build: Build) -> dict[str, int]:
    """Scores from the build's pool, ranked like its present scores: the highest stays the highest."""
    ranked = sorted(build.base, key=build.base.__getitem__) if len(build.base) == 6 else []
    return dict(zip(ranked, stops_of(build), strict=False))


def gains_in(build: Build) -> list[Gain]:
    """The gains that are added to the build's base scores, in order."""
    return method_of(build.rules).gains(build)


def generate(build: Build) -> Generated:
    """The build's base scores, with the rules that they break and what is left to do."""
    method = method_of(build.rules)
    result = Generated(method.base_scores(build))
    method.check(build, result)
    check_adjustments(method, build, result)
    return result
