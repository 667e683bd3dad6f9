import pytest

from rules import read_link, write_link
from tests.helpers import scores


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("game=Fantasy&STR=%2B13&dex=+15+&con=&utm_source=chat", "str=13&dex=15"),
        ("https://example.org/sheet?cha=14&str=8&budget=36&level=1", "cha=14"),
        ("game=Full+Plate&method=Preset&array=Heroic", "game=fullplate&method=array&scope=heroic"),
        ("game=fullplate&method=array", "game=fullplate&method=array&scope=traditional"),
        ("game=fullplate&dice=Strong&order=Natural", "game=fullplate&dice=4d6kh3&order=natural"),
        ("game=5E+(2014)&species=Hill+Dwarf", "game=5e-2014&species=hill-dwarf"),
        ("game=3.5&budget=high-powered", "game=srd35&budget=32"),
        ("specialty=Shield+Bearer&species=none&age=adult", "specialty=shield-bearer"),
        ("str_perm=%E2%88%922&dex_boost=0", "str_perm=-2"),
        ("method=array&array=15;+14+14,12/10,8,", "method=array&array=15,14,14,12,10,8"),
        ("costs=9:+1;+8=0+7:%E2%88%921", "costs=7:-1,8:0,9:1"),
        ("game=fullplate&order=natural&rolls=,,6+-+5+-+4,,,", "game=fullplate&order=natural&rolls=,,6-5-4"),
        ("level_pick=Strength,,WIS,&level=4", "level=4&level_pick=str&level_pick=&level_pick=wis"),
        ("game=fullplate&rolls=6+5+4,+3+3+1,6+6+6", "game=fullplate&rolls=6-5-4,3-3-1,6-6-6"),
        ("game=fullplate&rolls=6%2B5%2B4", "game=fullplate&rolls=6-5-4"),
        ("game=5e-2024", "game=5e"),
        ("game=pf1&budget=high&dice=4d6+drop+lowest", "game=pf1&budget=20"),
        ("str=12&str=12", "str=12"),
        ("game=5e&method=array&str=15&wis=10", "game=5e&method=array"),
        ("name=Zo%C3%AB+%26+%E9%BE%8D%3F", "name=Zo%C3%AB+%26+%E9%BE%8D%3F"),
    ],
)
def test_one_character_has_one_link(typed, clean):
    assert write_link(read_link(typed)) == clean


@pytest.mark.parametrize(
    ("link", "key", "cause"),
    [
        ("str=abc", "str", "not a whole number"),
        ("str=1234567", "str", "six digits"),
        ("str=12&str=14", "str", "both “12” and “14”"),
        ("species=elff", "species", "Did you mean Elf?"),
        ("game=fullplate&class=mage", "class", "Full Plate does not have this"),
        ("game=fullplate&rolls=6+5+4,3+3+6", "rolls", "faces or totals"),
        ("level_pick=feat", "level_pick", "or other"),
        ("level=21", "level", "the maximum is 20"),
        ("dex_impaired=-1", "dex_impaired", "the minimum is 0"),
        ("method=array&array=15,14,13,12,10", "array", "has 5"),
        ("costs=8:0,8:1", "costs", "two prices for 8"),
        ("costs=8:0,9", "costs", "not a score and its price"),
        ("budget=5&costs=8:1,9:2", "budget", "cost 6"),
        ("dice=3d6&min_total=109", "min_total", "108 at most"),
        ("dice=3d6&min_total=90", "min_total", "one set in 1,000"),
        ("game=srd35&dice=2d6", "dice", "low set"),
        ("dice=100d6kh3&count=7", "count", "600 dice"),
        ("method=roll&rolls=9,9,9,9,9,9,9", "rolls", "7 are given"),
        ("name=" + "x" * 101, "name", "100 characters"),
    ],
)
def test_what_cannot_be_read_is_named_and_kept(link, key, cause):
    build = read_link(f"{link}&cha_boost=2")
    assert cause in build.unread[key].message
    assert build.boost == {"cha": 2}
    assert read_link(write_link(build)).unread == build.unread


def test_equal_scores_keep_their_places_in_a_written_link():
    link = "method=roll&rolls=12,15,12,8,9,10&str=12&dex=15&con=8&int=12"
    assert scores(write_link(read_link(link))) == [12, 15, 8, 12, 9, 10]
