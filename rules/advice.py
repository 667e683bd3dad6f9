"""The best use of points and pools, and a hint when points are wasted."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import permutations

from rules.attributes import ATTRIBUTES, HIGHEST_BASE, NAMES
from rules.build import Build, Outcome, Refused, Scores
from rules.ceiling import Ceiling, Move
from rules.gains import Growth, grow
from rules.link import with_base
from rules.methods import may_adjust
from rules.pool import base_scores, stops_of
from rules.sheet import Sheet, adjusted, make_sheet
from rules.words import counted, listed, signed

# Merits are compared in order: weighted modifiers, points spent, plain modifiers, scores by liking, and
# then the scores in attribute order. Each is a digit of one number, in a base that no sum of six can reach,
# so that a merit is quick to add and compare.
DIGIT = 10**10
PLACE_VALUES = {name: int((HIGHEST_BASE + 1) ** power) for power, name in enumerate(reversed(ATTRIBUTES))}

# The search looks at no more branches than this. Past it, the best found so far is taken, and said to be so.
MOST_STEPS = 200_000
STEPS_TO_JUDGE = 40  # judging six scores by the real rules takes as long as this many branches


class _Judge:
    """Weighs base scores by the modifiers that they end as, after origin and levels."""

    def __init__(self, build: Build) -> None:
        self.build = build
        self.gains = build.game.gains(build)
        self.weights = build.game.weights(build)
        self.worth = cache(build.game.worth)

    @cached_property
    def likings(self) -> dict[str, int]:
        """Where a spare point is best put: on a lean, else where an odd score changes a stat."""
        sheet = make_sheet(self.build)
        return {name: 1000 * weight + _odd_matters(sheet, name) for name, weight in self.weights.items()}

    def grown(self, base: Scores) -> Growth:
        return grow(adjusted(self.build, base), self.gains, self.build.picks)

    def modifier(self, name: str, score: int) -> int:
        return self.worth(score + self.build.perm.get(name, 0))

    def merit(self, name: str, base: int, final: int) -> int:
        modifier, cost = self.modifier(name, final), self.build.rules.costs[base]
        merit = 0
        for digit in (self.weights[name] * modifier, cost, modifier, self.likings[name] * base):
            merit = merit * DIGIT + digit
        return merit * DIGIT + base * PLACE_VALUES[name]

    def value(self, growth: Growth) -> int:
        return sum(self.weights[name] * self.modifier(name, score) for name, score in growth.scores.items())


def _odd_matters(sheet: Sheet, name: str) -> bool:
    build, score = sheet.build, sheet.attributes[name].lasting or 0
    step = 1 if build.game.worth(score + 1) == build.game.worth(score) else -1
    moved = replace(build, perm={**build.perm, name: build.perm.get(name, 0) + step})
    return _effects(make_sheet(moved)) != _effects(sheet)


def spend_rest(build: Build) -> Outcome:
    if build.rules.method == "buy":
        return _buy_the_rest(build)
    if not stops_of(build):
        why = (
            "Natural rolls stay where they fell." if build.rules.natural else "There are no scores to place."
        )
        return Outcome(build, why)
    return _place(build)


def _for_whom(build: Build) -> str:
    role = build.game.option(build, "class")
    return f" for the {role.label}" if role else ""


def _buy_the_rest(build: Build) -> Outcome:
    points, now = make_sheet(build).points, base_scores(build)
    if points is None or points.remaining is None or points.remaining < 0:
        return Outcome(
            build, "There are no points to spend until the scores fit the budget and the price list."
        )
    best, exact = _search(_Judge(build), now, points.remaining)
    raised = [f"{NAMES[name]} {now[name]} → {best[name]}" for name in ATTRIBUTES if best[name] != now[name]]
    if not raised:
        return Outcome(
            build, "The points left can buy nothing." if points.remaining else "No points are left."
        )
    spent = sum(build.rules.costs[best[name]] - build.rules.costs[now[name]] for name in ATTRIBUTES)
    caveat = "" if exact else " These prices allow too many ways to try them all."
    return Outcome(
        with_base(build, best),
        f"Spent {counted(spent, 'point')}{_for_whom(build)}: {listed(raised)}.{caveat}",
    )


def _moves(judge: _Judge, now: Scores) -> dict[str, list[Move]]:
    """Each attribute's moves, to the scores that are no lower than the present one."""
    build, costs = judge.build, judge.build.rules.costs
    fixed = [gain for gain in judge.gains if not gain.to]
    alone = {s: grow(adjusted(build, dict.fromkeys(ATTRIBUTES, s)), fixed, build.picks) for s in costs}

    def moves_of(name: str) -> Iterator[Move]:
        reach = sum(gain.add for gain in judge.gains if gain.to and name in gain.of)
        scores = [s for s in costs if s == now[name] or (s > now[name] and name not in alone[s].over_cap)]
        cheapest = min(costs[score] for score in scores)
        for score in scores:
            merits = [judge.merit(name, score, alone[score].scores[name] + e) for e in range(reach + 1)]
            # Extra points that change no modifier are better left for another attribute.
            yield from (Move(score, costs[score] - cheapest, merits.index(m), m) for m in set(merits))

    return {name: list(moves_of(name)) for name in ATTRIBUTES}


