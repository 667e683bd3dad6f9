from collections import Counter
from itertools import combinations_with_replacement, product
from math import factorial, prod
from random import Random

import pytest
from pytest import approx

from rules import odds_of, read_link
from rules.changes.rolling import roll_set
from rules.odds.comparison import Forecast, fixed_methods
from rules.odds.odds import luck, or_more, price


def odds(link):
    return odds_of(read_link(link).rules)


def test_published_figures():
    assert odds("dice=4d6kh3").ranks == approx([15.662, 14.174, 12.955, 11.761, 10.411, 8.504], abs=0.001)
    assert odds("dice=3d6").ranks == approx([14.233, 12.453, 11.119, 9.881, 8.547, 6.767], abs=0.001)
    assert (odds("min_total=70").accepted, odds("min_total=70").mean) == approx((0.718333, 12.798421))
    assert odds("dice=4d6kh3").high == approx(1 - (1 - 21 / 1296) ** 6)
    assert odds("dice=3d6").low == approx(1 - (1 - 35 / 216) ** 6)
    assert round(or_more(odds("").gaps(5), 6), 2) == 0.81


def enumerated(faces, score, count, stands):
    """The chance of each kept set that stands, best score first, with no cleverness at all."""
    throws = Counter(score(throw) for throw in product(*faces))
    sets = Counter()
    for rolled in combinations_with_replacement(sorted(throws, reverse=True), count):
        orders = factorial(count) // prod(map(factorial, Counter(rolled).values()))
        if stands(rolled[:6]):
            sets[rolled[:6]] += orders * prod(throws[s] for s in rolled) / throws.total() ** count
    return sets


def modifiers(scores):
    return sum(score // 2 - 5 for score in scores)


D4, D6 = [1, 2, 3, 4], [1, 2, 3, 4, 5, 6]
D4_ONES_ONCE = [second if first == 1 else first for first in D4 for second in D4]


@pytest.mark.parametrize(
    ("link", "faces", "score", "count", "stands"),
    [
        (
            "dice=3d4kl2%2B7&count=8&min_total=70",
            [D4] * 3,
            lambda t: sum(t) - max(t) + 7,
            8,
            lambda s: sum(s) >= 70,
        ),
        ("dice=3d4ro1kh2%2B10", [D4_ONES_ONCE] * 3, lambda t: sum(t) - min(t) + 10, 6, bool),
        ("dice=2d4rr1%2B3&count=7", [D4[1:]] * 2, lambda t: sum(t) + 3, 7, bool),
        (
            "game=srd35&dice=2d6%2B4",
            [D6] * 2,
            lambda t: sum(t) + 4,
            6,
            lambda s: modifiers(s) > 0 and max(s) > 13,
        ),
    ],
)
def test_against_plain_enumeration(link, faces, score, count, stands):
    sets, found = enumerated(faces, score, count, stands), odds(link)
    whole, totals = sum(sets.values()), Counter()
    for kept, chance in sets.items():
        totals[modifiers(kept)] += chance / whole
    assert found.accepted == approx(whole)
    assert found.ranks == approx([sum(s[rank] * c for s, c in sets.items()) / whole for rank in range(6)])
    assert found.high == approx(sum(c for s, c in sets.items() if s[0] >= 18) / whole)
    assert found.low == approx(sum(c for s, c in sets.items() if s[5] < 8) / whole)
    assert found.modifier_total == approx(dict(totals))
    gaps = Counter()
    for party in product(totals, repeat=3):
        gaps[max(party) - min(party)] += prod(totals[total] for total in party)
    assert found.gaps(3) == approx({gap: gaps[gap] for gap in found.gaps(3)})

    mine = max(sets, key=sets.get)
    rolls = ",".join(map(str, [*mine, *[mine[-1]] * (count - 6)]))
    beaten = sum(c for s, c in sets.items() if (modifiers(s), sum(s)) < (modifiers(mine), sum(mine)))
    assert luck(read_link(f"{link}&method=roll&rolls={rolls}")) == approx(beaten / whole)


@pytest.mark.parametrize("link", ["dice=4d6ro1kh3&count=7&min_total=80", "game=srd35", "dice=4d6rr1kl3"])
@pytest.mark.slow
def test_against_our_own_dice(link):
    source, trials = Random(3), 2000
    rolled = [roll_set(read_link(link), source) for _ in range(trials)]
    kept = [sorted((roll.total for roll in rolls), reverse=True)[:6] for rolls, _ in rolled]
    assert [sum(rank) / trials for rank in zip(*kept, strict=True)] == approx(odds(link).ranks, abs=0.15)
    assert trials / sum(1 + again for _, again in rolled) == approx(odds(link).accepted, abs=0.03)


def test_scores_off_the_price_list_follow_its_nearest_steps():
    costs = {8: 0, 9: 1, 12: 7, 13: 11}
    assert [price(costs, score) for score in (6, 10, 12, 15)] == [-2, 3, 7, 19]
    assert odds("game=fullplate").points == approx(6 * (10.5 - 3))


def test_the_verdict_and_the_fixed_methods():
    assert "6 or more in total modifiers 81% of the time" in Forecast.of(read_link("").rules, 5).verdict
    assert [(m.modifiers, m.points) for m in fixed_methods(read_link("game=5e").rules)] == [(5, 27), (7, 27)]


def test_gaps_between_totals_that_lie_far_apart():
    # Each of twelve coins is worth 99, so two players are level in C(12, 6) ways of 2**12.
    gaps = odds_of(read_link("game=own&modifiers=1:0,2:99&dice=1d2").rules).gaps(2)
    assert [gaps[gap] for gap in (0, 1, 99, 594)] == pytest.approx([n / 2**12 for n in (924, 0, 1584, 2)])
