"""Spending a hit die in 5E, and rolling the dice of new levels."""

from random import Random

import pytest

from rules import Refused
from tests.helpers import after, do, sheet

FIGHTER = "game=5e&class=fighter&level=5&con=14"  # 10 + 4 × 6 + 5 × 2 = 44
HURT = f"{FIGHTER}&hit_points_lost=30"


class Lowest(Random):
    def randint(self, low, high):
        return low


class Highest(Random):
    def randint(self, low, high):
        return high


@pytest.mark.parametrize(("face", "now"), [(1, 17), (10, 26)])
def test_a_real_die_may_show_any_of_its_faces(face, now):
    healed, note = after(HURT, f"do=spend-hit-die&by={face}")
    assert (healed.health.vital.now, healed.build.counters.hit_dice_spent) == (now, 1)
    assert f"{face} typed for the d10" in note
    assert "left: 4" in note


@pytest.mark.parametrize(("dice", "now"), [(Lowest(), 17), (Highest(), 26)])
def test_a_rolled_die_runs_from_one_to_its_size(dice, now):
    assert do(sheet(HURT), "do=spend-hit-die", dice).sheet.health.vital.now == now


def test_there_is_one_die_for_each_level():
    healed, note = after(f"{HURT}&hit_dice_spent=4", "do=spend-hit-die", 5)
    assert (healed.health.vital.now, "left: 0" in note) == (21, True)
    with pytest.raises(Refused, match="No hit dice"):
        do(healed, "do=spend-hit-die")


def test_the_die_of_level_one_is_spent_first_if_it_is_the_largest():
    mixed = "game=5e&class=fighter&str=13&int=13&con=14&level=2&multiclass=wizard:2&hit_points_lost=15"
    assert sheet(mixed, "do=spend-hit-die&by=10").health.vital.lost == 3


@pytest.mark.parametrize(
    ("link", "face", "why"),
    [
        (HURT, 11, "d10 cannot roll 11"),
        (FIGHTER, 5, "nothing to heal"),
        (f"{FIGHTER}&hit_points_lost=44", 5, "dying"),
        ("game=pf1&class=fighter&hit_points_lost=3", 5, "not an action of PF1"),
    ],
)
def test_a_die_that_cannot_be_spent(link, face, why):
    with pytest.raises(Refused, match=why):
        sheet(link, f"do=spend-hit-die&by={face}")


def test_the_lowest_and_highest_rolls_of_earlier_levels_stand():
    rolled, _ = after("game=5e&class=fighter&level=4&hp_rolls=1,10", "do=roll-hit-dice", 7)
    assert rolled.build.hp_rolls == {2: 1, 3: 10, 4: 7}


def test_no_die_is_rolled_for_a_level_that_a_typed_maximum_includes():
    typed = "game=5e&method=typed&class=fighter&level=3&con=10&max_hp=30"
    rolled, _ = after(sheet(typed, "do=level-up").link, "do=roll-hit-dice", 7)
    assert (rolled.build.hp_rolls, rolled.health.vital.most) == ({4: 7}, 37)


def test_no_die_is_rolled_where_each_gives_its_maximum():
    with pytest.raises(Refused, match="no hit die"):
        sheet(f"{FIGHTER}&hit_dice=max", "do=roll-hit-dice")
