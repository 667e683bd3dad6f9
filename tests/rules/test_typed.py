"""Characters who are typed in, as they gain levels, and picks as classes change."""

import pytest

from rules import Refused
from rules.changes.retyping import present_maximum
from tests.helpers import edited, scores, sheet

SIX = "method=typed&str=17&dex=10&con=14&int=10&wis=10&cha=10"
FIGHTER = f"game=5e&{SIX}&class=fighter"
UP = "do=level-up"


def hit_points(found):
    return found.stats["hit_points"].value


def test_typed_values_follow_level_until_a_level_is_gained():
    typed = edited(sheet(FIGHTER), "max_hp=62", "level=7")
    assert (hit_points(typed), typed.complete) == (62, True)
    gained = sheet(typed.link, UP)
    assert (hit_points(gained), gained.build.typed_level, gained.complete) == (62 + 6 + 2, 7, False)
    assert hit_points(edited(gained, "level=9")) == 62 + 2 * 8


@pytest.mark.parametrize(
    ("link", "picks"),
    [
        (f"{FIGHTER}&level=3", 2),
        (f"{FIGHTER}&level=4", 0),
        (f"game=pf1&{SIX}&species=human&age=old&level=7", 1),
        (f"game=fullplate&scope=heroic&{SIX}&species=custom&level=3", 1),
        (f"{SIX}&species=dwarf&level=11", 1),
    ],
)
def test_a_new_level_gives_its_own_picks_and_nothing_from_before(link, picks):
    gained = sheet(link, UP)
    assert (len(gained.picks), scores(gained.link)) == (picks, [17, 10, 14, 10, 10, 10])


def test_a_typed_captain_gets_the_classs_later_gains():
    assert scores(f"{SIX}&class=captain&typed_level=5&level=13")[5] == 10 + 2  # at 9 and 13, and not at 5


def test_constitution_reaches_every_level_whether_it_is_picked_or_typed_again():
    gained = sheet(f"{FIGHTER}&level=7&max_hp=62", UP)
    assert hit_points(edited(gained, "level_pick.4=con", "level_pick.5=con")) == 70 + 8
    assert hit_points(edited(gained, "con=", "con=1", "con=16")) == 70 + 8
    assert hit_points(edited(gained, "con=16", "max_hp=80")) == 80
    assert hit_points(sheet(edited(gained, "con=16", "max_hp=80").link, UP)) == 80 + 6 + 3


def test_a_maximum_that_is_typed_before_constitution_stays():
    assert hit_points(edited(sheet(f"{FIGHTER}&level=7"), "max_hp=62", "con=16")) == 62


def test_level_20_is_the_last():
    assert sheet("level=19", UP).link == "level=20"
    with pytest.raises(Refused, match="highest"):
        sheet("level=20", UP)


@pytest.mark.parametrize(
    "link",
    [
        "game=5e&str=15&con=14&background=soldier&class=fighter&level=4"
        "&background_pick=str&background_pick=str&background_pick=con&level_pick=str&level_pick=con",
        "game=pf1&str=16&species=dwarf&class=monk&age=old&level=4&level_pick=str",
        "str=13&dex=15&con=11&int=12&wis=12&cha=14&species=dwarf&class=explorer&level=9",
    ],
)
def test_typed_in_and_back_counts_each_increase_once(link):
    bought = sheet(link)
    assert edited(bought, "method=typed", "name=Ann", "method=buy", "name=").link == bought.link


def test_typed_feats_and_later_ones_are_listed_together():
    link = f"{FIGHTER}&typed_level=4&level=6&feat=4:Alert&feat=6:Tough&feat=8:Lucky&level_pick=,,other"
    assert sheet(link).feats == {4: "Alert", 6: "Tough"}


EIGHTH = "game=5e&str=14&wis=13&class=fighter&level=8&level_pick=str,str,other,,con,con&feat=6:Alert"


def test_picks_and_feats_move_with_their_class_levels():
    mixed = edited(sheet(EIGHTH), "multiclass.2=cleric")  # Fighter 7, whose levels 4 and 6 are now 5 and 7
    assert (scores(mixed.link)[:3], mixed.feats) == ([16, 8, 8], {7: "Alert"})
    assert scores(edited(mixed, "level=9").link)[:3] == [16, 8, 10]
    assert edited(mixed, "multiclass.2=").link == sheet(EIGHTH).link


def test_in_pf1_picks_stay_with_the_character_level():
    link = "game=pf1&class=fighter&level=8&level_pick=str,con"
    assert scores(edited(sheet(link), "multiclass.2=cleric").link)[:3] == [11, 10, 11]


def _maximum(found):
    return found.stats["hit_points"].value


@pytest.mark.parametrize("favored", [3, 7])
def test_a_favored_class_bonus_of_a_later_level_is_added(favored):
    link = f"game=pf1&method=typed&class=fighter&level=7&con=14&max_hp=62&favored_hp={favored}"
    assert _maximum(edited(sheet(link, "do=level-up"), f"favored_hp={favored + 1}")) == 62 + 6 + 2 + 1


def test_below_the_typed_level_hit_points_are_counted_down():
    link = "game=pf1&method=typed&class=wizard&con=12&max_hp=19&typed_level=5&level="
    assert [_maximum(sheet(f"{link}{level}")) for level in (3, 4, 5, 6)] == [9, 14, 19, 24]


@pytest.mark.parametrize("typed", [50, 59])
def test_after_a_level_the_field_holds_the_present_maximum(typed):
    risen = sheet("game=5e&method=typed&class=fighter&level=7&con=14&max_hp=50", "do=level-up")
    assert (present_maximum(risen.build), _maximum(edited(risen, f"max_hp={typed}"))) == (58, typed)


@pytest.mark.parametrize(
    ("edits", "maximum"),
    [
        (["max_hp=60", "typed_level=4"], 60),
        (["con=16", "level=5"], 55),
        (["level=4", "con=16"], 46),
        (["max_hp=58", "con=16"], 64),
    ],
)
def test_the_field_and_the_sheet_agree_after_a_level(edits, maximum):
    risen = sheet("game=pf1&method=typed&con=14&class=fighter&level=5&max_hp=50", "do=level-up")
    found = edited(risen, *edits)
    assert (present_maximum(found.build), _maximum(found)) == (maximum, maximum)


def test_counting_down_leaves_a_hit_point_for_each_level():
    assert _maximum(sheet("game=5e&method=typed&con=15&class=fighter&typed_level=3&max_hp=5&level=2")) == 2
