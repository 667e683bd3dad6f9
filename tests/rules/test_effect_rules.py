"""Effects that hold only sometimes, or that are more than a number."""

import pytest

from rules import Refused
from tests.helpers import after, do, faults, scores, sheet, stats

FIGHTER = "game=5e&class=fighter&str=14&dex=12&wis=10"


@pytest.mark.parametrize(
    ("when", "gear", "holds"),
    [
        ("no-armor", "", True),
        ("no-armor", "armor=leather", False),
        ("in-armor", "armor=leather", True),
        ("in-armor", "shield=shield", False),
        ("no-heavy-armor", "armor=half-plate", True),
        ("no-heavy-armor", "armor=ring-mail", False),
        ("no-shield", "shield=shield", False),
        ("Without armor, No Shield", "", True),
        ("no-armor,no-shield", "shield=shield", False),
        ("not-helpless", "hit_points_lost=8", True),
        ("not-helpless", "hit_points_lost=9", False),
    ],
)
def test_an_effect_holds_under_its_conditions(when, gear, holds):
    assert stats(f"{FIGHTER}&{gear}&effect=X:initiative:2::{when}", "initiative") == [1 + 2 * holds]


def test_using_an_attribute_reaches_only_the_rolls_that_are_based_on_it():
    link = f"{FIGHTER}&temporary=Rage:damage:2::str&temporary=Rage:checks:advantage::str"
    assert stats(link, "melee_damage ranged_damage") == [2 + 2, 1]
    assert [sheet(link).stats[key].edge for key in ("skill_athletics", "skill_stealth")] == [
        "advantage",
        "normal",
    ]
    assert after(link, "do=roll-check&called=check_str", 4, 15)[1].startswith("Strength check: 17 = ")


def test_dice_are_rolled_each_time_and_stay_out_of_the_sum():
    link = f"{FIGHTER}&temporary=Bless:attacks:1d4&temporary=Bane:attacks:−2D6"
    attack = sheet(link).stats["melee_attack"]
    assert (attack.value, attack.text) == (4, "+4+1d4−2d6")
    assert after(link, "do=roll-check&called=melee_attack", 10, 3, 6, 2)[1] == (
        "Melee attack: 9 = 10 on the d20 + 2 Strength + 2 Proficiency + 3 Bless (1d4) − 8 Bane (2d6)."
    )


def test_one_advantage_cancels_any_number_of_disadvantages():
    link = f"{FIGHTER}&armor=padded&temporary=Poisoned:checks:disadvantage"
    assert after(link, "do=roll-check&called=skill_stealth", 15, 4)[1].startswith("Stealth: 5 = ")
    assert after(link, "do=roll-check&called=skill_stealth&edge=advantage", 15)[1].startswith(
        "Stealth: 16 = "
    )


@pytest.mark.parametrize(("edge", "passive"), [("advantage", 15), ("disadvantage", 5)])
def test_an_edge_moves_a_passive_score_by_5(edge, passive):
    assert stats(f"{FIGHTER}&effect=X:skill_perception:{edge}", "passive_perception") == [passive]


def test_halving_comes_after_additions_and_before_limits_and_counts_once():
    slow = "temporary=Slow:speed:half&effect=Boots:speed:5"
    assert stats(f"{FIGHTER}&{slow}", "speed") == [17]
    assert stats(f"{FIGHTER}&{slow}&effect=Wings:speed:min20", "speed") == [20]
    assert stats("game=pf1&str=18&effect=X:melee_attack:half", "melee_attack") == [2]


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("game=pf1&effect=X:will:advantage", "PF1 has no advantage"),
        ("game=5e&effect=X:speed:advantage", "not rolled on a d20"),
        ("game=5e&effect=X:armor_class:1d4", "cannot take dice"),
        ("game=5e&effect=X:str:1d4", "cannot take dice"),
        ("game=5e&effect=X:speed:5::str", "cannot depend"),
        ("game=5e&effect=X:str:2::no-armor", "holds always"),
        ("game=5e&effect=X:saves:21d4", "the maximum is 20"),
        ("game=5e&effect=X:saves:1::tuesday", "not on offer"),
        ("game=5e&own_species=Imp:saves:advantage", "only by a number"),
    ],
)
def test_a_change_that_would_do_nothing_says_why(link, cause):
    (problem,) = sheet(link).problems
    assert cause in problem.message


