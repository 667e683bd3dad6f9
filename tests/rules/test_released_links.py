"""Links that the first release wrote, with what it showed for each. The sample is never made again."""

import json
from pathlib import Path

import pytest

from tests.helpers import as_written_today, sheet

LINES = (Path(__file__).parents[1] / "samples/links.jsonl").read_text(encoding="utf-8").splitlines()
RELEASED = [json.loads(line) for line in LINES]

# The figures that were wrong in that release, and what the rules give.
MENDED = {
    # Class speed.
    "game=5e&budget=32&dex=15&wis=14&class=monk&level=5": {"speed": 40},
    "game=5e&dex=15&class=ranger&level=6": {"speed": 40},
    "game=5e-2014&dex=14&con=12&species=dwarf&class=barbarian&level=5": {"speed": 35},
    "game=pf1&species=dwarf&class=barbarian&level=2": {"speed": 30},
    # The better of two formulas: 10 + 2 Dexterity, without the -1 of Constitution.
    "game=5e&dex=14&class=barbarian": {"armor_class": 12},
    # A full attack has the attack's modifiers.
    "game=pf1&str=18&class=fighter&level=8": {"full_attack": "+12/+7"},
    "game=srd35&dex=14&wis=14&species=halfling&class=monk&level=10": {"full_attack": "+6/+1", "speed": 50},
    # Maneuver Training: level 7 + 3 Strength.
    "game=pf1&str=16&wis=14&class=monk&level=7": {"cmb": 10, "speed": 50},
    # A bonus reaches Divine Grace and bonus spells.
    "game=pf1&cha=16&class=paladin&level=4&cha_boost=4": {
        "fortitude": 9,
        "reflex": 6,
        "will": 9,
        "bonus_spells": "2",
    },
    # The helpless defend with Dexterity 0, and a monk's bonuses are lost.
    "game=srd35&dex=14&wis=16&class=monk&level=2&dex_impaired=14": {"armor_class": 5},
    "game=pf1&str=16&dex=14&con=12&int=8&wis=13&cha=7&species=halfling&class=rogue&con_impaired=12": {
        "armor_class": 6,
        "cmd": 6,
    },
    # Level 20 has Fast Movement too.
    "game=5e&method=array&class=barbarian&level=20"
    + "".join(f"&level_pick={name}" for name in ["str"] * 5 + ["con"] * 3 + ["str"]): {"speed": 40},
}


@pytest.mark.parametrize("then", RELEASED, ids=range(1, len(RELEASED) + 1))
def test_a_released_link_opens_whole(then):
    now = sheet(then["link"])
    assert (now.link, now.build.name) == (as_written_today(then["link"]), then["name"])
    assert sorted(now.build.unread) == then["unread"]
    assert [attribute.score for attribute in now.attributes.values()] == then["scores"]
    assert (now.legal, now.complete) == (then["legal"], then["complete"])
    assert {key: now.stats[key].value for key in then["stats"]} == then["stats"] | MENDED.get(
        then["link"], {}
    )


def test_each_mended_figure_is_one_that_the_sample_had_wrong():
    shown = {then["link"]: then["stats"] for then in RELEASED}
    assert all(shown[link][key] != right for link, mended in MENDED.items() for key, right in mended.items())
