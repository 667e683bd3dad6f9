"""Links that release 0.2.0 wrote, with what it showed for each. The sample is never made again."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from rules import read_link
from tests.helpers import as_written_today

LINES = (Path(__file__).parents[1] / "samples/links-2.jsonl").read_text(encoding="utf-8").splitlines()
RELEASED = [json.loads(line) for line in LINES]

# The stats that were wrong in that release, and what the rules give, by the character's name.
MENDED = {
    # The unconscious do not move.
    **{name: {"speed": 0} for name in ("Tordek", "Lia", "Carric")},
    # A Paladin is not proficient with a tower shield, whose check penalty is 10.
    "Seelah": {
        "melee_attack": 11 - 10,
        "full_attack": "+1/−4",
        "ranged_attack": 7 - 10,
        "full_ranged_attack": "−3/−8",
        "cmb": 11 - 10,
        "initiative": -10,
        "skill_str": 4 - 10,
        "skill_dex": -10,
    },
    # Nor is a Rogue with a buckler, whose penalty is 1.
    "Lidda": {
        "melee_attack": 3 - 1,
        "ranged_attack": 10 - 1,
        "skill_str": -1 - 1,
        **dict.fromkeys(
            ("initiative", "skill_dex", "skill_open_lock", "skill_ride", "skill_use_rope"), 6 - 1
        ),
    },
}


@pytest.mark.parametrize("then", RELEASED, ids=range(1, len(RELEASED) + 1))
def test_a_released_link_opens_whole(client, then):
    now = client.get(f"/api/build?{then['link']}").json
    assert now["link"].partition("?")[2] == as_written_today(then["link"])
    assert sorted(read_link(then["link"]).unread) == then["unread"]
    assert [attribute["score"] for attribute in now["attributes"].values()] == then["scores"]
    for key in ("name", "legal", "complete", "state", "temp_hp", "effects", "armor", "shield"):
        assert now[key] == then[key], key
    assert {key: track["now"] for key, track in now["tracks"].items()} == then["tracks"]
    right = then["stats"] | MENDED.get(then["name"], {})
    assert {key: now["stats"][key]["value"] for key in then["stats"]} == right


def test_the_sample_has_every_key_of_that_release():
    assert len({key for then in RELEASED for key, _ in parse_qsl(then["link"])}) == 136


def test_each_mended_figure_is_one_that_the_sample_had_wrong():
    shown = {then["name"]: then["stats"] for then in RELEASED}
    assert all(shown[name][key] != right for name, mended in MENDED.items() for key, right in mended.items())
