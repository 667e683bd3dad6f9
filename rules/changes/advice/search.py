"""The best scores that some points can buy."""

from collections.abc import Iterator
from functools import cache

from rules.changes.advice.ceiling import Ceiling, Move
from rules.changes.advice.judge import Judge
from rules.generation.adjusting import adjusted
from rules.model.attributes import ATTRIBUTES, Scores
from rules.model.gains import grow

# The search looks at no more branches than this. Past it, the best found so far is taken, and said to be so.
MOST_STEPS = 200_000
STEPS_TO_JUDGE = 40  # judging six scores by the real rules takes as long as this many branches


def _moves(judge: Judge, now: Scores) -> dict[str, list[Move]]:
    """Each attribute's moves, to the scores that are no lower than the present one."""
    build, costs = judge.build, judge.build.rules.costs
    fixed = [gain for gain in judge.gains if not gain.rule.to]
    alone = {s: grow(adjusted(build, dict.fromkeys(ATTRIBUTES, s)), fixed, build.picks) for s in costs}

    def moves_of(name: str) -> Iterator[Move]:
        reach = sum(gain.rule.add for gain in judge.gains if gain.rule.to and name in gain.rule.of)
        scores = [s for s in costs if s == now[name] or (s > now[name] and name not in alone[s].over_cap)]
        cheapest = min(costs[score] for score in scores)
        for score in scores:
            merits = [judge.merit(name, score, alone[score].scores[name] + e) for e in range(reach + 1)]
            # Extra points that change no modifier are better left for another attribute.
            yield from (Move(score, costs[score] - cheapest, merits.index(m), m) for m in set(merits))

    return {name: list(moves_of(name)) for name in ATTRIBUTES}


def best_scores(judge: Judge, now: Scores, points: int) -> tuple[Scores, bool]:
    """The best scores that the points can raise these to, and whether they are sure to be the best.

    This is branch and bound. Only gains to "the lowest of" or "the highest of" tie attributes together,
    so those attributes are set first. Until they are, the bound hands the gains' points out freely.
    Then the real rules judge them, and the bound is exact for the rest.
    """
    compared = [gain for gain in judge.gains if gain.rule.to]
    tied = [name for name in ATTRIBUTES if any(name in gain.rule.of for gain in compared)]
    order = tied + [name for name in ATTRIBUTES if name not in tied]
    moves, merit = _moves(judge, now), cache(judge.merit)
    # A house price list may have a higher score for less, so each move is priced from the cheapest.
    points += sum(next(move.cost for move in moves[name] if move.score == now[name]) for name in order)
    ceiling = Ceiling([moves[name] for name in order], points)
    steps = 0

    @cache
    def judged(scores: tuple[int, ...]) -> int:
        nonlocal steps
        steps += STEPS_TO_JUDGE
        base = dict(zip(order, scores, strict=False))
        return sum(merit(name, base[name], final) for name, final in judge.grown(base).scores.items())

    best = tuple(now[name] for name in order)
    top = judged(best)

    def visit(scores: tuple[int, ...], left: int, spare: int, so_far: int) -> None:
        nonlocal best, top, steps
        depth = len(scores)
        if depth == len(tied):
            spare, so_far = 0, judged(scores)
        if depth == len(order):
            top, best = max((top, best), (so_far, scores))
            return
        steps += len(moves[order[depth]])
        rows = [ceiling.row(depth + 1, spare - extra) for extra in range(spare + 1)]
        branches = [
            (promise, score, cost, extra, own)
            for score, cost, extra, own in moves[order[depth]]
            if cost <= left and extra <= spare and (promise := so_far + own + rows[extra][left - cost]) > top
        ]
        for promise, score, cost, extra, own in sorted(branches, reverse=True):
            if promise > top and steps < MOST_STEPS:
                visit((*scores, score), left - cost, spare - extra, so_far + own)

    visit((), ceiling.points, sum(gain.rule.add for gain in compared), 0)
    return {name: best[order.index(name)] for name in ATTRIBUTES}, steps < MOST_STEPS
