"""Armor without training, loads, and skills across classes. Values are worked from the games' texts."""

import pytest

from rules.sheet.checks import checks
from tests.helpers import faults, sheet, stats


def hampered(link):
    return {key for key, stat in checks(sheet(link)).items() if stat.edge == "disadvantage"}


OF_STRENGTH_AND_DEXTERITY = {
    *("check_str", "check_dex", "save_str", "save_dex", "initiative", "melee_attack", "ranged_attack"),
    *("skill_athletics", "skill_acrobatics", "skill_sleight_of_hand", "skill_stealth"),
}


@pytest.mark.parametrize(
    ("link", "is_hampered"),
    [
        ("game=5e&class=wizard&armor=leather", True),
        ("game=5e&class=wizard&armor=leather&armor_training=Medium armor", False),
        ("game=5e&class=rogue&armor=hide&armor_training=light", True),
        ("game=5e&armor=leather", False),
        ("game=5e&class=wizard&shield=shield", False),
        ("game=5e-2014&class=wizard&shield=shield", True),
        ("game=5e-2014&class=wizard&shield=shield&armor_training=shield", False),
        ("game=5e&class=wizard&level=2&multiclass=fighter:2&armor=breastplate", False),
        ("game=5e&class=wizard&level=2&multiclass=fighter:2&armor=own&armor_weight=heavy", True),
    ],
)
def test_5e_armor_without_training_gives_disadvantage(link, is_hampered):
    assert hampered(link) == (OF_STRENGTH_AND_DEXTERITY if is_hampered else set())
    assert any("cannot cast" in remark.message for remark in sheet(link).remarks) == is_hampered


def test_a_shield_without_training_adds_nothing_only_in_2024():
    link = "class=wizard&dex=14&shield=shield&shield_bonus=1"
    assert [stats(f"game={game}&{link}", "armor_class") for game in ("5e", "5e-2014")] == [[12], [15]]


TENS = "str=14&dex=10&class="


@pytest.mark.parametrize(
    ("link", "penalty"),
    [
        (f"game=srd35&{TENS}wizard&armor=chain-shirt&shield=heavy", 2 + 2),
        (f"game=srd35&{TENS}wizard&armor=chain-shirt&armor_bonus=1", 1),
        (f"game=srd35&{TENS}wizard&armor=chain-shirt&shield=heavy&armor_training=light", 2),
        (f"game=srd35&{TENS}cleric&armor=banded-mail", 0),
        (f"game=pf1&{TENS}cleric&armor=banded-mail", 6),
        (f"game=srd35&{TENS}ranger&armor=hide", 3),
        (f"game=pf1&{TENS}ranger&armor=hide", 0),
        (f"game=pf1&{TENS}paladin&shield=tower", 10),
        (f"game=pf1&{TENS}paladin&shield=tower&armor_training=Tower shield", 0),
        (f"game=pf1&{TENS}fighter&shield=tower", 0),
        (f"game=pf1&{TENS}wizard&level=2&multiclass=fighter:2&armor=banded-mail", 0),
        (f"game=pf1&{TENS}&armor=banded-mail", 0),
        (f"game=pf1&own_class=Knight&{TENS}knight&armor=banded-mail", 0),
    ],
)
def test_pf1_and_35_put_the_check_penalty_on_attacks_and_checks(link, penalty):
    found = sheet(link).stats
    assert (found["initiative"].value, found["skill_str"].value) == (-penalty, 2 - penalty)
    assert -sum(part.value for part in found["ranged_attack"].parts if "training" in part.label) == penalty


def test_a_skill_that_armor_hinders_anyway_takes_the_penalty_once():
    link = f"game=srd35&{TENS}wizard&armor=chain-shirt"
    assert stats(link, "skill_climb skill_swim skill_ride") == [2 - 2, 2 - 4, -2]


@pytest.mark.parametrize(
    ("link", "armor_class", "stealth", "speed"),
    [
        # Strength 7 carries 23, 46 and 70 lb, and Strength 8 has a light load of 26.
        ("str=8&armor=chain-shirt", 10 + 4 + 4, 4 - 2, 30),
        ("str=7&armor=chain-shirt", 10 + 4 + 3, 4 - 3, 20),
        ("str=7&armor=studded-leather&shield=light", 10 + 3 + 1 + 3, 4 - 3, 20),
        ("str=7&armor=chain-shirt&str_perm=-4", 10 + 4 + 1, 4 - 6, 20),  # 10, 20 and 30 lb
        ("str=7&armor=chain-shirt&str_perm=-5", 10 + 4, 4 - 6, 5),  # 20 lb at most, and it lifts 40
        ("str=7&armor=chain-shirt&str_perm=-6", 10 + 4, 4 - 6, 0),
        ("str=7&armor=chain-shirt&species=dwarf", 10 + 4 + 3, 4 - 3, 20),
        ("str=9&armor=chain-shirt&species=gnome", 10 + 4 + 4 + 1, 4 - 2 + 4, 20),  # 12½ lb of 17
    ],
)
def test_armor_alone_can_make_a_load(link, armor_class, stealth, speed):
    assert stats(f"game=pf1&class=bard&dex=18&{link}", "armor_class skill_stealth speed") == [
        armor_class,
        stealth,
        speed,
    ]


def test_a_heavy_load_takes_a_barbarians_fast_movement():
    link = "game=srd35&class=barbarian&armor=chainmail"  # 40 lb; Strength 6 carries 20, 40 and 60
    assert [stats(f"{link}&str_impaired={lost}", "speed") for lost in (2, 3)] == [[30], [20]]


