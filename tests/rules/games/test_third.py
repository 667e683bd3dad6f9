import pytest

from tests.helpers import scores, sheet, stats


def test_prices():
    assert sheet("game=pf1&cha=7&str=18").points == (15, 13, 2)
    assert sheet("game=srd35&str=16&dex=14&con=14&int=10&cha=9").points == (25, 25, 0)


@pytest.mark.parametrize(
    ("link", "keys", "expected"),
    [
        ("game=pf1&con=14&class=fighter&level=10", "hit_points fortitude reflex base_attack", [84, 9, 3, 10]),
        ("game=pf1&con=14&class=fighter&level=10&con_impaired=5", "hit_points fortitude", [64, 7]),
        ("game=pf1&con=14&class=fighter&level=10&con_impaired=1", "hit_points fortitude", [84, 9]),
        ("game=srd35&con=14&class=fighter&level=10&con_impaired=1", "hit_points fortitude", [74, 8]),
        ("game=pf1&str=13&str_boost=3", "melee_attack cmb cmd light_load", [2, 2, 12, 50]),
        ("game=srd35&str=13&str_boost=3", "melee_attack grapple light_load", [3, 3, 76]),
        (
            "game=pf1&species=halfling&class=rogue&level=5",
            "melee_attack armor_class cmb cmd reflex",
            [3, 12, 1, 12, 6],
        ),
        ("game=srd35&species=gnome&str=12", "grapple light_load heavy_load push", [-4, 24, 75, 375]),
        ("game=pf1&class=monk&wis=16&level=8", "armor_class cmd", [15, 21]),
        ("game=srd35&class=monk&wis=16&level=8", "armor_class", [13]),
        ("game=pf1&class=paladin&cha=16&level=2", "will spell_dc", [6, 13]),
        ("game=srd35&class=paladin&cha=16&level=2", "will spell_dc spell_level", [2, 9, "none"]),
        ("game=srd35&class=wizard&int=18&level=3", "bonus_spells spell_level", ["1/1", 8]),
        ("game=pf1&class=paladin&cha=16&level=3", "bonus_spells", ["none"]),
        ("game=pf1&class=paladin&cha=16&level=11", "bonus_spells full_attack", ["1/1/1", "+11/+6/+1"]),
        ("game=srd35&class=wizard&int=18&int_perm=2&level=9", "bonus_spells spell_level", ["2/1/1/1/1", 9]),
        ("game=srd35&class=wizard&level=3&con_perm=-4", "hit_points", [3]),
        ("game=pf1&str_perm=24", "light_load heavy_load", [932, 2800]),
        ("game=pf1&class=fighter&int=7&species=human&level=5", "skill_points", [10]),
        # 3 a level until Intelligence reaches 14 at level 4, and the human's 4 + 1 a level.
        (
            "game=srd35&class=wizard&int=13&level=5&level_pick=int&species=human",
            "skill_points",
            [12 + 6 + 8 + 8],
        ),
        ("game=pf1&class=wizard&int=13&level=5&level_pick=int", "skill_points", [20]),
    ],
)
def test_stats(link, keys, expected):
    assert stats(link, keys) == expected


def test_damage_lowers_the_score_only_in_35():
    assert (scores("game=pf1&con_impaired=4")[2], scores("game=srd35&con_impaired=4")[2]) == (10, 4)


def test_aging_adds_up_and_has_a_floor():
    assert scores("game=pf1&age=old") == [7, 7, 7, 12, 12, 12]
    assert scores("game=pf1&age=venerable&str=7&species=gnome")[0] == 1
    assert scores("game=srd35&method=roll&rolls=9,9,9,4,9,4&species=half-orc") == [11, 9, 9, 3, 9, 2]


@pytest.mark.parametrize(
    ("link", "state"),
    [
        ("game=pf1&wis_impaired=9", ""),
        ("game=pf1&wis_impaired=10", "Unconscious"),
        ("game=pf1&con_impaired=10", "Dead"),
        ("game=srd35&str_impaired=8", "Helpless"),
        ("game=srd35&dex_impaired=8", "Paralyzed"),
        ("game=srd35&con_perm=-8", "Dead"),
        ("game=srd35&cha_impaired=8", "Unconscious"),
    ],
)
def test_out_of_action(link, state):
    assert sheet(link).state == state


def test_rest_does_not_raise_the_dead():
    assert sheet("game=pf1&con_impaired=10", "do=rest").state == "Dead"


def test_a_rest_heals_one_point_of_each_ability():
    assert sheet("game=pf1&str_impaired=12&dex_impaired=1&con_perm=-1", "do=rest").link == (
        "game=pf1&con_perm=-1&str_impaired=11"
    )


@pytest.mark.parametrize("game", ["pf1", "srd35"])
def test_a_full_attack_has_every_modifier_and_moves_in_play(game):
    link, keys = f"game={game}&str=18&dex=14&class=fighter", "full_attack full_ranged_attack"
    assert stats(f"{link}&level=8", keys) == ["+12/+7", "+10/+5"]
    assert stats(f"{link}&level=16&species=halfling", keys) == ["+20/+15/+10/+5"] * 2
    assert not set(keys.split()) & sheet(f"{link}&level=5").stats.keys()

    played = sheet(f"{link}&level=6&str_boost=4&dex_impaired=8").stats
    melee, ranged = (played[key] for key in keys.split())
    assert (melee.normal, melee.text, melee.risen) == ("+10/+5", "+12/+7", True)
    assert (ranged.normal, ranged.text, ranged.risen) == ("+8/+3", "+4/−1", False)


def test_a_full_attack_waits_for_its_score():
    link = "game=pf1&method=roll&order=natural&rolls=,14&class=fighter&level=6"
    assert stats(link, "full_attack full_ranged_attack") == [None, "+8/+3"]
