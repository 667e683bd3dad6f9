"""Tracks, temporary hit points, and the edges of dying and resting."""

import pytest

from rules import Refused
from tests.helpers import after, do, edited, sheet

FIGHTER = "game=5e&class=fighter&level=5&con=14"  # 10 + 4 × 6 + 5 × 2 = 44
PF1 = "game=pf1&class=fighter&level=5&con=14"  # the same, and dead at −14
SOLDIER = "class=soldier&level=2&con=12"  # vitality 26, wounds 12
PLATE = "game=fullplate&method=buy&con=10"  # a d8, and no Toughness
DOWN = f"{FIGHTER}&hit_points_lost=44"


def left(played):
    return [track.now for track in played.health.tracks]


@pytest.mark.parametrize(
    ("link", "word"),
    [
        (FIGHTER, "Unhurt"),
        (f"{FIGHTER}&hit_points_lost=1", "Hurt"),
        (f"{FIGHTER}&hit_points_lost=21", "Hurt"),
        (f"{FIGHTER}&hit_points_lost=22", "Badly hurt"),
        (f"{SOLDIER}&vitality_lost=15&wounds_lost=3", "Hurt"),
        (f"{SOLDIER}&vitality_lost=15&wounds_lost=4", "Badly hurt"),  # 19 of 38
    ],
)
def test_a_character_looks_badly_hurt_from_half_of_all_their_points(link, word):
    assert sheet(link).health.in_a_word == word


def test_only_the_track_that_took_damage_is_damaged():
    health = sheet(f"{SOLDIER}&wounds_lost=3").health
    assert (health.damaged("wounds").now, health.damaged("vitality")) == (9, None)


def test_in_an_own_game_damage_goes_to_the_first_track_unless_it_is_aimed():
    own = "game=own&stat=Grit:10::track&stat=Luck:5::track"
    fallen = sheet(own, "do=hurt&by=10")
    assert (left(fallen), fallen.state) == ([0, 5], "Down")
    assert left(sheet(own, "do=hurt&by=2&for=luck")) == [10, 3]


@pytest.mark.parametrize(
    ("link", "action", "now", "temporary"),
    [
        (f"{FIGHTER}&temp_hp=5", "do=hurt&by=3", [44], 2),
        (f"{SOLDIER}&temp_hp=5", "do=hurt&by=3&for=wounds", [26, 9], 5),
        (f"{FIGHTER}&temp_hp=5&hit_points_lost=4", "do=drop-temp-hp", [40], 0),
        (f"{PLATE}&hit_points_lost=3", "do=temp-hp&by=5", [8], 2),
        (f"{SOLDIER}&temp_hp=5", "do=end-scene", [26, 12], 5),
        (f"{SOLDIER}&temp_hp=5", "do=rest-hour", [26, 12], 5),
        (f"{SOLDIER}&temp_hp=5", "do=rest", [26, 12], 0),
    ],
)
def test_temporary_hit_points(link, action, now, temporary):
    played = sheet(link, action)
    assert (left(played), played.build.vitals.temp_hp) == (now, temporary)


def test_a_hit_that_temporary_points_take_whole_leaves_the_stable_stable():
    assert sheet(f"{PF1}&hit_points_lost=47&stable=on&temp_hp=5", "do=hurt&by=5").state == "Stable"


def test_healing_that_leaves_a_character_one_below_zero_stabilizes():
    played = sheet(f"{PF1}&hit_points_lost=47", "do=mend&by=2")
    assert (left(played), played.state) == ([-1], "Stable")


def test_failed_death_saves_are_marked_and_the_third_kills():
    failed = [sheet(DOWN, *["do=fail-death-save"] * times) for times in (1, 2, 3)]
    assert [(each.build.vitals.death_fails, each.state) for each in failed] == [
        (1, "Dying"),
        (2, "Dying"),
        (3, "Dead"),
    ]


def test_getting_up_forgets_the_death_saves():
    up = sheet(f"{DOWN}&death_saves=2&death_fails=2", "do=mend&by=1")
    assert up.link == sheet(f"{FIGHTER}&hit_points_lost=43").link


def test_one_whom_an_edit_spared_dies_of_the_next_hit():
    spared = edited(sheet(f"{PF1}&hit_points_lost=40"), "level=1")  # 12 − 40
    assert (spared.state, do(spared, "do=hurt&by=1").sheet.state) == ("Dying", "Dead")


def test_one_whom_an_edit_spared_can_die_again_once_healed():
    spared = edited(sheet(f"{PF1}&hit_points_lost=40"), "level=1")
    assert sheet(spared.link, "do=mend&by=40").link == sheet("game=pf1&class=fighter&con=14").link


def test_an_edit_kills_nobody_who_has_lost_constitution_for_good():
    assert edited(sheet(f"{PF1}&con_perm=-8"), "con=8").state == "Dying"


@pytest.mark.parametrize(
    ("link", "hit"),
    [("game=5e&class=fighter&level=20&con=14", 60), (PF1, 49), (PF1, 58)],
)
def test_no_save_against_massive_damage_in_5e_for_less_or_for_the_dead(link, hit):
    _, note = after(link, f"do=hurt&by={hit}")
    assert "→" in note
    assert "Massive" not in note


def test_the_end_of_a_scene_gives_back_no_hit_dice():
    assert sheet(f"{FIGHTER}&hit_dice_spent=2", "do=end-scene").build.counters.hit_dice_spent == 2


@pytest.mark.parametrize(
    ("link", "rest", "why"),
    [
        (DOWN, "rest", "dying do not heal"),
        (f"{PF1}&hit_points_lost=58", "rest", "dead do not heal"),
        (f"{SOLDIER}&vitality_lost=26&wounds_lost=15", "rest-hour", "dying do not heal"),
    ],
)
def test_a_rest_says_why_it_healed_nothing(link, rest, why):
    rested, note = after(link, f"do={rest}")
    assert left(rested) == left(sheet(link))
    assert why in note


def test_a_rest_for_one_who_is_well_says_so():
    assert "nothing to heal" in after(PF1, "do=rest")[1]


def test_a_long_rest_that_restores_constitution_fills_the_restored_maximum():
    assert left(sheet(f"{FIGHTER}&con_impaired=4&hit_points_lost=10", "do=rest")) == [44]


def test_in_5e_a_lasting_reduction_only_caps_what_is_left_too():
    curse = "do=save-effect&called=Curse&lasts=lasting&target=hit_points&amount=-23"
    cursed = sheet(f"{FIGHTER}&hit_points_lost=23", curse)
    assert cursed.health.vital.text == "21 / 21"
    assert do(cursed, "do=remove-effect&called=Curse").sheet.health.vital.text == "21 / 44"


def test_in_5e_one_lasting_point_of_constitution_brings_its_hit_points():
    odd = "game=5e&class=fighter&level=5&con=13&hit_points_lost=10"  # 29 of 39
    assert sheet(odd, "do=raise&for=con").health.vital.text == "34 / 44"


def test_in_5e_the_end_of_a_bonus_can_leave_nothing():
    played = sheet(f"{FIGHTER}&temporary=Aid:hit_points:5&hit_points_lost=46", "do=switch-off&called=Aid")
    assert (left(played), played.state) == ([0], "Dying")


def test_death_saves_are_for_5e_alone():
    with pytest.raises(Refused, match="not an action of PF1"):
        sheet(f"{PF1}&hit_points_lost=47", "do=pass-death-save")
