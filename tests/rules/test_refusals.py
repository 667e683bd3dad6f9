"""An action or an edit that cannot be made says why."""

import pytest

from rules import Refused
from tests.helpers import after, edited, sheet

FIGHTER = "game=5e&class=fighter&level=5&con=14"


@pytest.mark.parametrize(
    ("link", "action", "why"),
    [
        (FIGHTER, "revive", "who is dead"),
        (f"{FIGHTER}&dead=on", "hurt&by=1", "The dead"),
        (FIGHTER, "roll-check&called=juggling", "juggling"),
        (FIGHTER, "switch-on&called=Belt", "no effect called .Belt"),
        ("", "impair", "one attribute"),
        ("", "impair&for=str,dex", "one attribute"),
        ("", "impair&for=dex&by=-2", "too low"),
        ("method=roll", "impair&for=dex", "Dexterity has no score"),
        ("method=roll", "roll&for=dex", "Only Natural"),
        ("game=fullplate&rolls=9,9,9,9,9,9", "roll-percentile", "Exceptional Strength"),
        ("level=x", "spend-rest", "cannot be read"),
        *((junk, "boost&for=dex", "cannot be read") for junk in ("budget=x", "level=x", "str=x")),
        ("method=roll&rolls=x", "end-scene", "cannot be read"),
    ],
)
def test_a_refused_action(link, action, why):
    with pytest.raises(Refused, match=why):
        sheet(link, f"do={action}")


@pytest.mark.parametrize(("change", "why"), [("luck=3", "no such field"), ("deal=0,1,2,3,4,5", "no scores")])
def test_a_refused_edit(change, why):
    with pytest.raises(Refused, match=why):
        edited(sheet(""), change)


@pytest.mark.parametrize(
    ("link", "action", "why"),
    [
        (FIGHTER, "mend&by=3", "nothing to heal"),
        (f"{FIGHTER}&temp_hp=5", "temp-hp&by=3", "do not add up"),
        (FIGHTER, "drop-temp-hp", "changes nothing"),
        ("str=8&str_perm=-8", "lower&for=str", "no further"),
    ],
)
def test_a_step_that_changes_nothing(link, action, why):
    same, note = after(link, f"do={action}")
    assert same.link == sheet(link).link
    assert why in note
