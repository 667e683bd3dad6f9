"""A choice of sets, limits on a set, and the dice pool."""

from itertools import product
from random import Random

import pytest

from rules import Refused, edit, make_sheet, odds_of, read_link
from rules.odds.odds import not_covered
from tests.helpers import after, do, faults, scores, sheet

ROLL = "game=5e&method=roll"


@pytest.mark.parametrize(
    ("rules", "stands"),
    [
        ("max_total=14", lambda s: sum(s) <= 14),
        ("min_total=13&max_total=16", lambda s: 13 <= sum(s) <= 16),
        ("high_scores=2&high_from=4", lambda s: s.count(4) >= 2),
        ("low_scores=3&low_to=2", lambda s: sum(n <= 2 for n in s) >= 3),
        ("high_scores=4&high_from=2&low_scores=4&low_to=3", lambda s: s.count(1) <= 2 >= s.count(4)),
        ("count=7&high_scores=1&high_from=4&low_scores=1&low_to=1&max_total=15",
         lambda s: s[0] == 4 and s[-1] == 1 and sum(s) <= 15),
    ],
)  # fmt: skip
def test_the_odds_agree_with_listing_every_set(rules, stands):
    read = read_link(f"{ROLL}&dice=1d4&{rules}").rules
    every = [sorted(rolled, reverse=True)[:6] for rolled in product(range(1, 5), repeat=read.count)]
    standing, odds = list(filter(stands, every)), odds_of(read)
    assert odds.accepted == pytest.approx(len(standing) / len(every))
    assert odds.ranks == pytest.approx([sum(rank) / len(standing) for rank in zip(*standing, strict=True)])


def test_rolled_sets_meet_every_limit():
    start, source = sheet(f"{ROLL}&max_total=75&high_scores=2&low_scores=1&low_to=7"), Random(3)
    for _ in range(20):
        rolled = sorted(scores(do(start, "do=roll", source).sheet.link))
        assert (sum(rolled) <= 75, rolled[0] <= 7, rolled[-2] >= 15) == (True, True, True)


@pytest.mark.parametrize(
    ("rules", "wrong"),
    [
        ("max_total=72", set()),
        ("max_total=71", {"rolls"}),
        ("high_scores=2", {"rolls"}),
        ("high_scores=2&high_from=14", set()),
        ("low_scores=1&low_to=7", {"rolls"}),
        ("min_total=70&max_total=60", {"max_total"}),
        ("high_scores=6&high_from=17", {"high_scores"}),
    ],
)
def test_a_typed_set_is_held_to_the_limits(rules, wrong):
    assert faults(f"{ROLL}&rolls=15,14,13,12,10,8&{rules}") == wrong


def test_either_of_two_sets_is_kept_with_the_same_ranking():
    rolled, _ = after(f"{ROLL}&dice=1d20&sets=2", "do=roll", *range(1, 13))
    assert rolled.link.endswith("rolls=1,2,3,4,5,6&other_sets=7,8,9,10,11,12")
    placed = f"{rolled.link}&str=6&cha=1"
    assert scores(placed, "do=keep-set") == [12, 8, 9, 10, 11, 7]
    assert scores(placed, "do=keep-set", "do=keep-set") == [6, 2, 3, 4, 5, 1]
    assert "keeping one of 2 sets" in not_covered(rolled.build.rules)


def test_another_array_takes_the_same_ranking():
    link = "game=5e&method=array&arrays=17 15 12 10 8 7; 13,13,13,12,12,12&str=8&cha=15"
    taken = make_sheet(edit(read_link(link), "array_taken", "2").build)
    assert (scores(taken.link), taken.legal) == ([7, 15, 12, 10, 8, 17], True)
    assert faults(f"{link}&array_taken=4") == {"array_taken"}


def test_a_pool_is_split_and_the_best_three_count():
    split = "game=pf1&method=roll&pool=20&str_dice=5&dex_dice=3"
    rolled, _ = after(split, "do=roll", 1, 6, 2, 5, 4, *[3] * 15)
    assert (scores(rolled.link), rolled.complete) == ([15, 9, 9, 9, 9, 9], True)
    with pytest.raises(Refused, match="The pool has 20 dice, and 21"):
        sheet(f"{split}&cha_dice=4", "do=roll")
    assert faults(rolled.link.replace("pool=20", "pool=19")) == {"rolls"}
    with pytest.raises(Refused, match="cannot cover a dice pool"):
        odds_of(rolled.build.rules)


@pytest.mark.parametrize("rules", ["pool=17", "pool=24&min_total=70", "pool=24&dice=2d6%2B6", "pool=61"])
def test_a_pool_that_cannot_be(rules):
    assert faults(f"game=pf1&method=roll&{rules}") == {"pool"}


def test_one_price_is_edited_and_the_others_stay():
    build = edit(edit(read_link("game=5e"), "costs.16", " +12").build, "costs.8", "").build
    assert dict(build.rules.costs) == {9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9, 16: 12}
    mistaken = edit(build, "costs.9", "one").build
    assert ("costs" in mistaken.unread, edit(mistaken, "costs.9", "1").build.rules) == (True, build.rules)
