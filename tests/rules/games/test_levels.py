"""Hit dice, further classes, feats, and characters that are typed in."""

from random import Random

import pytest

from rules import Refused, edit, make_sheet, read_link, write_link
from tests.helpers import after, do, faults, scores, sheet, stats

TYPED = "game=5e&method=typed&str=16&dex=12&con=14&int=8&wis=10&cha=10&class=fighter&species=dwarf&level=5"


@pytest.mark.parametrize(
    ("link", "keys", "values"),
    [
        ("game=5e&class=fighter&level=4&con=10&hp_rolls=4,,9,10", "hit_points", [29]),
        ("game=5e&class=wizard&level=3&con=8&con_perm=-2&hp_rolls=1,1", "hit_points", [6]),
        ("game=pf1&class=fighter&level=3&favored_hp=2", "hit_points", [24]),
        (
            "game=pf1&class=fighter&level=4&multiclass=cleric:3,4",
            "hit_points base_attack fortitude will",
            [26, 3, 6, 3],
        ),
        ("game=pf1&class=monk&level=5&multiclass=fighter:5", "cmb cmd speed", [5, 15, 40]),
        ("game=srd35&class=rogue&level=3&int=10&multiclass=fighter:2-3", "skill_points", [36]),
        ("game=5e&class=wizard&level=5&int=15&wis=13&multiclass=cleric:5", "spell_dc spell_dc_wis", [13, 12]),
        ("game=5e&class=monk&level=2&dex=14&wis=15&con=13&multiclass=barbarian:2", "armor_class", [14]),
        ("game=5e&class=fighter&level=6&str=10&multiclass=paladin:2,3,4,5,6", "save_str save_wis", [3, -1]),
        # A d10, four more at 6, and Toughness +3 at each.
        ("game=fullplate&method=buy&con=17&hit_die=10&level=5", "hit_points health", [49, 15]),
        # Min HP 2 is doubled in a Heroic game.
        ("game=fullplate&method=buy&con=17&scope=heroic&level=2&hp_rolls=1", "hit_points", [18]),
        # After level 10 a d8 gives 2, and Toughness counts only against.
        ("game=fullplate&method=buy&con=16&level=12", "hit_points", [77]),
        ("game=fullplate&method=buy&con=5&level=12", "hit_points", [45]),
    ],
)
def test_levels_add_up(link, keys, values):
    assert stats(link, keys) == values


def test_5e_increases_come_by_class_level():
    found = sheet("game=5e&class=fighter&level=9&str=13&multiclass=rogue:2,3")
    assert sorted({pick.gain.level for pick in found.picks}) == [6, 8]


@pytest.mark.parametrize(
    ("link", "problems"),
    [
        ("game=5e&class=fighter&level=2&dex=13&int=13&multiclass=wizard:2", set()),
        ("game=5e&class=fighter&level=2&dex=13&int=12&multiclass=wizard:2", {"multiclass"}),
        ("game=5e&class=paladin&level=2&str=13&int=13&multiclass=wizard:2", {"multiclass"}),
        ("game=5e&class=paladin&level=1&multiclass=wizard:2", set()),
        ("game=5e&level=2&multiclass=wizard:2", {"multiclass"}),
        ("game=5e&class=wizard&level=2&hp_rolls=7", {"hp_rolls"}),
        ("game=pf1&class=fighter&level=2&favored_hp=2&favored_ranks=1", {"favored_hp"}),
        ("class=mage&level=2&multiclass=sage:2", {"multiclass"}),
        ("game=5e&class=wizard&multiclass=cleric:1", {"multiclass"}),
        ("game=5e&class=wizard&multiclass=cleric:2&multiclass=bard:2", {"multiclass"}),
    ],
)
def test_what_levels_may_not_be(link, problems):
    assert faults(link) == problems


def test_rolling_fills_only_the_blank_hit_dice():
    start = sheet("game=5e&class=wizard&level=4&multiclass=barbarian:4&hp_rolls=3")
    rolls = [do(start, "do=roll-hit-dice", Random(seed)).build.hp_rolls for seed in range(200)]
    assert [{each[level] for each in rolls} for level in (2, 3, 4)] == [
        {3},
        set(range(1, 7)),
        set(range(1, 13)),
    ]
    with pytest.raises(Refused):
        sheet(write_link(start.build), "do=roll-hit-dice", "do=roll-hit-dice")


def test_a_feat_has_a_name_and_needs_no_increase():
    found = sheet("game=5e&class=monk&level=4&level_pick=other&feat=4:Alert")
    assert (found.feats, found.choice_open) == ({4: "Alert"}, False)


def test_a_typed_maximum_still_moves_with_constitution_and_levels():
    build = edit(read_link(TYPED), "max_hp", "52").build
    assert make_sheet(build).stats["hit_points"].value == 52
    assert stats(f"{write_link(build)}&effect=Amulet:con:min19", "hit_points") == [62]
    # 6 for the die, 2 for Constitution and 1 for a dwarf.
    assert sheet(write_link(build), "do=level-up").stats["hit_points"].value == 61


def test_switching_to_typed_scores_changes_no_figure():
    before = sheet("game=pf1&str=16&species=dwarf&age=old&class=monk&level=8&level_pick=str,wis&wis_perm=2")
    after = make_sheet(edit(before.build, "method", "typed").build)
    assert (after.complete, scores(after.link)) == (True, [14, 7, 9, 12, 17, 10])
    assert {key: stat.value for key, stat in after.stats.items()} == {
        key: stat.value for key, stat in before.stats.items()
    }


def test_a_roll_that_is_too_high_for_a_new_class_is_made_again():
    played, _ = after("game=5e&class=wizard&level=3&hp_rolls=12,5", "do=roll-hit-dice", 2)
    assert played.build.hp_rolls == {2: 2, 3: 5}