def test_the_form_writes_what_a_link_reads():
    rows = "target=saves&operation=-&amount=d4&when=&target=attacks&operation=advantage&amount=3&when=dex"
    saved = sheet("game=5e", f"do=save-effect&called=X&{rows}")
    assert saved.link == "game=5e&effect=X:saves:-1d4&effect=X:attacks:advantage::dex"
    assert saved.build.effects[0].in_words(saved.build.game) == (
        "All saves −1d4, All attacks with advantage using Dexterity"
    )


@pytest.mark.parametrize("game", ["pf1", "srd35"])
@pytest.mark.parametrize("order", [("Rage", "Greater rage"), ("Greater rage", "Rage")])
def test_greater_rage_replaces_rage(game, order):
    played = sheet(
        f"game={game}&class=barbarian&str=16&dex=10", *(f"do=add-effect&called={n}" for n in order)
    )
    assert stats(played.link, "melee_damage armor_class") == [3 + 3, 10 - 2]
    assert stats(sheet(played.link, "do=switch-off&called=greater rage").link, "melee_damage") == [3 + 2]


@pytest.mark.parametrize("game", ["pf1", "srd35"])
@pytest.mark.parametrize(
    ("role", "score", "spell"),
    [
        ("wizard", "int", "Fox's cunning"),
        ("cleric", "wis", "Owl's wisdom"),
        ("sorcerer", "cha", "Eagle's splendor"),
    ],
)
def test_a_spell_on_a_casting_score_raises_dcs_alone_and_ends_with_the_scene(game, role, score, spell):
    link, keys = f"game={game}&class={role}&level=8&{score}=16", "bonus_spells skill_points spell_dc"
    cast = sheet(link, f"do=add-effect&called={spell}")
    assert stats(cast.link, keys) == ["1/1/1", stats(link, "skill_points")[0], 15]
    assert stats(sheet(cast.link, "do=end-scene").link, "spell_dc") == [13]
    assert stats(f"{link}&{score}_boost=4", "bonus_spells") == ["2/1/1/1"]


def test_the_helpless_lose_dodge_bonuses_but_not_the_disabled():
    link = "game=pf1&class=fighter&dex=14&effect=Dodge:armor_class:1:dodge&hit_points_lost="
    assert stats(f"{link}10", "armor_class cmd") == [13, 14]
    assert stats(f"{link}11", "armor_class cmd") == [5, 6]


def test_2014_keeps_the_first_unarmored_defense_and_2024_the_better():
    link = "class=barbarian&level=2&multiclass=monk:2&str=13&dex=14&con=12&wis=15"
    assert [stats(f"game={game}&{link}", "armor_class") for game in ("5e-2014", "5e")] == [[13], [14]]


@pytest.mark.parametrize("game", ["pf1", "srd35"])
def test_an_effect_can_add_hit_points_for_each_level(game):
    link = f"game={game}&class=fighter&level=5&con=14&effect=Tough:hit_points_per_level:1"
    assert stats(link, "hit_points") == [44 + 5]


def test_in_full_plate_an_effect_on_a_score_is_lasting_or_refused():
    link, belt = "game=fullplate&method=buy&str=10", "called=Belt&target=str&amount=4"
    played = sheet(link, f"do=put-on&{belt}")
    assert (scores(played.link)[0], faults(played.link)) == (14, set())
    with pytest.raises(Refused, match="Choose Lasting, or aim it at Strength skills"):
        do(sheet(link), f"do=save-effect&lasts=scene&{belt}")
