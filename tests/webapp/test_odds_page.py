import re

import pytest

from rules import GAMES, read_link
from rules.dice.sets import SetRules


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_moves_the_odds_has_a_field(client, game):
    fields = re.findall(
        r'<(?:select|input(?! type="hidden"))[^>]* name="(\w+)"', client.get(f"/odds?game={game}").text
    )
    keys = {"rolls": "count", "modifiers": "game", "low_set": "reroll_low"}
    keys |= {"highs": "high_scores", "lows": "low_scores"}
    rules = {keys.get(name, name) for name in SetRules._fields}
    if not read_link(f"game={game}").game.generation.low_set:
        rules.remove("reroll_low")
    assert rules == set(fields) & {*rules, "reroll_low"}


@pytest.mark.parametrize(
    ("link", "switch"),
    [
        ("game=srd35", "on"),
        ("game=srd35&was=srd35&reroll_low=off", "off"),
        ("game=srd35&was=pf1&reroll_low=off", "on"),
    ],
)
def test_low_sets_can_be_kept(client, link, switch):
    page = client.get(f"/odds?{link}").text
    assert re.findall(r'name="reroll_low" value="(\w+)" checked', page) == [switch]
    assert ("low sets rerolled" in page) == (switch == "on")
    assert ("A kept score averages 12.24" in page) == (switch == "off")  # plain 4d6, best 3


@pytest.mark.parametrize("table", ["3:-99,10:0,11:99", "0:99,11:-99", "0:-99,18:99", "0:5", "99:-99"])
@pytest.mark.parametrize("route", ["/odds", "/odds/brief", "/api/odds"])
def test_any_modifier_table_has_odds(client, route, table):
    assert client.get(f"{route}?game=own&modifiers={table}&dice=3d6").status_code == 200
