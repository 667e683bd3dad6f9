"""What an array and rolls have in common: a pool of scores that is dealt to the attributes."""

from collections.abc import Sequence

from rules.generation.method import Generated, Method
from rules.model.attributes import ATTRIBUTES, Scores
from rules.model.build import Build
from rules.model.problems import Problem
from rules.text.wording import listed


class Pooled(Method):
    """Each score of a pool goes to the attribute of the player's choice."""

    pooled = True

    def default_scores(self, build: Build) -> dict[str, int]:
        return dict(zip(ATTRIBUTES, self.pool(build), strict=False))

    def stops(self, build: Build) -> tuple[int, ...]:
        pool = self.pool(build)
        return tuple(sorted(pool)) if len(pool) == 6 else ()

    def unnamed_scores(self, build: Build) -> dict[str, int]:
        left = list(self.pool(build))
        for score in build.base.values():
            if score in left:
                left.remove(score)
        return dict(zip((name for name in ATTRIBUTES if name not in build.base), left, strict=False))

    def to_name(self, build: Build) -> Scores:
        usual = self.default_scores(build)
        if len(usual) < 6 or build.unread.keys() & {*ATTRIBUTES, "array", "dice", "game", "method"}:
            return build.base
        # All or none: naming only some would be ambiguous when the pool has equal scores.
        scores = self.base_scores(build)
        return {} if scores == usual else scores

    def check_deal(self, build: Build, result: Generated, source: str) -> None:
        """Add a problem for each named score that the pool, called `source`, cannot supply."""
        pool, named = self.pool(build), list(build.base.values())
        for name, score in build.base.items():
            if score not in pool:
                result.problems.append(Problem(name, f"{build.game.names[name]} {score} is not in {source}."))
            elif named.count(score) > pool.count(score):
                rivals = listed(build.game.names[other] for other in build.base if build.base[other] == score)
                message = f"{rivals} cannot share the {score}: each score of {source} is used once."
                result.problems.append(Problem(name, message))


def positions(stops: Sequence[int], base: Scores) -> dict[str, int]:
    """The position among the stops that each attribute holds. Equal scores are separate stops."""
    held: dict[str, int] = {}
    for name, score in base.items():
        free = [at for at, stop in enumerate(stops) if stop == score and at not in held.values()]
        if free:
            held[name] = free[0]
    return held
