"""Full Plate's own rules of generation: scopes with their presets, and exceptional Strength."""

from abc import ABC
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from rules.game import Game
from rules.games.fullplate.data import FullPlateData
from rules.model.attributes import Scores
from rules.model.build import Build
from rules.model.house import Rules
from rules.model.schema import GainRow

EXCEPTIONAL_SCORE = 18


class ScopedGame(Game, ABC):
    """The GM sets a scope. Each has a preset array of the same name, and its own gains by level."""

    DATA = FullPlateData
    data: FullPlateData

    @property
    def scopes(self) -> list[str]:
        """Lowest first."""
        return list(self.labels("scope"))

    def implied_rules(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        preset = given.get("array") if given.get("method") == "array" else None
        scope = given.get("scope") or (preset if isinstance(preset, str) else self.scopes[0])
        return {"scope": scope, "array": scope}

    def stated_rules(self, rules: Rules) -> tuple[str, ...]:
        # State the scope, or a player who picked a higher preset would get that preset's scope too.
        return ("scope",) if rules.method == "array" and isinstance(rules.array, str) else ()

    def lesser_arrays(self, rules: Rules) -> tuple[str, ...]:
        if not isinstance(rules.array, str):
            return ()
        return tuple(self.scopes[: self.scopes.index(rules.array) + 1])

    def array_problem(self, rules: Rules) -> str:
        if isinstance(rules.array, str) and self.scopes.index(rules.array) > self.scopes.index(rules.scope):
            return f"The {rules.array.title()} preset is above this game's {rules.scope.title()} scope."
        return ""

    def array_name(self, name: str) -> str:
        return f"{name.title()} preset"

    def frame_sentence(self, rules: Rules, how: str) -> str:
        exceptional = f"; a Strength of {EXCEPTIONAL_SCORE} rolls d100" if rules.exceptional else ""
        return f"{self.label}, {rules.scope.title()} scope: {how}{exceptional}."

    def level_gains(self, build: Build) -> list[GainRow]:
        rows = self.data.gains_by_scope[build.rules.scope]
        return [replace(row, cap_note=", before race and age") for row in rows]

    def percentile_attribute(self, build: Build, scores: Scores) -> str:
        return "str" if build.rules.exceptional and scores["str"] == EXCEPTIONAL_SCORE else ""