def test_the_disabled_move_at_half_of_their_speed_in_armor():
    assert stats("game=pf1&class=fighter&str=16&armor=full-plate&hit_points_lost=10", "speed") == [10]


ROGUE = "game=srd35&int=10&class=rogue&level=5&multiclass=fighter:2,3,4,5"  # 32 points, and then 2 a level


@pytest.mark.parametrize(
    ("ranks", "spent"),
    [
        ("tumble:4,hide:4,spot:4,listen:4,search:4,bluff:4,balance:4,appraise:4,ride:8", 40),
        ("tumble:8", 4 + 2 * 4),  # a skill had 4 ranks at most while the Rogue's points lasted
        ("climb:8", 8),  # both classes have it
        ("tumble:4,hide:4,spot:4,listen:4,search:4,bluff:4,balance:4,appraise:4,climb:4,jump:4", 40),
        ("spellcraft:2", 4),
    ],
)
def test_in_35_each_level_buys_at_its_own_classs_rates(ranks, spent):
    link = f"{ROGUE}&ranks={ranks}"
    assert (sheet(link).training.allowances[0].used, faults(link)) == (spent, set())


@pytest.mark.parametrize(
    ("who", "knowledge", "any_skill"),
    [("bard&level=9", True, False), ("bard&level=10", True, True), ("wizard&level=10", False, False)],
)
def test_a_pf1_bard_uses_skills_untrained(who, knowledge, any_skill):
    rolled = checks(sheet(f"game=pf1&class={who}"))
    assert ("skill_knowledge_planes" in rolled, "skill_spellcraft" in rolled) == (knowledge, any_skill)


@pytest.mark.parametrize(
    ("link", "unspent"),
    [
        ("game=pf1&class=fighter&ranks=climb:1", ["spend 1 skill point"]),
        ("game=pf1&class=fighter&ranks=climb:1,swim:1", []),
        ("game=srd35&class=fighter&int=10", ["spend 8 skill points"]),
        ("class=soldier&int=10", ["spend 16 skill points"]),
        ("game=5e&class=rogue&trained=stealth", ["choose 3 skills", "take expertise in 2 skills"]),
        ("game=5e&background=soldier", []),
    ],
)
def test_unspent_skills_are_told_but_do_not_decide_complete(link, unspent):
    found = sheet(f"{link}&method=typed&str=10&dex=10&con=10&int=10&wis=10&cha=10")
    assert (found.unspent, found.complete) == (unspent, True)


@pytest.mark.parametrize(
    ("strength", "expected"),
    [
        (16, [8, 0, 25]),  # 58 lb is light: 10 + 0 class − 1 Dexterity − 3 armor + 2 shield
        (8, [6, -6, 13]),  # heavy: −2, and half of 25 ft, rounded up
        (2, [3, -12, 0]),
    ],
)
def test_fantasy_armor_and_shield_are_a_load(strength, expected):
    link = f"method=typed&class=mage&str={strength}&dex=8&armor=moderate-platemail&shield=metal"
    assert stats(link, "defense skill_athletics speed") == expected


def test_an_unconscious_fantasy_character_loses_the_shield_and_half_the_armor():
    link = "class=soldier&level=4&con=12&str=14&armor=moderate-platemail&shield=metal"
    fallen = sheet(link, "do=hurt&by=65").stats
    assert (stats(link, "defense damage_reduction"), fallen["defense"].value) == ([11, 6], 9)
    assert fallen["damage_reduction"].value == 4  # 5 halved and rounded up, and the Soldier's 1


@pytest.mark.parametrize("game", ["pf1", "srd35"])
def test_a_shield_takes_a_monks_fast_movement(game):
    link = f"game={game}&class=monk&level=6&str=12"
    assert stats(link, "speed") + stats(f"{link}&shield=buckler", "speed") == [50, 30]


def test_3_5_skill_points_cannot_be_saved_for_a_later_class():
    link = "game=srd35&class=rogue&level=4&multiclass=fighter:2,3,4&int=10&ranks=hide:7"
    # Three Fighter levels have 6 points, and a rank of a Rogue's skill costs them 2.
    assert (faults(link), faults(f"{link},spot:5")) == (set(), {"ranks"})


def test_a_lasting_increase_counts_towards_a_further_5e_class():
    link = "game=5e&class=wizard&level=2&str=12&int=15&multiclass=fighter:2"
    assert (faults(link), faults(f"{link}&effect=Manual:str:2")) == ({"multiclass"}, set())


@pytest.mark.parametrize(
    ("link", "speed"),
    [
        ("str=10&armor=moderate-platemail", 25),  # 50 lb, which is just light
        ("species=pech&armor=articulated-plate&shield=tower", 13),  # 27 + 12 lb against 30
        ("str=8&armor=moderate-scalemail&effect=Mule:light_load:40", 25),
        ("str=8&armor=moderate-scalemail&effect=Slow:speed:half", 6),
        ("str=8&armor=moderate-scalemail&effect=Slow:speed:-30", 3),
        ("str=8&armor=moderate-scalemail&effect=Slow:speed:half&str_impaired=6", 0),
    ],
)
def test_a_fantasy_load_meets_size_and_effects(link, speed):
    assert stats(link, "speed") == [speed]


def test_thick_hide_is_halved_as_armor_is():
    assert [stats(f"species=dwarf&con=10&wounds_lost={n}", "damage_reduction") for n in (0, 14)] == [[2], [1]]


def test_a_3_5_skill_of_a_later_class_had_half_the_limit_before_it():
    link = "game=srd35&int=10&class=rogue&level=2&multiclass=wizard:2&ranks=spellcraft:"
    assert (faults(f"{link}4"), faults(f"{link}5")) == (set(), {"ranks"})
