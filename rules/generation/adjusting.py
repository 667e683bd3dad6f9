"""Flexible and Focused points, which move or add to the scores of a pool."""

from rules.generation.method import Generated, Method
from rules.model.attributes import Scores
from rules.model.build import Build
from rules.model.problems import Problem
from rules.text.wording import counted

ADJUSTED = range(3, 19)  # where they may take a score


def adjusted(build: Build, base: Scores) -> dict[str, int]:
    """Some base scores with the build's adjustments."""
    return {name: score + build.adjust.get(name, 0) for name, score in base.items()}


def may_adjust(score: int, change: int) -> bool:
    """Whether a change keeps a score within reach of adjusting."""
    return not change or (score + change <= ADJUSTED[-1] if change > 0 else score + change >= ADJUSTED[0])


def points_taken(build: Build) -> int:
    """The Flexible points that have been taken from scores."""
    return -sum(change for change in build.adjust.values() if change < 0)


def check_adjustments(method: Method, build: Build, result: Generated) -> None:
    """Add to `result` the adjustments that break a rule, and the points that are left to place."""
    rules, taken = build.rules, points_taken(build)
    added = sum(change for change in build.adjust.values() if change > 0)
    allowed = min(taken, rules.flexible) + rules.focused
    for name, change in build.adjust.items():
        if not method.pooled:
            message = "Flexible and Focused points go with an array or rolls."
        elif not rules.flexible and not rules.focused:
            message = "These rules have no Flexible or Focused points."
        elif name not in result.base:
            message = f"{build.game.names[name]} has no score to adjust yet."
        elif not may_adjust(result.base[name], change):
            span = f"{ADJUSTED[0]} to {ADJUSTED[-1]}"
            message = f"Adjusting cannot take {build.game.names[name]} outside {span}."
        elif change < 0 and taken > rules.flexible:
            message = f"{counted(taken, 'point')} taken away, but Flexible allows {rules.flexible}."
        elif change > 0 and added > allowed:
            message = f"{counted(added, 'point')} added, but Focused and those taken away give {allowed}."
        else:
            continue
        result.problems.append(Problem(f"{name}_adjust", message))
    room = any(may_adjust(score + build.adjust.get(name, 0), 1) for name, score in result.base.items())
    if method.pooled and (room or added > allowed):
        result.unplaced = allowed - added
        if result.unplaced > 0:
            result.to_do.append(f"place {counted(result.unplaced, 'point')}")
