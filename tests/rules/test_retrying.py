"""Rolling again until a set stands: fair, and with a limit on the work."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from rules import Refused, read_link, write_link
from rules.dice.retrying import fair_faces, first_to_stand
from rules.generation.judging import set_rules
from tests.helpers import after, sheet

HEAVY = "game=fullplate&dice=100d40kh1&max_total=236&sets=6"


class EveryByte(Random):
    def randbytes(self, n):
        return bytes(range(256))


@pytest.mark.parametrize("sides", [2, 3, 6, 20, 40, 78, 100])
def test_every_face_has_as_many_bytes(sides):
    each = 256 // sides
    faces = islice(fair_faces(sides, EveryByte()), 2 * each * sides)
    assert Counter(faces) == dict.fromkeys(range(1, sides + 1), 2 * each)


@pytest.mark.parametrize(("dice", "high"), [("1d2", 1 / 2), ("1d2ro1", 3 / 4), ("2d2kl1", 1 / 4)])
def test_the_set_that_stands_has_the_chances_of_real_dice(dice, high):
    rules, source = set_rules(read_link(f"game=5e&method=roll&dice={dice}&min_total=11").rules), Random(1)
    found = [first_to_stand(rules, 10**6, source) for _ in range(1000)]
    six, five = high**6, 6 * high**5 * (1 - high)  # so many 2s
    totals = Counter(sum(roll.total for roll in rolls) for rolls, _ in found)
    assert totals.keys() == {11, 12}
    assert totals[12] / 1000 == pytest.approx(six / (six + five), abs=0.04)
    assert sum(before + 1 for _, before in found) / 1000 == pytest.approx(1 / (six + five), rel=0.1)


@pytest.mark.parametrize(
    "rules",
    [
        "dice=4d6kh3&min_total=90&sets=6",
        "dice=4d6ro1kh3&count=8&high_scores=3&high_from=17",
        "dice=4d6rr1kl3%2B1&low_scores=2&low_to=7",
    ],
)
def test_a_rare_set_is_rolled_and_its_link_holds_every_face(rules):
    rolled, note = after(f"game=5e&method=roll&{rules}", "do=roll", *[4] * 200)
    assert "fell short first" in note
    assert rolled.legal
    assert read_link(write_link(rolled.build)) == rolled.build


def test_a_roll_that_would_take_too_long_is_refused_and_stored_rolls_still_open():
    with pytest.raises(Refused, match=r"Only one set in \d+ of 100d40kh1 stands"):
        sheet(HEAVY, "do=roll")
    stored = sheet(f"{HEAVY}&rolls=39,39,39,39,40,40")
    assert (stored.legal, stored.build.rules.max_total) == (True, 236)


def test_a_run_of_bad_luck_ends_and_keeps_nothing(monkeypatch):
    monkeypatch.setattr("tests.helpers.Loaded.randbytes", lambda _, n: bytes(n))
    with pytest.raises(Refused, match="Roll again"):
        after("game=5e&method=roll&min_total=70", "do=roll", *[1] * 24)
