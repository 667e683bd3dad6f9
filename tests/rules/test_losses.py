import pytest

from rules import read_link
from rules.changes.losses import lost_keys


@pytest.mark.parametrize(
    ("before", "after", "edited", "lost"),
    [
        ("str=14&name=Ann", "str=16&name=Ann", ["str"], []),
        ("str=14&name=Ann", "game=fullplate&name=Ann", ["game"], ["str"]),
        ("str=10", "game=pf1", ["game"], []),  # PF1 starts at 10, so its link leaves the score out
        ("method=roll&rolls=3,4,5", "method=roll&rolls=3,4,5,6", [], []),
        ("method=roll&rolls=3,4,5", "method=roll&rolls=3,4,6", [], ["rolls"]),
        ("budget=40&dex_impaired=2", "", [], ["dex_impaired"]),  # rules are not the player's work
    ],
)
def test_what_a_change_took(before, after, edited, lost):
    assert lost_keys(read_link(before), read_link(after), edited) == lost
