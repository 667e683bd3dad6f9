import pytest

from tests.helpers import faults, scores, sheet, stats

FIGHTER = (
    "game=5e&str=15&dex=14&con=13&wis=10&cha=12&class=fighter&background=soldier&background_pick=str,str,con"
)


@pytest.mark.parametrize(
    ("link", "keys", "expected"),
    [
        (
            FIGHTER,
            "hit_points armor_class save_str save_dex proficiency skill_athletics",
            [12, 12, 5, 2, 2, 5],
        ),
        (f"{FIGHTER}&level=17&species=dwarf", "hit_points proficiency spell_dc", [157, 6, None]),
        (f"{FIGHTER}&con_impaired=4&level=2", "hit_points save_con", [16, 2]),
        (f"{FIGHTER}&skill_1=perception", "skill_perception passive_perception", [2, 12]),
        ("game=5e&class=wizard&con_perm=-7&level=3", "hit_points", [3]),
        ("game=5e&class=barbarian&dex=14&con=14", "armor_class", [14]),
        ("game=5e&class=monk&dex=14&wis=12&level=14", "armor_class save_cha", [13, 4]),
        ("game=5e&class=paladin&level=6", "save_str save_wis", [0, 3]),
        ("game=5e&class=paladin&level=5", "save_str", [-1]),
        ("game=5e&background=criminal&level=5", "initiative skill_stealth", [2, 2]),
        ("game=5e&species=goliath&str=15", "carry push long_jump high_jump speed", [450, 900, 15, 5, 35]),
        ("game=5e&class=bard&level=2", "skill_arcana initiative", [0, -1]),
        ("game=5e-2014&class=bard&level=2", "skill_arcana initiative", [0, 0]),
        ("game=5e&class=rogue&level=15", "save_wis save_cha", [4, 4]),
        ("game=5e-2014&class=rogue&level=15", "save_wis save_cha", [4, -1]),
        (
            "game=5e-2014&con=14&wis=15&species=hill-dwarf&class=cleric",
            "hit_points spell_dc spell_attack",
            [12, 13, 5],
        ),
        ("game=5e-2014&species=high-elf", "passive_perception encumbered hit_points", [11, 40, None]),
    ],
)
def test_stats(link, keys, expected):
    assert stats(link, keys) == expected


@pytest.mark.parametrize(
    ("link", "broken"),
    [
        ("game=5e&background=sage&background_pick=str", "background_pick"),
        ("game=5e&background=sage&background_pick=int,int,int", "background_pick"),
        ("game=5e&background=custom&background_pick=str,dex,con,int", "background_pick"),
        (f"{FIGHTER}&level=6&level_pick=str,str,str,str", "level_pick"),
        ("game=5e-2014&species=half-elf&species_pick=cha", "species_pick"),
        ("game=5e-2014&species=half-elf&species_pick=dex,dex", "species_pick"),
        ("game=5e&str=16", "str"),
    ],
)
def test_what_is_not_allowed(link, broken):
    assert faults(link) == {broken}


@pytest.mark.parametrize(
    ("game", "role", "picks"),
    [("5e", "wizard", 10), ("5e", "fighter", 14), ("5e", "rogue", 12), ("5e-2014", "fighter", 14)],
)
def test_increases_by_level_20(game, role, picks):
    assert len(sheet(f"game={game}&class={role}&level=20").picks) == picks


def test_a_feat_takes_the_place_of_both_increases():
    assert sheet(f"{FIGHTER}&level=4&level_pick=other").complete


def test_capstones_stop_at_their_caps():
    raised = "class=barbarian&level=20&str=15&level_pick=str,str,str,str,str,con,con,con,str"
    assert scores(f"game=5e&{raised}")[:3] == [25, 8, 15]
    assert faults(f"game=5e&{raised}") == set()
    assert scores("game=5e-2014&class=barbarian&level=20&method=array&array=22,8,8,8,8,8")[0] == 24


def test_the_suggested_array():
    action = "do=suggest"
    assert scores("game=5e&method=array&class=wizard", action) == [8, 12, 13, 15, 14, 10]
    assert scores("game=5e&method=array&class=cleric", action) == [14, 8, 13, 10, 15, 12]


def test_skill_keys_and_trained_are_one_list():
    found = sheet("game=5e&class=fighter&skill_1=History&skill_2=none&skill_5=history&trained=athletics")
    assert (found.link, found.legal) == ("game=5e&class=fighter&trained=athletics,history", True)


@pytest.mark.parametrize(
    ("at_19", "expected", "legal", "complete"),
    [
        ("dex,dex", [20, 10], True, True),  # the ordinary increase
        ("str", [21, 8], True, True),  # an Epic Boon, which may pass 20
        ("str,dex", [21, 9], False, False),  # the ordinary increase may not
        ("other", [20, 8], True, True),
        ("", [20, 8], True, False),
    ],
)
def test_level_19_is_an_epic_boon_or_the_ordinary_increase(at_19, expected, legal, complete):
    link = "game=5e&method=array&array=20,8,8,8,8,8&class=wizard&level=19&level_pick=" + "other,," * 4 + at_19
    assert (scores(link)[:2], sheet(link).legal, sheet(link).complete) == (expected, legal, complete)


def test_level_19_counts_while_earlier_picks_are_open():
    link = "game=5e&class=wizard&level=19" + "&level_pick=" * 8 + "&level_pick=dex" * 2
    assert scores(link) == [8, 10, 8, 8, 8, 8]
