from random import Random

import pytest

from rules import read_link
from rules.dice.notation import read_dice, read_roll
from rules.text.parsing import Unreadable
from tests.helpers import sheet


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("4d6kh3", ["4D6KH3", "4d6k3", "4d6dl1", "4d6d1", "4d6dl", "4d6-L", " 4 d6 kh 3 ", "４ｄ６ｋ３"]),
        ("4d6kl3", ["4d6dh1", "4d6-H"]),
        ("2d6+6", ["2d6 + 6", "2d6 6"]),
        ("3d6-1", ["3d6 − 1", "3d6–1"]),
        ("3d6", ["3d6kh3", "3d6+0", "3d6dl0"]),
        ("1d20", ["d20"]),
        ("4d6ro1kh3", ["4d6 ro1 dl1", "4d6ro=1k3"]),
        ("4d6rr1rr2kh3", ["4d6rr<=2kh3"]),
    ],
)
def test_spellings(clean, typed):
    assert {str(read_dice(text)) for text in typed} == {clean}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4d6r1kh3", "once on some sites"),
        ("4d6ro<2kh3", "includes 2 on some sites"),
        ("4d6kh3ro1", "write it first"),
        ("4d6dl1rr1", "write it first"),
        ("4d6ro1kl3ro2", "write it first"),
        ("101d6kh3", "1 to 100 dice"),
        ("3d1", "2 to 100 sides"),
        ("4d6kh5", "cannot be done with 4 dice"),
        ("4d6dl4", "cannot be done with 4 dice"),
        ("4d6kh3dl1", "only once"),
        ("3d6rr<=6", "half"),
        ("3d6ro7", "no 7"),
        ("3d6ro1rr2", "not both"),
        ("3d6!", "not dice"),
        ("3d6x2", "means nothing"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_dice(text)


def test_one_of_two_equal_dice_is_dropped():
    roll = read_roll(read_dice("4d6kh3"), "2-5-2-6")
    assert roll.total == 13
    assert [die.dropped for die in roll.dice] == [False, False, True, False]


def test_a_rerolled_face_is_kept_to_be_shown():
    roll = read_roll(read_dice("3d6ro1+1"), "1r5-1r1-4")
    assert (roll.total, str(roll)) == (11, "1r5-1r1-4")


@pytest.mark.parametrize(
    ("dice", "entry"),
    [
        ("3d6", "19"),
        ("3d6", "7-1-1"),
        ("3d6", "1-1"),
        ("3d6rr1", "1-2-3"),
        ("3d6rr1", "5"),
        ("3d6", "1r2-3-4"),
        ("3d6", "-4"),
    ],
)
def test_rolls_that_cannot_exist(dice, entry):
    with pytest.raises(Unreadable):
        read_roll(read_dice(dice), entry)


@pytest.mark.parametrize("text", ["3d6", "4d6kl3", "4d6rr1kh3", "1d20", "1d20ro1+2", "2d6+6"])
def test_a_roll_reads_back(text):
    dice, source = read_dice(text), Random(1)
    for roll in (dice.roll(source) for _ in range(200)):
        assert read_roll(dice, str(roll)) == roll


def test_a_link_with_a_reroll_after_a_keep_is_not_rewritten():
    found = sheet("game=5e&method=roll&dice=4d6kh3ro1")
    assert (list(found.build.unread), found.link) == (["dice"], "game=5e&method=roll&dice=4d6kh3ro1")


@pytest.mark.parametrize(("dice", "span"), [("10d6", "10 to 60"), ("3d6-3", "0 to 15")])
def test_the_limit_of_1_to_40_is_on_score_rolls_and_not_on_dice(dice, span):
    assert str(read_dice(dice)) == dice
    assert span in read_link(f"dice={dice}").unread["dice"].message
