"""An array: everyone assigns the same six scores."""

from rules.game import game_of
from rules.generation.method import Generated
from rules.generation.pool import Pooled
from rules.model.build import Build
from rules.model.problems import Problem


class Array(Pooled):
    """Scores are assigned from an array."""

    key, label, base_label = "array", "Array", "assigned"
    rule_keys = ("array", "flexible", "focused")

    def pool(self, build: Build) -> tuple[int, ...]:
        return self.rules.array_scores

    def check(self, build: Build, result: Generated) -> None:
        if not self.rules.array:
            result.to_do.append("give an array")
        if message := game_of(self.rules).array_problem(self.rules):
            result.problems.append(Problem("array", message))
        self.check_deal(build, result, "the array")

    @property
    def short_name(self) -> str:
        array = self.rules.array
        return game_of(self.rules).array_name(array) if isinstance(array, str) else "array"

    @property
    def clause(self) -> str:
        scores = ", ".join(map(str, self.rules.array_scores))
        if isinstance(self.rules.array, str):
            return f"assign the {self.short_name} ({scores})"
        return f"assign {scores or 'an array'}"
