import pytest

from rules import GAMES
from tests.helpers import EXAMPLE, faults, scores, sheet, stats


def test_all_the_options_are_there():
    counts = {key: len(choice.options) for key, choice in GAMES["fantasy"].choices.items()}
    assert counts == {"species": 12, "talent": 25, "specialty": 36, "class": 12}


def test_with_no_class_each_stat_shows_the_attributes_own_part():
    assert stats(EXAMPLE, "melee_attack hurled_damage ranged_attack defense reflex") == [1, 1, 2, 12, 2]
    assert stats(EXAMPLE, "vitality_per_level will wealth skill_acrobatics") == [0, 1, 2, 2]
    assert "vitality" not in sheet(EXAMPLE).stats


@pytest.mark.parametrize(
    ("link", "keys", "expected"),
    [
        # Published sample characters.
        (
            "str=12&dex=12&con=12&int=16&wis=14&cha=10&species=dwarf&specialty=adventurer&class=explorer&level=3",
            "vitality wounds defense initiative lifestyle skill_points",
            [36, 16, 12, 2, 2, 54],
        ),
        (
            "str=11&dex=12&con=15&int=13&wis=12&cha=14&species=orc&specialty=fighter&class=captain&level=3",
            "vitality wounds initiative lifestyle skill_points",
            [39, 18, 3, 4, 36],
        ),
        (
            "str=12&dex=13&con=12&species=pech&class=sage&level=3",
            "vitality wounds defense initiative",
            [30, 8, 15, 5],
        ),
        ("cha=16&class=courtier", "lifestyle disposition", [5, 3]),
        # Size, and its rounding.
        ("con=13&species=goblin", "wounds defense vitality_per_level hiding", [9, 11, 2, 4]),
        ("con=13&species=giant", "wounds defense carrying_strength light_load", [19, 8, 18, 160]),
        ("str=18&species=giant", "light_load heavy_load lift", [700, 2100, 4200]),
        ("str=18&str_perm=13", "light_load", [1000]),
        ("str_impaired=7&species=pech", "light_load", [0]),
        # Bonuses add up, and those per level are not counted four times.
        (
            "species=human&talent=cunning&specialty=rogue&class=burglar&level=5",
            "skill_points vitality",
            [66, 30],
        ),
        ("species=human&talent=grizzled&level=7", "wounds", [17]),
        ("species=human&talent=crusading&specialty=cavalier", "melee_damage melee_attack will", [1, -1, 2]),
        ("class=scout&level=11", "defense initiative melee_attack fortitude will", [20, 9, 7, 6, 2]),
        ("class=soldier", "lifestyle", [0]),
        ("wis=14&cha=12&class=mage&wis_impaired=2", "spells_known spell_dc", [12, 11]),
    ],
)
def test_stats(link, keys, expected):
    assert stats(link, keys) == expected


@pytest.mark.parametrize(
    ("link", "expected", "open_picks"),
    [
        ("species=saurian&species_pick=str&species_pick=wis", [10, 10, 8, 8, 6, 8], 0),
        ("species=saurian&species_pick=&species_pick=wis", [8, 10, 8, 8, 6, 8], 1),
        ("specialty=fighter", [8] * 6, 1),
        ("specialty=fighter&specialty_pick=con", [8, 8, 9, 8, 8, 8], 0),
        ("specialty=fighter&species=dwarf&specialty_pick=con", [9, 6, 12, 8, 8, 8], 0),
        ("specialty=fighter&str=9&str_perm=-4", [5, 8, 9, 8, 8, 8], 0),
        ("class=mage&level=11&class_pick=wis", [8, 8, 8, 8, 10, 8], 2),
        ("class=courtier&level=4&level_pick=int", [8, 8, 8, 9, 8, 9], 0),
        ("class=explorer&level=12&level_pick=str,str,str,dex", [11, 8, 11, 8, 8, 8], 0),
        ("class=lancer&level=15&str=9&level_pick=dex,cha,dex&class_pick=str", [10, 10, 8, 8, 8, 9], 1),
    ],
)
def test_gains_picks_and_ties(link, expected, open_picks):
    assert (scores(link), faults(link)) == (expected, set())
    assert sum(not pick.chosen for pick in sheet(link).picks) == open_picks


def test_what_an_origin_does_not_allow():
    assert faults("species=elf&talent=agile") == {"talent"}
    assert faults("species=drake&species_pick=wis") == {"species_pick"}
    assert faults("specialty=fighter&specialty_pick=cha") == {"specialty_pick"}
    assert faults("species=elf&species_pick=wis") == {"species_pick"}
    assert [item.text for item in sheet(f"{EXAMPLE}&species=human").to_do] == ["choose a talent"]


def test_a_score_and_a_stat_tell_their_parts():
    found = sheet("dex=14&species=human&talent=agile&class=burglar")
    assert [part[:2] for part in found.attributes["dex"].parts] == [("bought", 14), ("Agile", 2)]
    assert found.stats["defense"].reason == "10 Base + 2 Burglar + 3 Dexterity"
