import pytest

from rules import Refused, read_link
from rules.changes.undo import Difference
from tests.helpers import do, faults, scores, sheet, stats

END = "do=end-scene"


def test_the_worked_example_of_impairment():
    hit = "do=impair&for=dex&by=3"
    assert [scores("dex=16", *steps)[1] for steps in ([], [hit], [hit, END], [hit, END, END])] == [
        16,
        13,
        15,
        16,
    ]
    found = sheet("dex=16", hit)
    assert {
        key: (s.normal, s.text) for key, s in found.stats.items() if s.normal and "skill_" not in key
    } == {
        "ranged_attack": ("+3", "+1"),
        "initiative": ("+3", "+1"),
        "defense": ("13", "11"),
        "reflex": ("+3", "+1"),
    }
    assert (found.recovery, found.points.spent) == (2, 14)


def test_a_loss_of_8_heals_4_2_1_1():
    assert [scores("str=18&str_impaired=8", *[END] * n)[0] for n in range(5)] == [10, 14, 16, 17, 18]


def test_points_past_0_are_not_lost():
    assert sheet("dex_impaired=11").unconscious
    assert scores("dex_impaired=11", END)[1] == 4
    assert sheet("", "do=impair&for=dex&by=11").link == "dex_impaired=8"


def test_a_later_boost_wakes_the_character():
    woken = sheet("dex_impaired=11", "do=boost&for=dex&by=2")
    assert (woken.attributes["dex"].score, woken.unconscious) == (2, False)
    assert scores("dex_impaired=11&dex_boost=2")[1] == 0


def test_a_scene_heals_the_impairment_and_leaves_the_boost():
    assert sheet("str_boost=4&str_impaired=3", END).link == "str_impaired=1&str_boost=4"
    assert sheet("str_boost=4&str_impaired=3", "do=drop-boost&for=str", "do=heal&for=str").link == ""


def test_only_a_permanent_change_moves_vitality_wounds_and_skill_points():
    link, keys = "con=14&int=14&class=soldier&level=10", "vitality wounds skill_points fortitude"
    assert stats(f"{link}&con_impaired=4&int_boost=4", keys) == [140, 14, 78, 5]
    assert stats(f"{link}&con_perm=-4&int_perm=4", keys) == [120, 10, 104, 5]


def test_a_permanent_change_stops_at_the_ends_of_the_scale():
    assert scores("", "do=lower&for=str&by=12", "do=raise&for=str&by=1")[0] == 1
    assert scores("str_perm=-20", "do=raise&for=str&by=1")[0] == 1
    assert scores("game=fullplate&method=array", "do=raise&for=str&by=12", "do=lower&for=str&by=1")[0] == 24


def test_conditions_modify_skills_and_leave_the_score():
    link = "game=fullplate&method=array&condition=Fever:-2:str,dex&condition=Blessed:+1:dex"
    assert (scores(link)[:2], stats(link, "skill_str skill_dex skill_con melee_attack")) == (
        [18, 15],
        [3, 1, 1, 1],
    )
    left = sheet(link, "do=remove-condition&called=Fever&by=-2&for=str,dex")
    assert left.build.conditions == (("Blessed", 1, ("dex",)),)


def test_a_game_has_only_its_own_kinds_of_change():
    assert faults("game=fullplate&method=buy&str_impaired=1") == {"str_impaired"}
    assert faults("condition=Fever:-2:str") == {"condition"}
    with pytest.raises(Refused, match="not an action of PF1"):
        sheet("game=pf1", "do=rest-hour")


def test_reversing_a_step_leaves_later_steps_standing():
    before = read_link("dex=16")
    hit = sheet("dex=16", "do=impair&for=dex&by=3")
    later = do(hit, "do=impair&for=dex&by=2").sheet
    assert Difference.between(before, hit.build).reverse(later).build.impaired == {"dex": 2}
