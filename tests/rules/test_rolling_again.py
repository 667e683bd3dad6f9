"""Rolling and keeping sets for a character who has rolled already."""

from types import SimpleNamespace

import pytest

from rules import Refused, read_link
from rules.changes.rolling import falls_short
from tests.helpers import after, do, scores, sheet

NATURAL = "game=fullplate&order=natural"
SETS = "method=roll&sets=3&rolls=9,10,11,12,13,14&other_sets=3,4,5,6,7,8&other_sets=13,14,15,16,17,18"
EIGHTEEN = f"{NATURAL}&exceptional=on&rolls=18,9,9,9,9,9"


@pytest.mark.parametrize(("number", "kept"), [(1, [8, 3, 4, 5, 6, 7]), (2, [18, 13, 14, 15, 16, 17])])
def test_keeping_another_set_keeps_the_ranking_and_can_be_swapped_back(number, kept):
    keep = f"do=keep-set&by={number}"
    assert scores(f"{SETS}&str=14", keep) == kept
    assert scores(f"{SETS}&str=14", keep, keep) == [14, 9, 10, 11, 12, 13]


def test_a_set_that_was_not_rolled_cannot_be_kept():
    with pytest.raises(Refused, match="no such set"):
        sheet(SETS, "do=keep-set&by=3")


@pytest.mark.parametrize("junk", ["rolls=x", "rolls=9,9,9,9,9,9&other_sets=x"])
def test_a_new_set_replaces_one_that_cannot_be_read(junk):
    rolled, note = after(f"game=fullplate&{junk}", "do=roll", *[4] * 18)
    assert (scores(rolled.link), dict(rolled.build.unread), note) == ([12] * 6, {}, "")


def test_a_new_set_clears_the_percentile():
    rolled, _ = after(f"{EIGHTEEN}&percentile=50", "do=roll", *[6] * 18)
    assert (rolled.build.percentile, rolled.needs_percentile) == (None, True)


@pytest.mark.parametrize(("end", "face"), [(min, 1), (max, 100)])
def test_the_percentile_is_a_d100(end, face):
    assert do(sheet(EIGHTEEN), "do=roll-percentile", SimpleNamespace(randint=end)).build.percentile == face


@pytest.mark.parametrize(("named", "said"), [("dex", "Dexterity is rolled"), ("str,dex", "Those are rolled")])
def test_a_natural_roll_is_not_made_twice(named, said):
    link = f"{NATURAL}&rolls=9,10"
    same, note = after(link, f"do=roll&for={named}")
    assert same.link == sheet(link).link
    assert said in note


@pytest.mark.parametrize(
    ("rolls", "short"), [("9,10,10,10,10,10", True), ("10,10,10,10,10,10", False), ("3,3", False)]
)
def test_only_a_whole_set_can_fall_short(rolls, short):
    assert falls_short(read_link(f"method=roll&min_total=60&rolls={rolls}")) == short
