"""The methods of generation (buy, array and roll): what each allows, and what is left to do."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.attributes import NAMES
from rules.build import Build, Problem, Scores
from rules.pool import base_scores, default_scores, pool_of, rolls_left
from rules.words import counted, listed

ADJUSTED = range(3, 19)  # where Flexible and Focused may take a score


class Points(NamedTuple):
    budget: int
    spent: int | None  # unknown when a score has no price
    remaining: int | None


@dataclass
class Generated:
    base: Scores
    points: Points | None = None
    unplaced: int = 0  # Flexible and Focused points that wait for a score
    problems: list[Problem] = field(default_factory=list)
    to_do: list[str] = field(default_factory=list)


def generate(build: Build) -> Generated:
    result = Generated(base_scores(build))
    {"buy": _buy, "array": _array, "roll": _roll}[build.rules.method](build, result)
    _adjust(build, result)
    return result


def _buy(build: Build, result: Generated) -> None:
    budget, costs = build.rules.budget, build.rules.costs
    for name, score in result.base.items():
        if score not in costs:
            inside = min(costs) < score < max(costs)
            reason = "it has no price" if inside else f"prices run from {min(costs)} to {max(costs)}"
            result.problems.append(Problem(name, f"{NAMES[name]} {score} cannot be bought: {reason}."))
    if result.problems:
        result.points = Points(budget, None, None)
        return
    spent = sum(costs[score] for score in result.base.values())
    left = budget - spent
    result.points = Points(budget, spent, left)
    if left < 0:
        result.problems.append(Problem("budget", f"{counted(-left, 'point')} over the budget of {budget}."))
    elif left and any(
        s > own and costs[s] - costs[own] <= left for own in result.base.values() for s in costs
    ):
        result.to_do.append(f"spend {counted(left, 'point')}")


def _array(build: Build, result: Generated) -> None:
    rules, scopes = build.rules, build.game.generation.scopes
    if not rules.array:
        result.to_do.append("give an array")
    if (
        isinstance(rules.array, str)
        and rules.array in scopes[scopes.index(rules.scope) + 1 if scopes else 0 :]
    ):
        message = f"The {rules.array.title()} preset is above this game's {rules.scope.title()} scope."
        result.problems.append(Problem("array", message))
    _check_pool(build, result, "the array")


def _roll(build: Build, result: Generated) -> None:
    rules, pool = build.rules, pool_of(build)
    if left := rolls_left(build):
        result.to_do.append(f"roll {counted(left, 'score')}")
        if "rolls" in build.unread:
            return  # until they can be read, there is nothing to hold the scores against
    elif sum(pool) < rules.min_total:
        message = f"These scores total {sum(pool)}. A set under {rules.min_total} is rolled again."
        result.problems.append(Problem("rolls", message))
    if not rules.natural:
        _check_pool(build, result, "the rolls")
        return
    rolled = default_scores(build)
    for name, score in build.base.items():
        if score != rolled.get(name):
            fell = f"was rolled as {rolled[name]}" if name in rolled else "is not rolled yet"
            result.problems.append(Problem(name, f"{NAMES[name]} {fell}, so it cannot be {score}."))


def _check_pool(build: Build, result: Generated, source: str) -> None:
    pool, named = pool_of(build), list(build.base.values())
    for name, score in build.base.items():
        if score not in pool:
            result.problems.append(Problem(name, f"{NAMES[name]} {score} is not in {source}."))
        elif named.count(score) > pool.count(score):
            rivals = listed(NAMES[other] for other in build.base if build.base[other] == score)
            message = f"{rivals} cannot share the {score}: each score of {source} is used once."
            result.problems.append(Problem(name, message))


def may_adjust(score: int, change: int) -> bool:
    return not change or (score + change <= ADJUSTED[-1] if change > 0 else score + change >= ADJUSTED[0])


def points_taken(build: Build) -> int:
    return -sum(change for change in build.adjust.values() if change < 0)


def _adjust(build: Build, result: Generated) -> None:
    rules, taken = build.rules, points_taken(build)
    added = sum(change for change in build.adjust.values() if change > 0)
    allowed = min(taken, rules.flexible) + rules.focused
    for name, change in build.adjust.items():
        if rules.method == "buy":
            message = "Flexible and Focused points go with an array or rolls, not with point buy."
        elif not rules.flexible and not rules.focused:
            message = "These rules have no Flexible or Focused points."
        elif name not in result.base:
            message = f"{NAMES[name]} has no score to adjust yet."
        elif not may_adjust(result.base[name], change):
            message = f"Adjusting cannot take {NAMES[name]} outside {ADJUSTED[0]} to {ADJUSTED[-1]}."
        elif change < 0 and taken > rules.flexible:
            message = f"{counted(taken, 'point')} taken away, but Flexible allows {rules.flexible}."
        elif change > 0 and added > allowed:
            message = f"{counted(added, 'point')} added, but Focused and those taken away give {allowed}."
        else:
            continue
        result.problems.append(Problem(f"{name}_adjust", message))
    room = any(may_adjust(score + build.adjust.get(name, 0), 1) for name, score in result.base.items())
    if rules.method != "buy" and (room or added > allowed):
        result.unplaced = allowed - added
        if result.unplaced > 0:
            result.to_do.append(f"place {counted(result.unplaced, 'point')}")
