"""Point buy: each score has a price, and all six must fit a budget."""

from rules.generation.method import Generated, Method, Points
from rules.model.attributes import ATTRIBUTES, Scores
from rules.model.build import Build
from rules.model.problems import Problem
from rules.text.wording import counted, plain


class Buy(Method):
    """Scores are bought."""

    key, label, base_label = "buy", "Point buy", "bought"
    rule_keys = ("budget", "costs")
    priced = True

    def default_scores(self, build: Build) -> dict[str, int]:
        return dict.fromkeys(ATTRIBUTES, self.rules.starting_score)

    def to_name(self, build: Build) -> Scores:
        if build.unread.keys() & {"game", "costs"}:
            return build.base  # the starting score is unknown while these are unreadable
        return super().to_name(build)

    def check(self, build: Build, result: Generated) -> None:
        budget, costs = self.rules.budget, self.rules.costs
        for name, score in result.base.items():
            if score not in costs:
                inside = min(costs) < score < max(costs)
                reason = "it has no price" if inside else f"prices run from {min(costs)} to {max(costs)}"
                message = f"{build.game.names[name]} {score} cannot be bought: {reason}."
                result.problems.append(Problem(name, message))
        if result.problems:
            result.points = Points(budget, None, None)
            return
        spent = sum(costs[score] for score in result.base.values())
        left = budget - spent
        result.points = Points(budget, spent, left)
        if left < 0:
            result.problems.append(
                Problem("budget", f"{counted(-left, 'point')} over the budget of {budget}.")
            )
        elif left and any(self._can_raise(score, left) for score in result.base.values()):
            result.to_do.append(f"spend {counted(left, 'point')}")

    def _can_raise(self, score: int, points: int) -> bool:
        costs = self.rules.costs
        return any(higher > score and cost - costs[score] <= points for higher, cost in costs.items())

    @property
    def short_name(self) -> str:
        return f"{self.rules.budget}-point buy"

    @property
    def clause(self) -> str:
        costs = self.rules.costs
        clause = f"spend {counted(self.rules.budget, 'point')} on scores from {min(costs)} to {max(costs)}"
        prices = ", ".join(f"{score} for {plain(cost)}" for score, cost in costs.items())
        return clause + (f" at house prices ({prices})" if costs != self.rules.game.costs else "")
