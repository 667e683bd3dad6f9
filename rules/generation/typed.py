"""Scores that are typed as they stand on a sheet, to bring in a character who exists."""

from dataclasses import replace

from rules.generation.method import Generated, Method
from rules.model.build import Build
from rules.model.gains import Gain
from rules.text.wording import counted


class Typed(Method):
    """Origin, age and the levels up to `typed_level` are in the scores already."""

    key, label, base_label = "typed", "Typed in", "typed"
    rule_keys = ()
    grows = False

    def levels_included(self, build: Build) -> int:
        return build.typed_level

    def gains(self, build: Build) -> list[Gain]:
        included = super().gains(replace(build, level=build.typed_level))
        return [gain for gain in super().gains(build) if gain not in included]

    def default_scores(self, build: Build) -> dict[str, int]:
        return {}

    def check(self, build: Build, result: Generated) -> None:
        if missing := 6 - len(result.base):
            result.to_do.append(f"type {counted(missing, 'score')}")

    @property
    def short_name(self) -> str:
        return "typed in"

    @property
    def clause(self) -> str:
        return "scores typed in from an existing sheet"
