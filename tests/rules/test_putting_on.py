"""Effects and conditions that a character has already, and the limits on how many they can have."""

import pytest

from rules import Refused
from tests.helpers import do, edited, sheet

BELT = "game=5e&str=10&effect=Belt:str:2"


def strength(played):
    return played.attributes["str"].score


@pytest.mark.parametrize(
    ("action", "score"),
    [
        ("do=put-on&called=belt", 12),
        ("do=put-on&called=Belt&target=str&amount=4", 14),
        ("do=save-effect&called=Belt&target=str&amount=2", 12),
    ],
)
def test_an_effect_that_is_put_on_again_is_switched_on_and_counts_once(action, score):
    played = sheet(f"{BELT}&off=Belt", action)
    assert (strength(played), len(played.build.named_effects)) == (score, 1)


@pytest.mark.parametrize("verb", ["put-on", "add-effect"])
def test_a_ready_made_effect_is_taken_by_name_and_switched_on_again(verb):
    action = f"do={verb}&called=Bull's strength"
    assert strength(sheet("game=srd35&str=10", action)) == 14
    assert strength(sheet("game=srd35&str=10", action, "do=switch-off&called=Bull's strength", action)) == 14


def test_editing_one_effect_leaves_the_others():
    both = f"{BELT}&effect=Gloves:dex:2"
    saved = sheet(both, "do=save-effect&was=Belt&called=Sash&target=str&amount=4")
    assert saved.link == sheet("game=5e&str=10&effect=Sash:str:4&effect=Gloves:dex:2").link


@pytest.mark.parametrize("amount", ["2", "-2", "−2"])
def test_a_minus_from_the_menu_holds_whether_or_not_one_is_typed(amount):
    assert (
        strength(sheet("str=10", f"do=save-effect&called=Curse&target=str&operation=-&amount={amount}")) == 8
    )


def test_a_character_can_have_fifty_lasting_effects():
    full = sheet("&".join(f"effect=E{n}" for n in range(49)), "do=save-effect&called=Last")
    assert len(full.build.effects) == 50
    with pytest.raises(Refused, match="50 lasting"):
        do(full, "do=save-effect&called=More")


def test_a_character_can_have_twelve_conditions():
    fever = "do=add-condition&called=Fever&by=-2&for=str,dex"
    full = sheet("game=fullplate&" + "&".join(f"condition=C{n}:-1:str" for n in range(11)), fever)
    assert [condition.name for condition in full.build.conditions] == [*(f"C{n}" for n in range(11)), "Fever"]
    with pytest.raises(Refused, match="12 conditions"):
        do(full, fever)


def long_link(length):
    """A character whose link has about this many characters, nearly all of them in effects."""
    names = [f"{n:02}{'x' * 38}" for n in range(length // 464)]
    return "&".join(["class=soldier", *(f"effect={name}:defense:{n}" for name in names for n in range(1, 9))])


def test_a_link_near_its_limit_takes_no_more_effects_and_still_has_room_for_play():
    more = "do=save-effect&called=More&target=str&amount=1"
    assert sheet(long_link(13_500), more).build.effects[-1].name == "More"
    full = sheet(long_link(15_500))
    with pytest.raises(Refused, match="too long"):
        do(full, more)
    with pytest.raises(Refused, match="too long"):
        edited(full, "name=Ann")
    off = f"do=switch-off&called={full.build.effects[0].name}"
    for step in ("do=hurt&by=1", "do=impair&for=str", "do=boost&for=str", "do=raise&for=str", off):
        assert len(do(full, step).sheet.link) > len(full.link)
