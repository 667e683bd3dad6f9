from random import Random

import pytest

from rules import Refused, read_link
from rules.sheet.descriptions import rules_sentence
from tests.helpers import EXAMPLE, FACES, do, faults, scores, sheet

HEROIC = "game=fullplate&method=array&array=heroic"


def test_the_worked_example():
    found = sheet(EXAMPLE)
    assert [a.cost for a in found.attributes.values()] == [6, 11, 3, 4, 4, 8]
    assert [a.modifier for a in found.attributes.values()] == [1, 2, 0, 1, 1, 2]
    assert (found.points, found.complete) == ((36, 36, 0), True)


def test_an_unpriced_score_is_flagged_and_not_clamped():
    found = sheet("str=19")
    assert (found.attributes["str"].score, found.points, faults("str=19")) == (19, (36, None, None), {"str"})


def test_an_overspend_is_the_budgets_problem():
    assert (sheet("str=18&dex=18").points.remaining, faults("str=18&dex=18")) == (-8, {"budget"})


def test_points_that_can_buy_nothing_leave_nothing_open():
    twelves = "str=12&dex=12&con=12&int=12&wis=12&cha=12"
    assert sheet(f"{twelves}&budget=25").complete
    assert not sheet(f"{twelves}&budget=26").complete


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("costs=7:-1,8:0,9:1&str=7", [7, 8, 8, 8, 8, 8]),
        ("costs=9:1,10:2", [9] * 6),
        ("game=fullplate&method=array&array=epic&wis=18", [17, 16, 13, 8, 18, 6]),
        (f"game=fullplate&dice=4d6kh3&rolls={FACES}", [15, 8, 18, 12, 12, 3]),
        (f"game=fullplate&dice=4d6kl3&rolls={FACES}", [10, 6, 14, 12, 8, 3]),
        ("method=roll&count=7&rolls=12,7,16,10,9,11,13", [12, 16, 10, 9, 11, 13]),
        ("method=roll&order=natural&count=7&rolls=12,7,16,10,9,11,13", [12, 16, 10, 9, 11, 13]),
        ("game=fullplate&order=natural&rolls=,,6-5-4", [None, None, 15, None, None, None]),
        (f"{HEROIC}&flexible=3&dex_adjust=2&con_adjust=1&cha_adjust=-3", [18, 18, 15, 12, 10, 5]),
        (f"{HEROIC}&flexible=3&focused=3&wis_adjust=6&cha_adjust=-3", [18, 16, 14, 12, 16, 5]),
    ],
)
def test_legal_scores(link, expected):
    assert (scores(link), faults(link)) == (expected, set())


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        (f"{HEROIC}&str=18&dex=18", {"str", "dex"}),
        (f"{HEROIC}&str=17", {"str"}),
        (f"{HEROIC}&scope=traditional", {"array"}),
        ("game=fullplate&order=natural&rolls=12,16,10,8,11,12&str=16", {"str"}),
        ("method=roll&min_total=70&rolls=12,12,12,11,11,11", {"rolls"}),
        (f"{HEROIC}&flexible=3&con_adjust=4&cha_adjust=-4", {"con_adjust", "cha_adjust"}),
        (f"{HEROIC}&flexible=3&str_adjust=1&cha_adjust=-1", {"str_adjust"}),
        (f"{HEROIC}&flexible=3&con_adjust=1", {"con_adjust"}),
        (f"{HEROIC}&focused=3&cha_adjust=-1", {"cha_adjust"}),
        ("game=fullplate&method=array&array=epic&flexible=9&cha_adjust=-4", {"cha_adjust"}),
        ("focused=3&str_adjust=1", {"str_adjust"}),
    ],
)
def test_broken_rules_name_the_players_choice(link, expected):
    assert faults(link) == expected


def test_focused_points_are_open_and_flexible_ones_are_not():
    assert sheet(f"{HEROIC}&flexible=3").complete
    assert [item.text for item in sheet(f"{HEROIC}&focused=3&cha_adjust=1").to_do] == ["place 2 points"]


def test_a_new_set_clears_assignments_and_adjustments():
    rolled = sheet("game=fullplate&focused=3&rolls=12,16,10,8,11,12&cha=16&str_adjust=3", "do=roll").build
    assert (rolled.base, rolled.adjust, [len(roll.dice) for roll in rolled.rolls]) == ({}, {}, [3] * 6)


def test_natural_results_stay():
    link = "game=fullplate&order=natural&rolls=,18"
    assert scores(link, "do=roll&for=dex") == [None, 18, None, None, None, None]
    assert [score is None for score in scores(link, "do=roll&for=wis")] == [1, 0, 1, 1, 0, 1]
    assert sheet(link, "do=roll").complete
    assert scores(link, "do=roll")[1] == 18


def test_low_sets_are_rolled_again():
    source = Random(2)
    for _ in range(60):
        high = do(sheet("method=roll&min_total=80"), "do=roll", source).sheet
        assert sum(a.score for a in high.attributes.values()) >= 80
        third = do(sheet("game=srd35&method=roll&dice=3d6"), "do=roll", source).sheet
        assert sum(a.modifier for a in third.attributes.values()) > 0
        assert max(a.score for a in third.attributes.values()) > 13


def test_bought_scores_cannot_be_rolled():
    with pytest.raises(Refused, match="not rolled"):
        sheet("", "do=roll")


def test_rules_read_back_as_one_sentence():
    rules = read_link("method=roll&dice=4d6ro1kh3&count=7&order=natural&min_total=70&focused=2").rules
    assert rules_sentence(rules) == (
        "Fantasy: roll 4d6 (rerolling 1s once, best 3) 7 times, keeping the best six, "
        "again if they total under 70, in order; then add 2 points."
    )


def test_a_half_typed_total_is_the_only_fault():
    assert faults("method=roll&rolls=18,16,12,9,14,1&str=9&dex=14&con=12&int=18&wis=10&cha=16") == {"rolls"}
