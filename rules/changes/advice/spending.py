"""Spend the rest: the points that are left or the pool that is unplaced, and with a class, the open picks."""

from rules.changes.advice.judge import Judge, for_whom, priorities
from rules.changes.advice.picking import fill_picks
from rules.changes.advice.placing import place_pool
from rules.changes.advice.search import best_scores
from rules.generation.methods import base_scores, method_of, stops_of, with_base
from rules.model.attributes import ATTRIBUTES
from rules.model.build import Build, Outcome
from rules.sheet.sheet import make_sheet
from rules.text.wording import counted, listed

LOWEST_DUMP = 8


def spend_rest(build: Build) -> Outcome:
    """The build with the best use of its points or its pool, and a note that says what was done."""
    method, points = method_of(build.rules), make_sheet(build).points
    if points and (points.remaining is None or points.remaining < 0):
        return Outcome(
            build, "There are no points to spend until the scores fit the budget and the price list."
        )
    if not method.priced and not stops_of(build):
        why = "Natural rolls stay where they fell." if method.in_order else "There are no scores to place."
        return Outcome(build, why)
    use = _buy_the_rest if method.priced else place_pool
    if not (wanted := priorities(build)):
        return use(build)

    # An origin's picks come first, since scores are bought to suit them. The rest depend on the scores.
    spent, note = use(fill_picks(build, lambda pick: not pick.gain.level and not pick.gain.rule.to))
    advised = fill_picks(spent)
    if advised == build:
        return Outcome(build, note)
    first, second, third = (build.game.names[name] for name in wanted[:3])
    aim = f"Aimed for {first}, then {second} and {third}."
    picked = " Filled the open picks to match." if advised.picks != build.picks else ""
    return Outcome(advised, f"{aim} {note}{picked}")


def _buy_the_rest(build: Build) -> Outcome:
    costs, now = build.rules.costs, base_scores(build)
    left = build.rules.budget - sum(costs[score] for score in now.values())
    start = now | (_dump_stats(build) if left else {})
    best, exact = best_scores(Judge(build), start, build.rules.budget - sum(costs[s] for s in start.values()))
    moved = [
        f"{build.game.names[name]} {now[name]} → {best[name]}"
        for name in ATTRIBUTES
        if best[name] != now[name]
    ]
    if not moved:
        return Outcome(build, "The points left can buy nothing." if left else "No points are left.")
    spent = sum(costs[best[name]] - costs[now[name]] for name in ATTRIBUTES)
    caveat = "" if exact else " These prices allow too many ways to try them all."
    note = f"Spent {counted(spent, 'point')}{for_whom(build)}: {listed(moved)}.{caveat}"
    return Outcome(with_base(build, best), note)


def _dump_stats(build: Build) -> dict[str, int]:
    """Where scores can be sold, how low those go that the class can spare and the player has not touched."""
    costs, start, wanted = build.rules.costs, build.rules.starting_score, priorities(build)
    lower = [score for score, cost in costs.items() if LOWEST_DUMP <= score < start and cost < costs[start]]
    spared = [name for name in ATTRIBUTES if wanted and name not in wanted and name not in build.base]
    return dict.fromkeys(spared, min(lower)) if lower else {}
