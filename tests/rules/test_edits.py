import pytest

from rules import edit, make_sheet, read_link, write_link
from rules.changes.level_picks import carry_picks
from tests.helpers import FACES


@pytest.mark.parametrize(
    ("link", "change", "result", "said"),
    [
        ("str=14&dex=16", "game=5e", "game=5e&str=14", "Dexterity (16)"),
        (
            "budget=40&species=dwarf&class=sage",
            "game=pf1",
            "game=pf1&species=dwarf",
            "Budget (40) and Class (Sage)",
        ),
        ("name=Ann&str=14", "game=fullplate", "game=fullplate&name=Ann", "Strength (14)"),
        ("game=fullplate&method=array", "game=5e", "game=5e&method=array", ""),
        (
            "game=fullplate&rolls=9,9,9,9,9,9",
            "method=array",
            "game=fullplate&method=array&scope=traditional",
            "the rolls",
        ),
        ("game=5e&method=array", "method=buy", "game=5e&str=15&dex=14&con=13&int=12&wis=10", ""),
        ("", "method=array", "method=array&array=15,14,13,12,12,11", ""),
        (f"method=roll&rolls={FACES}", "dice=4d6kl3", "method=roll&dice=4d6kl3", "the rolls"),
        (f"method=roll&rolls={FACES}", "dice=4d6k3", f"method=roll&rolls={FACES}", ""),
        (f"method=roll&rolls={FACES}", "dice=4d", f"method=roll&dice=4d&rolls={FACES}", ""),
        ("species=human&talent=gifted&talent_pick=str", "species=elf", "species=elf", "Talent (Gifted)"),
        ("species=drake&species_pick=str", "species=unborn", "species=unborn", "Species increase (Strength)"),
        ("level=8&level_pick=str&level_pick=dex", "level=1", "level_pick=str&level_pick=dex", ""),
        ("level=8", "level_pick.1=dex", "level=8&level_pick=&level_pick=dex", ""),
        (
            "game=5e&method=array",
            "deal=0,4,3,2,1,5",
            "game=5e&method=array&str=8&dex=14&con=13&int=12&wis=10&cha=15",
            "",
        ),
        (f"method=roll&rolls={FACES}", "rolls=12", "method=roll&rolls=12", "replaces the rolled set"),
        (
            "method=roll&rolls=9,10,11,12,13,14&str=14&dex=13&con=12&int=11&wis=10&cha=9",
            "rolls=9,10,11,12,13,17",
            "method=roll&rolls=9,10,11,12,13,17&str=17&dex=13&con=12&int=11&wis=10&cha=9",
            "",
        ),
        (
            "method=roll&rolls=9,10,11,12,13,14&str=14&dex=13&con=12&int=11&wis=10&cha=9",
            "rolls=3,4,5,6,7,8",
            "method=roll&rolls=3,4,5,6,7,8",
            "the chosen scores",
        ),
        (
            "game=fullplate&method=array&scope=epic&array=traditional&str=8&dex=15&con=13&int=12&wis=12&cha=18",
            "array=heroic",
            "game=fullplate&method=array&scope=epic&array=heroic&str=8&dex=16&con=14&int=10&wis=12&cha=18",
            "",
        ),
        ("str=abc&dex=12", "str=10", "str=10&dex=12", ""),
        ("class=mage&level=2&class_pick=wis", "class=sage", "class=sage&level=2", "Class increase (Wisdom)"),
        ("class=mage&class_pick=wis", "game=5e", "game=5e", "Class increase (Wisdom)"),
        ("game=pf1&budget=20", "game=fullplate", "game=fullplate", "Budget (20)"),
        ("game=pf1&costs=8:0,9:1", "game=5e", "game=5e", "Price list (8:0,9:1)"),
        ("game=5e&budget=32&costs=8:0,9:1", "game=5e-2014", "game=5e-2014&budget=32&costs=8:0,9:1", ""),
        ("game=pf2&budget=20&str=8", "game=pf1", "game=pf1&budget=20&str=8", ""),
        ("game=pf1&dice=2d6%2B6&min_total=70", "game=5e", "game=5e&dice=2d6%2B6&min_total=70", ""),
    ],
)
def test_a_change_keeps_what_applies_and_says_what_it_dropped(link, change, result, said):
    build, note = edit(read_link(link), *change.split("="))
    assert write_link(build) == result
    assert said in note if said else not note


