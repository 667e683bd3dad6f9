import pytest

from tests.helpers import faults, scores, sheet, stats

BUY = "game=fullplate&method=buy"
HEROIC = "game=fullplate&method=array&array=heroic"


def test_the_skill_modifier_at_every_score():
    found = [sheet(f"{BUY}&str_perm={score - 3}").attributes["str"].modifier for score in range(26)]
    assert found == [None, -5, -5, -5, -4, -3, -2, -1, -1, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 5, 5, 6, 6, 7, 7, 8]


@pytest.mark.parametrize(
    ("link", "keys", "expected"),
    [
        (
            "str=18",
            "melee_attack melee_damage weight_allowance max_press open_doors might",
            [1, 2, 135, 255, 11, 16],
        ),
        ("str=5", "melee_attack melee_damage weight_allowance", [-2, -1, 10]),
        ("str=18&str_perm=2", "open_doors giant_equivalent", ["17(10)", "Stone"]),
        ("dex=17", "agility ranged_attack reflex speed", [2, 2, 3, "−1/0"]),
        (
            "con=16",
            "health min_hp system_shock resurrection_survival vitality recovery",
            [2, 1, 100, 96, 8, 2],
        ),
        ("con=16&con_perm=-1", "health", [1]),
        ("con=17&level=5", "health toughness", [15, 3]),
        ("con=17&scope=heroic", "min_hp", [4]),
        ("con=17&scope=epic", "min_hp", ["whole die"]),
        ("con=17&level=14", "health", [30]),
        ("int=14", "skill_bonus languages_int learning_chance spell_level lore_int", [4, 2, 60, 7, 12]),
        ("wis=15", "will bonus_spell spell_failure lore_wis", [1, 2, 0, 15]),
        ("cha=16", "max_henchmen loyalty disposition presence languages_cha", [8, 4, 5, 2, 2]),
        ("str=18&exceptional=on&percentile=50", "melee_attack melee_damage", [1, 3]),
        ("str=18&exceptional=on&percentile=51", "melee_attack melee_damage", [2, 3]),
        ("str=18&exceptional=on&percentile=00", "melee_attack melee_damage", [3, 6]),
        ("str=18&percentile=00", "melee_damage", [2]),
        ("str=17&exceptional=on&percentile=00", "melee_damage", [2]),
    ],
)
def test_table_rows(link, keys, expected):
    assert stats(f"{BUY}&{link}", keys) == expected


def test_gaps_are_estimates_or_unknown_and_never_0():
    found = sheet(f"{BUY}&int=17&wis=18").stats
    cells = [
        (found[key].text, found[key].estimate) for key in ("skill_bonus", "lore_int", "will", "bonus_spell")
    ]
    assert cells == [("6", True), ("unknown", False), ("+4", False), ("4", True)]
    assert stats(f"{BUY}&wis=9", "lore_wis") == [None]


def test_an_18_has_a_percentile_to_roll_only_under_the_option():
    assert sheet(HEROIC).complete
    assert not sheet(f"{HEROIC}&exceptional=on").complete
    assert sheet(f"{HEROIC}&exceptional=on", "do=roll-percentile").complete


@pytest.mark.parametrize(
    ("link", "expected", "broken"),
    [
        ("dex=18&species=elf", [16, 19, 13, 12, 10, 8], set()),
        ("species=custom&species_pick=str&species_pick=cha", [19, 16, 14, 12, 10, 7], set()),
        ("species=custom&species_pick=wis&species_pick=wis", [18, 16, 14, 12, 10, 8], {"species_pick"}),
        ("age=middle", [17, 16, 13, 13, 11, 8], set()),
        ("age=old", [15, 15, 12, 13, 12, 8], set()),
        ("str_perm=9&cha_perm=-9", [25, 16, 14, 12, 10, 0], set()),
        ("level=8&level_pick=dex,dex&species=elf", [18, 19, 13, 12, 10, 8], set()),
        ("level=4&level_pick=str", [19, 16, 14, 12, 10, 8], {"level_pick"}),
        ("scope=epic&level=12&level_pick=cha,other,str", [19, 16, 14, 12, 10, 9], set()),
        ("scope=epic&level=16&level_pick=cha,cha,str,str", [20, 16, 14, 12, 10, 10], {"level_pick"}),
    ],
)
def test_races_ages_and_gains(link, expected, broken):
    assert (scores(f"{HEROIC}&{link}"), faults(f"{HEROIC}&{link}")) == (expected, broken)


def test_a_traditional_game_has_no_gains():
    assert sheet("game=fullplate&method=array&level=20").picks == ()
