"""Damage, dying and rests. The figures are worked from each game's rules."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import Refused
from rules.changes.undo import Difference
from tests.helpers import after, sheet

FIGHTER = "game=5e&class=fighter&level=5&con=14"  # 10 + 4 × 6 + 5 × 2 = 44
PF1 = "game=pf1&class=fighter&level=3&con=14"  # 10 + 2 × 6 + 3 × 2 = 28
SRD35 = "game=srd35&class=fighter&level=3&con=14"
SOLDIER = "class=soldier&level=2&con=12"  # vitality 2 × 13, wounds 12
PLATE = "game=fullplate&method=buy&con=10"  # a d8, and no Toughness


def left(played):
    return [track.now for track in played.health.tracks]


def hurt(amount):
    return f"do=hurt&by={amount}"


def mend(amount):
    return f"do=mend&by={amount}"


@pytest.mark.parametrize(
    ("link", "actions", "now", "state"),
    [
        (FIGHTER, [hurt(43)], [1], ""),
        (FIGHTER, [hurt(87)], [0], "Dying"),  # 43 left over, which is under the most
        (FIGHTER, [hurt(88)], [0], "Dead"),
        (FIGHTER, [hurt(50), mend(5)], [5], ""),
        (FIGHTER, [hurt(44), hurt(1), hurt(1)], [0], "Dying"),
        (FIGHTER, [hurt(44), hurt(1), hurt(1), hurt(1)], [0], "Dead"),
        (FIGHTER, [hurt(44), hurt(1), hurt(1), mend(1), hurt(1), hurt(1)], [0], "Dying"),
        (FIGHTER, [hurt(44), *["do=pass-death-save"] * 3], [0], "Stable"),
        (FIGHTER, [hurt(44), "do=stabilize", hurt(1)], [0], "Dying"),
        (FIGHTER, [hurt(99), "do=revive"], [1], ""),
        (FIGHTER, [hurt(44), "do=temp-hp&by=5"], [0], "Dying"),
        (FIGHTER, ["do=temp-hp&by=5", "do=temp-hp&by=3", hurt(6)], [43], ""),
        (PF1, [hurt(28)], [0], "Disabled"),
        (PF1, [hurt(41)], [-13], "Dying"),
        (PF1, [hurt(42)], [-14], "Dead"),
        (PF1, [hurt(35), mend(2)], [-5], "Stable"),
        (PF1, [hurt(35), mend(2), hurt(1)], [-6], "Dying"),
        (SRD35, [hurt(37)], [-9], "Dying"),
        (SRD35, [hurt(38)], [-10], "Dead"),
        (SRD35, [hurt(26), "do=impair&for=con&by=2"], [-1], "Dying"),
        (SOLDIER, [hurt(26)], [0, 12], ""),
        (SOLDIER, [hurt(38)], [0, 0], "Unconscious"),
        (SOLDIER, [hurt(47)], [0, -9], "Dying"),
        (SOLDIER, [hurt(47), "do=stabilize"], [0, 0], "Unconscious"),
        (SOLDIER, [hurt(48)], [0, -10], "Dead"),
        (SOLDIER, [hurt(45), mend(1)], [0, -6], "Dying"),
        (SOLDIER, ["do=hurt&by=5&for=Wounds"], [26, 7], ""),
        (SOLDIER, [hurt(30), mend(6)], [2, 12], ""),
        (SOLDIER, [hurt(30), "do=mend&by=6&for=vitality"], [6, 8], ""),
        (SOLDIER, [hurt(5), "do=impair&for=con&by=6"], [21, 12], ""),
        (SOLDIER, [hurt(5), "do=lower&for=con&by=2"], [19, 10], ""),
        ("con=12", [hurt(3)], [9], ""),  # without a class there are only wounds
        (PLATE, [hurt(11)], [-3], "Down"),
        (PLATE, [hurt(3), "do=temp-hp&by=5", hurt(2)], [8], ""),
        # Rests
        (FIGHTER, [hurt(30), "do=end-scene"], [14], ""),
        (FIGHTER, [hurt(30), "do=rest"], [44], ""),
        (FIGHTER, [hurt(44), "do=rest"], [0], "Dying"),
        (FIGHTER, ["do=temp-hp&by=5", "do=rest", hurt(1)], [43], ""),
        (PF1, [hurt(10), "do=rest"], [21], ""),
        (SRD35, [hurt(30), "do=stabilize", "do=rest"], [1], ""),
        (SOLDIER, [hurt(30), "do=rest-hour"], [2, 8], ""),
        (SOLDIER, [hurt(30), "do=rest"], [16, 9], ""),
        (PLATE, [hurt(3), "do=rest"], [6], ""),
    ],
)
def test_what_is_left(link, actions, now, state):
    played = sheet(link, *actions)
    assert (left(played), played.state) == (now, state)
    assert played.unconscious == (state not in ("", "Disabled"))


def test_the_end_of_a_rage_drops_a_barbarian():
    barbarian = "game=pf1&class=barbarian&level=4&con=14"  # 12 + 3 × 7 + 4 × 2 = 41, and 8 more in a rage
    raging = sheet(barbarian, "do=add-effect&called=Rage", hurt(45))
    assert (raging.health.vital.text, raging.state) == ("4 / 49", "")
    spent, note = after(raging.link, "do=end-scene")
    assert (spent.health.vital.text, spent.state) == ("−4 / 41", "Dying")
    assert note == "Rage switched off. Hit points 4 → −4. Now dying."


def test_the_fallen_defend_as_the_helpless_do_and_the_disabled_do_not():
    assert [sheet(f"{PF1}&dex=14", hurt(n)).stats["armor_class"].value for n in (28, 29)] == [12, 5]


def test_each_effect_ends_when_it_says():
    put_on = [f"do=put-on&called={lasts}&lasts={lasts}" for lasts in ("temporary", "scene", "rest")]
    assert sheet(FIGHTER, *put_on, "do=end-scene").build.off == ("scene",)
    assert sheet(FIGHTER, *put_on, "do=rest").build.off == ("scene", "rest")


def test_an_effect_keeps_its_end_through_a_new_name_and_loses_it_with_the_effect():
    prone = "do=put-on&called=Prone"
    renamed = sheet(FIGHTER, prone, "do=save-effect&was=prone&called=Flat&lasts=scene")
    assert renamed.link.endswith("&temporary=Flat&ends_with_scene=Flat")
    assert sheet(FIGHTER, prone, "do=remove-effect&called=Prone").link == sheet(FIGHTER).link


@pytest.mark.parametrize(
    ("face", "now", "saves", "fails"), [(1, 0, 0, 2), (9, 0, 0, 1), (10, 0, 1, 0), (20, 1, 0, 0)]
)
def test_a_death_save(face, now, saves, fails):
    played, note = after(f"{FIGHTER}&hit_points_lost=44", "do=roll-death-save", face)
    assert (left(played), played.build.vitals.death_saves, played.build.vitals.death_fails) == (
        [now],
        saves,
        fails,
    )
    assert f"{face} on the d20" in note


def test_hit_dice_heal_largest_first_and_come_back_as_the_edition_says():
    mixed = "class=wizard&str=13&int=13&con=14&level=5&multiclass=fighter:5&hit_points_lost=20"
    played, note = after(f"game=5e&{mixed}", "do=spend-hit-die", 7)
    assert (played.health.vital.lost, played.build.counters.hit_dice_spent) == (11, 1)
    assert "7 on the d10 + 2 Constitution" in note
    with pytest.raises(Refused, match="A d6 cannot roll 7"):
        after(played.link, "do=spend-hit-die&by=7")
    spent = [sheet(f"game={game}&{mixed}&hit_dice_spent=5", "do=rest").build for game in ("5e", "5e-2014")]
    assert [build.counters.hit_dice_spent for build in spent] == [0, 3]


def test_only_the_later_edition_restores_a_score_with_a_long_rest():
    rested = [sheet(f"game={game}&str=14&str_impaired=3", "do=rest") for game in ("5e", "5e-2014")]
    assert [each.attributes["str"].score for each in rested] == [14, 11]


@pytest.mark.parametrize("typed", ["17", " 17 ", "%2B17", "-17", "−17", "１７"])
def test_damage_as_people_type_it(typed):
    assert left(sheet(FIGHTER, hurt(typed))) == [27]


@pytest.mark.parametrize(
    ("link", "action", "why"),
    [
        (FIGHTER, hurt(1000), "the maximum is 999"),
        (FIGHTER, hurt(""), "Type the amount"),
        (FIGHTER, mend(-5), "too low"),
        (FIGHTER, "do=stabilize", "dying"),
        ("game=5e", hurt(1), "scores and a class"),
        (f"{PF1}&hit_points_lost=50", mend(5), "The dead"),
        (f"{PF1}&hit_points_lost=lots", hurt(5), "cannot be read"),
    ],
)
def test_refusals(link, action, why):
    with pytest.raises(Refused, match=why):
        sheet(link, action)


def test_what_another_game_left_behind_stops_no_blow():
    assert left(sheet(f"{SOLDIER}&hit_points_lost=4&armor=chain-shirt", hurt(3))) == [23, 12]


@given(
    st.sampled_from([FIGHTER, PF1, SOLDIER, PLATE]),
    st.lists(st.tuples(st.sampled_from(["hurt", "mend", "temp-hp"]), st.integers(1, 30)), max_size=6),
)
def test_any_step_is_undone_whole(link, steps):
    now = sheet(link)
    for verb, amount in steps:
        if now.state == "Dead":
            break
        before, now = now, sheet(now.link, f"do={verb}&by={amount}")
        assert Difference.between(before.build, now.build).reverse(now) == before
        assert all(track.now <= track.most for track in now.health.tracks)
