import pytest

from rules import edit, read_link
from tests.helpers import sheet, stats


@pytest.mark.parametrize(
    ("link", "keys", "values"),
    [
        ("game=5e&dex=15&dex_perm=3&armor=studded-leather", "armor_class", [16]),
        ("game=5e&dex=15&dex_perm=3&armor=half-plate&armor_bonus=1", "armor_class", [18]),
        ("game=5e&dex=8&armor=breastplate", "armor_class", [13]),
        ("game=5e&dex=8&str=13&armor=chain-mail", "armor_class speed", [16, 30]),
        ("game=5e&str=13&str_impaired=1&armor=chain-mail", "speed", [20]),
        ("game=5e-2014&species=dwarf&armor=plate", "speed", [25]),
        ("game=5e&species=dwarf&armor=plate", "speed", [20]),
        (
            "game=5e&class=monk&level=2&dex=14&wis=14&shield=shield&armor_training=shields",
            "armor_class speed",
            [14, 30],
        ),
        ("game=5e&class=barbarian&level=5&str=15&con=15&armor=splint", "armor_class speed", [17, 30]),
        ("game=5e&class=barbarian&level=5&dex=10&con=15&armor=leather", "armor_class speed", [11, 40]),
        (
            "game=5e&dex=15&armor=own&armor_ac=15&armor_weight=medium&armor_strength=13",
            "armor_class speed",
            [17, 20],
        ),
        (
            "game=pf1&dex=18&armor=full-plate&shield=heavy",
            "armor_class touch_ac cmd skill_climb speed",
            [22, 11, 14, -8, 20],
        ),
        ("game=pf1&dex=7&armor=half-plate", "armor_class", [16]),
        (
            "game=pf1&class=fighter&level=7&str=13&dex=18&armor=full-plate&armor_bonus=1",
            "armor_class skill_climb speed",
            [23, -2, 30],
        ),
        ("game=pf1&class=fighter&level=3&armor=full-plate", "speed", [20]),
        ("game=pf1&dex=18&shield=tower", "armor_class melee_attack skill_swim", [16, -2, -10]),
        ("game=pf1&class=barbarian&armor=hide", "speed", [30]),
        ("game=pf1&class=barbarian&armor=splint-mail", "speed", [20]),
        ("game=pf1&species=gnome&armor=hide", "speed", [15]),
        ("game=pf1&species=dwarf&armor=full-plate", "speed", [20]),
        ("game=pf1&class=monk&level=4&wis=14&armor=padded", "armor_class cmd speed", [11, 13, 30]),
        ("game=srd35&str=10&dex=10&armor=chainmail", "armor_class skill_swim skill_jump", [15, -10, -11]),
        (
            "game=pf1&dex=18&armor=own&armor_ac=6&armor_dex=0&armor_penalty=-2",
            "armor_class skill_ride",
            [16, 2],
        ),
        (
            "str=14&dex=10&con=10&armor=moderate-platemail",
            "defense reflex damage_reduction skill_resolve speed",
            [7, -3, 5, -3, 25],
        ),
        ("str=14&dex=10&specialty=fighter&armor=moderate-chainmail&shield=metal", "defense speed", [12, 30]),
        ("dex=10&class=soldier&level=4&armor=partial-leather", "defense damage_reduction", [12, 2]),
        ("species=dwarf&armor=partial-leather", "damage_reduction speed", [2, 20]),
        ("game=fullplate&armor=own&armor_ac=5&shield=own&shield_ac=1&shield_bonus=1", "armor_class", [7]),
    ],
)
def test_what_armor_does(link, keys, values):
    assert stats(link, keys) == values


@pytest.mark.parametrize(
    "typed", ["Studded Leather", "studded leather armor", "STUDDED_LEATHER", "Studded-leather Armour"]
)
def test_armor_as_people_name_it(typed):
    assert read_link(f"game=5e&armor={typed}&shield=Shield") == read_link(
        "game=5e&armor=studded-leather&shield=shield"
    )


def test_a_shield_by_its_whole_name():
    assert read_link("game=pf1&shield=Heavy shield").gear.shield.kind == "heavy"


def test_armor_without_training_is_remarked_on_and_legal():
    found = sheet("game=5e&class=wizard&armor=plate")
    assert (found.legal, [remark.field for remark in found.remarks]) == (True, ["armor"])


def test_taking_off_ones_own_armor_says_what_goes_with_it():
    build, note = edit(read_link("game=5e&armor=own&armor_ac=15"), "armor", "hide")
    assert (build.gear.armor.ac, "15" in note) == (0, True)
