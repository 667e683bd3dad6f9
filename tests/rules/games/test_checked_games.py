"""A game's data is checked, a game can be made at run time, and nothing outlives the game it came from."""

from pathlib import Path

import pytest

import rules.games.fifth2024
from rules import GAMES, read_link
from rules.games.fifth2024 import Fifth2024
from rules.model.loading import BadGame
from tests.helpers import scores, sheet, stats

FIFTH = Path(rules.games.fifth2024.__file__).parent


@pytest.mark.parametrize(
    ("toml", "named"),
    [
        ("[species.troll]\nscore = { con = 2 }", "score"),
        ("[species.troll]\nscores = { kon = 2 }", "kon"),
        ("[species.troll]\ngains = [{ add = 1, of = ['kon'] }]", "kon"),
        ("[class.wizard]\nhit_dice = 6", "hit_dice"),
        ("[generation]\nbudget = 'many'", "budget"),
        ("headlines = []", "headlines"),
        ("[species", "table"),
    ],
)
def test_a_mistake_names_its_file(tmp_path, toml, named):
    (tmp_path / "mine.toml").write_text(toml, encoding="utf-8")
    with pytest.raises(BadGame, match=rf"mine\.toml.*{named}"):
        Fifth2024(FIFTH, tmp_path)


def test_a_game_can_be_made_at_run_time_and_replace_another(monkeypatch):
    assert read_link("game=5e").rules.budget == 27
    monkeypatch.setitem(GAMES, "5e", Fifth2024(FIFTH, {"generation": {"budget": 40}}))
    assert (sheet("game=5e").points.remaining, sheet("game=5e").link) == (40, "game=5e")
    assert Fifth2024(FIFTH) == Fifth2024(FIFTH) != GAMES["5e"]


@pytest.mark.parametrize("target", ["armor_class", "initiative", "save_wis", "speed", "skill_stealth"])
def test_a_bonus_counts_though_no_formula_asks_for_it(monkeypatch, target):
    (before,) = stats("game=5e&species=orc", target)
    monkeypatch.setitem(GAMES, "5e", Fifth2024(FIFTH, {"species": {"orc": {"bonuses": {target: 3}}}}))
    assert stats("game=5e&species=orc", target) == [before + 3]


def test_level_gains_may_depend_on_the_species(monkeypatch):
    class Growing(Fifth2024):
        def level_gains(self, build):
            return [{"add": 2, "of": ["str"], "levels": [2]}] if build.origin.get("species") == "orc" else []

    monkeypatch.setitem(GAMES, "5e", Growing(FIFTH))
    assert [scores(f"game=5e&level=2&species={name}")[0] for name in ("elf", "orc", "elf")] == [8, 10, 8]


def test_no_caller_can_spoil_the_sheet_of_another():
    first = sheet("dex=14")
    for mapping in (first.stats, first.attributes, first.groups, first.build.rules.costs):
        with pytest.raises(TypeError):
            mapping["defense"] = None
    first.build.base["dex"] = 18
    assert stats("dex=14", "defense") == [12]