def _search(judge: _Judge, now: Scores, points: int) -> tuple[Scores, bool]:
    """The best scores that the points can raise these to, and whether they are sure to be the best.

    This is branch and bound. Only gains to "the lowest of" or "the highest of" tie attributes together,
    so those attributes are set first. Until they are, the bound hands the gains' points out freely.
    Then the real rules judge them, and the bound is exact for the rest.
    """
    compared = [gain for gain in judge.gains if gain.to]
    tied = [name for name in ATTRIBUTES if any(name in gain.of for gain in compared)]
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
        place = len(scores)
        if place == len(tied):
            spare, so_far = 0, judged(scores)
        if place == len(order):
            top, best = max((top, best), (so_far, scores))
            return
        steps += len(moves[order[place]])
        rows = [ceiling.row(place + 1, spare - extra) for extra in range(spare + 1)]
        branches = [
            (promise, score, cost, extra, own)
            for score, cost, extra, own in moves[order[place]]
            if cost <= left and extra <= spare and (promise := so_far + own + rows[extra][left - cost]) > top
        ]
        for promise, score, cost, extra, own in sorted(branches, reverse=True):
            if promise > top and steps < MOST_STEPS:
                visit((*scores, score), left - cost, spare - extra, so_far + own)

    visit((), ceiling.points, sum(gain.add for gain in compared), 0)
    return {name: best[order.index(name)] for name in ATTRIBUTES}, steps < MOST_STEPS


def _place(build: Build) -> Outcome:
    judge, now = _Judge(build), base_scores(build)
    liking = suggested(build) or judge.weights

    def merit(base: Scores) -> tuple[int, ...]:
        growth = judge.grown(base)
        faults = len(growth.over_cap) + sum(not may_adjust(base[n], by) for n, by in build.adjust.items())
        unmoved = sum(base[name] == now.get(name) for name in base)
        return -faults, judge.value(growth), sum(liking[name] * base[name] for name in base), unmoved

    deals = (
        dict(zip(ATTRIBUTES, order, strict=True)) for order in sorted(set(permutations(stops_of(build))))
    )
    best = max(deals, key=merit)
    if best == now:
        return Outcome(build, f"The scores are already in their best places{_for_whom(build)}.")
    return _placed(build, best, f"Placed{_for_whom(build)}")


def suggested(build: Build) -> Scores:
    """The array as the game suggests it for the chosen class, if it does."""
    role = build.game.option(build, "class")
    return dict(zip(ATTRIBUTES, role.row.get("suggested", ()) if role else (), strict=False))


def deal_suggested(build: Build) -> Outcome:
    if not (scores := suggested(build)):
        raise Refused("There is no suggested array without a class that has one.")
    name = next(
        n for n, array in build.game.generation.arrays.items() if sorted(array) == sorted(scores.values())
    )
    dealt = replace(build, rules=replace(build.rules, method="array", array=name), rolls=(), adjust={})
    instead = {"buy": ", in place of point buy", "roll": ", in place of rolling"}.get(build.rules.method, "")
    return _placed(dealt, scores, f"Dealt the {name} array as suggested{_for_whom(build)}{instead}")


def _placed(build: Build, base: Scores, what: str) -> Outcome:
    return Outcome(
        with_base(build, base), f"{what}: {listed(f'{NAMES[name]} {base[name]}' for name in base)}."
    )


def waste_hint(sheet: Sheet) -> str:
    """The dearest step that was bought and changes nothing, if there is one."""
    build, costs = sheet.build, sheet.build.rules.costs
    if build.rules.method != "buy" or any(pick.open for pick in sheet.picks):
        return ""  # an open pick may yet make an odd score even
    now, cheaper = base_scores(build), []
    for name, score in now.items():
        lasting = sheet.attributes[name].lasting
        saving = costs[score] - costs[score - 1] if score in costs and score - 1 in costs else 0
        # The trial below costs a whole sheet, so first ask what is plain to see.
        if saving > 0 and lasting and build.game.worth(lasting) == build.game.worth(lasting - 1):
            cheaper.append((saving, name))
    if not cheaper or not _could_buy_more(sheet, {name: saving for saving, name in cheaper}):
        return ""
    rested = replace(build, impaired={}, boost={})
    for saving, name in sorted(cheaper, key=lambda step: -step[0]):
        dearer = make_sheet(rested) if build.impaired or build.boost else sheet
        if _effects(make_sheet(with_base(rested, {**now, name: now[name] - 1}))) == _effects(dearer):
            same = signed(dearer.attributes[name].modifier or 0)
            more = counted(saving, "more point")
            after = "" if dearer.attributes[name].score == now[name] else ", once its other changes are in"
            return f"{NAMES[name]} {now[name]} gives the same {same} as {now[name] - 1}, for {more}{after}."
    return ""


def _could_buy_more(sheet: Sheet, savings: Scores) -> bool:
    """Whether the points that buy nothing, put together, would raise a modifier or end an overspend."""
    costs, worth = sheet.build.rules.costs, sheet.build.game.worth
    left = sheet.points.remaining if sheet.points else None
    if left is None or left < 0:
        return True
    for name, now in base_scores(sheet.build).items():
        purse = left + sum(savings.values()) - savings.get(name, 0) + costs[now]
        lasting = sheet.attributes[name].lasting or 0
        if any(cost <= purse and worth(lasting + s - now) > worth(lasting) for s, cost in costs.items()):
            return True
    return False


def _effects(sheet: Sheet) -> list[object]:
    return [*(a.modifier for a in sheet.attributes.values()), *(stat.value for stat in sheet.stats.values())]
