"""An array: everyone assigns the same six scores."""

from rules.game import game_of
from rules.generation.method import Generated
from rules.generation.pool import Pooled
from rules.model.build import Build
from rules.model.problems import Problem


class Array(Pooled):
    """Scores are assigned from an array."""

    key, label, base_label = "array", "Array", "assigned"
    rule_keys = ("array", "arrays", "flexible", "focused")

    @property
    def on_offer(self) -> tuple[tuple[int, ...], ...]:
        """The scores of every array that a player may take."""
        return (self.rules.array_scores, *self.rules.arrays)

    def pool(self, build: Build) -> tuple[int, ...]:
        return dict(enumerate(self.on_offer, 1)).get(build.array_taken, self.rules.array_scores)

    def check(self, build: Build, result: Generated) -> None:
        if not self.rules.array:
            result.to_do.append("give an array")
        if build.array_taken > len(self.on_offer):
            result.problems.append(Problem("array_taken", f"These rules have no array {build.array_taken}."))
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
        first = f"the {self.short_name} ({scores})" if isinstance(self.rules.array, str) else scores
        others = (", ".join(map(str, array)) for array in self.rules.arrays)
        return f"assign {' or '.join([first or 'an array', *others])}"
