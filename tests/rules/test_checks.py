"""Rolling a stat with its figure of this moment."""

import pytest

from rules import Refused
from rules.sheet.checks import checks
from tests.helpers import after, sheet

ROGUE = "game=5e&class=rogue&dex=15&trained=stealth"


@pytest.mark.parametrize(
    ("link", "asked", "faces", "told"),
    [
        (ROGUE, "Stealth", [11], "Stealth: 15 = 11 on the d20 + 2 Dexterity + 2 Proficiency."),
        (f"{ROGUE}&dex_impaired=6", "check_dex", [1], "0 = 1 on the d20 − 1 Dexterity. A natural 1."),
        (ROGUE, "stealth&edge=advantage", [3, 17], "21 = 17 on the d20 (3 and 17, with advantage) +"),
        (ROGUE, "stealth&edge=Disadvantage", [3, 17], "7 = 3 on the d20 (3 and 17, with disadvantage) +"),
        (f"{ROGUE}&armor=padded", "stealth", [3, 17], "7 = 3 on the d20 (3 and 17, with disadvantage)"),
        (f"{ROGUE}&armor=padded", "stealth&edge=advantage", [9], "13 = 9 on the d20 + 2"),
        ("game=5e-2014&class=bard&level=2", "check_str", [10], "10 = 10 on the d20 − 1 Strength + 1 Jack"),
        ("game=pf1&class=fighter&str=16&str_boost=4", "melee_attack", [10], "Melee attack: 16 = 10"),
        ("wis=14", "will", [20], "Will: 22 = 20 on the d20 + 2 Wisdom. A natural 20."),
    ],
)
def test_the_die_the_parts_and_the_total(link, asked, faces, told):
    played, note = after(link, f"do=roll-check&called={asked}", *faces)
    assert told in note
    assert played.link == sheet(link).link


@pytest.mark.parametrize(
    ("link", "asked", "why"),
    [
        (ROGUE, "armor_class", "Armor Class cannot be rolled"),
        ("game=pf1", "skill_spellcraft", "Needs a rank"),
        ("game=pf1", "will&edge=advantage", "PF1 has no advantage"),
        ("game=5e&method=roll", "initiative", "Needs a score"),
    ],
)
def test_what_is_not_rolled(link, asked, why):
    with pytest.raises(Refused, match=why):
        after(link, f"do=roll-check&called={asked}")


def test_full_plate_rolls_only_what_its_source_gives():
    offered = checks(sheet("game=fullplate&method=buy&str=9&dex=9&con=9&int=9&wis=9&cha=9"))
    assert list(offered) == ["skill_str", "skill_dex", "skill_con", "skill_int", "skill_wis", "skill_cha"]
