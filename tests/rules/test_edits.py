import pytest

from rules import edit, read_link, write_link
from tests.helpers import FACES


@pytest.mark.parametrize(
    ("link", "change", "result", "said"),
    [
        ("str=14&dex=16", "game=5e", "game=5e&str=14", "Dexterity (16)"),
        (
            "budget=40&species=dwarf&class=sage",
            "game=pf1",
            "game=pf1&budget=40&species=dwarf",
            "Class (Sage)",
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
        ("species=drake&species_pick=str", "species=unborn", "species=unborn", ""),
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
    ],
)
def test_a_change_keeps_what_applies_and_says_what_it_dropped(link, change, result, said):
    build, note = edit(read_link(link), *change.split("="))
    assert write_link(build) == result
    assert said in note if said else not note