FIGHTER = "game=5e&class=fighter&level=8&level_pick=str,str,dex,dex,con,con"
HEROIC = "game=fullplate&scope=heroic"


@pytest.mark.parametrize(
    ("link", "change", "picks", "lost"),
    [
        (FIGHTER, "class=paladin", "str,str,con,con", "level 6 (Dexterity, Dexterity)"),
        (f"{FIGHTER},wis", "class=rogue", "str,str,con,con,,,wis", "level 6 (Dexterity, Dexterity)"),
        ("game=5e&level_pick=other,,con,wis", "class=fighter", "other,,,,con,wis", ""),
        (FIGHTER, "game=5e-2014", "str,str,dex,dex,con,con", ""),
        (FIGHTER, "game=pf1", "str,con", "level 4 (Strength), level 6 (Dexterity, Dexterity) and level 8"),
        ("level=20&level_pick=str,dex,,,cha", "game=5e", "str,,dex", "level 20 (Charisma)"),
        (f"{HEROIC}&level=8&level_pick=other,dex", "scope=epic", "other,dex", ""),
        (f"{HEROIC}&level=8&level_pick=other,dex", "game=5e", ",,dex", "level 4 (3 Bonus Points instead)"),
        (f"{HEROIC}&level_pick=str", "scope=traditional", "", "level 4 (Strength)"),
        ("level_pick=,,,,,wis", "game=5e", "", "no level (Wisdom)"),
        (FIGHTER, "class=figter", "str,str,dex,dex,con,con", ""),
        (FIGHTER.replace("fighter", "figter"), "class=fighter", "str,str,dex,dex,con,con", ""),
        # One pick over a cap is flagged, and takes no other with it.
        ("game=pf1&method=array&array=20,9,9,9,9,9&level=8&level_pick=str,dex", "game=5e", "str,,dex", ""),
    ],
)
def test_a_pick_stays_with_its_level(link, change, picks, lost):
    build, note = edit(read_link(link), *change.split("="))
    assert ",".join(build.picks.get("level_pick", ())) == picks
    assert lost in note if lost else "picked" not in note
    assert read_link(write_link(build)) == build


def test_picks_are_carried_between_two_builds():
    paladin = read_link(FIGHTER.replace("fighter", "paladin"))
    assert carry_picks(read_link(FIGHTER), paladin).build.picks == {
        "level_pick": ("str", "str", "con", "con")
    }


@pytest.mark.parametrize(
    ("link", "changes", "scores", "said"),
    [
        ("str=14", ["costs=8:-2,10:0,14:5"], [14, 8, 8, 8, 8, 8], ""),
        ("str=10", ["costs=8:-2,10:0"], [10, 8, 8, 8, 8, 8], ""),
        ("", ["costs=8:-2,10:0"], [10] * 6, ""),
        (
            "str=14&dex=14&con=14&int=9",
            ["costs=10:0,14:5"],
            [14, 14, 14, 9, 10, 10],
            "8 has no price now, so Wisdom and Charisma moved to 10.",
        ),
        ("costs=8:-2,10:0&str=8", ["costs=8:-2,10", "costs=8:-1,10:0"], [8, 10, 10, 10, 10, 10], ""),
        ("str=14", ["game=pf1"], [14, 8, 8, 8, 8, 8], ""),
        ("game=pf1&str=8", ["game=5e"], [8, 10, 10, 10, 10, 10], ""),
        ("game=fullplate&method=buy&str=14", ["game=5e"], [14, 8, 8, 8, 8, 8], "Charisma moved to 8."),
    ],
)
def test_new_prices_keep_the_scores_or_say_which_moved(link, changes, scores, said):
    for change in changes:
        build, note = edit(read_link(link), *change.split("="))
        link = write_link(build)
    assert [attribute.base for attribute in make_sheet(read_link(link)).attributes.values()] == scores
    assert said in note if said else not note


def test_a_new_game_keeps_the_skills_and_effects_that_it_has():
    link = "game=pf1&ranks=climb:1,perception:1&effect=Belt:str:2&temporary=Guard:cmd:2&temporary=Prone"
    build, note = edit(read_link(f"{link}&ends_with_scene=Guard"), "game", "srd35")
    assert write_link(build) == "game=srd35&ranks=climb:1&effect=Belt:str:2&temporary=Prone"
    assert note == "That leaves no place for Guard and Perception."
