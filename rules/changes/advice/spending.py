"""Spend the rest: the points that are left, or the pool that is unplaced."""

from rules.changes.advice.judge import Judge, for_whom
from rules.changes.advice.placing import place_pool
from rules.changes.advice.search import best_scores
from rules.generation.methods import base_scores, method_of, stops_of, with_base
from rules.model.attributes import ATTRIBUTES, NAMES
from rules.model.build import Build, Outcome
from rules.sheet.sheet import make_sheet
from rules.text.wording import counted, listed


def spend_rest(build: Build) -> Outcome:
    """The build with the best use of its points or its pool, and a note that says what was done."""
    method = method_of(build.rules)
    if method.priced:
        return _buy_the_rest(build)
    if stops_of(build):
        return place_pool(build)
    why = "Natural rolls stay where they fell." if method.in_order else "There are no scores to place."
    return Outcome(build, why)


def _buy_the_rest(build: Build) -> Outcome:
    points, now = make_sheet(build).points, base_scores(build)
    if points is None or points.remaining is None or points.remaining < 0:
        return Outcome(
            build, "There are no points to spend until the scores fit the budget and the price list."
        )
    best, exact = best_scores(Judge(build), now, points.remaining)
    raised = [f"{NAMES[name]} {now[name]} → {best[name]}" for name in ATTRIBUTES if best[name] != now[name]]
    if not raised:
        return Outcome(
            build, "The points left can buy nothing." if points.remaining else "No points are left."
        )
    spent = sum(build.rules.costs[best[name]] - build.rules.costs[now[name]] for name in ATTRIBUTES)
    caveat = "" if exact else " These prices allow too many ways to try them all."
    return Outcome(
        with_base(build, best),
        f"Spent {counted(spent, 'point')}{for_whom(build)}: {listed(raised)}.{caveat}",
    )
