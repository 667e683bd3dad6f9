import pytest

from rules.sheet.descriptions import scores_line
from rules.sheet.text_block import text_block
from tests.helpers import sheet

AT_19 = "game=5e&method=array&array=20,10,10,10,10,10&level=19&level_pick=other,,other,,other,,other,"


@pytest.mark.parametrize(
    ("link", "is_open"),
    [
        ("", False),
        ("species=human", True),
        ("species=human&talent=wise", False),
        ("level=4", True),
        ("level=4&level_pick=str", False),
        (AT_19, True),
        (f"{AT_19},dex", False),
    ],
)
def test_an_open_choice(link, is_open):
    assert sheet(link).choice_open is is_open


@pytest.mark.parametrize(
    ("link", "blamed"),
    [
        (
            "game=5e&method=array&array=19,8,8,8,8,8&level=8&level_pick=str,dex,con,str",
            {"level_pick.3": "Level 8 cannot raise Strength above 20."},
        ),
        (
            "species=drake&species_pick=wis",
            {"species_pick.0": "Drake can change only Strength or Intelligence."},
        ),
        (
            "game=5e&background=sage&background_pick=int,int,int",
            {"background_pick.2": "Sage can change Intelligence only twice."},
        ),
        (f"{AT_19},str", {}),
        (f"{AT_19},dex,dex", {}),
        (f"{AT_19},str,dex", {"level_pick.8": "Level 19 cannot raise Strength above 20."}),
        (f"{AT_19},dex,str", {"level_pick.9": "Level 19 cannot raise Strength above 20."}),
    ],
)
def test_only_the_pick_that_breaks_a_rule_is_blamed(link, blamed):
    found = sheet(link)
    assert {pick.field: pick.problem for pick in found.picks if pick.problem} == blamed
    assert [problem.message for problem in found.problems] == list(blamed.values())


def test_level_19_is_an_epic_boon_or_the_ordinary_increase():
    boon, increase = sheet(f"{AT_19},str"), sheet(f"{AT_19},dex,dex")
    assert (boon.complete, boon.attributes["str"].score) == (True, 21)
    assert (increase.complete, increase.attributes["dex"].score) == (True, 12)


@pytest.mark.parametrize(
    ("link", "modifier", "applied", "text"),
    [
        ("game=pf1&str=18&str_perm=2&str_impaired=5", 5, 3, "+3"),
        ("game=pf1&str=18&str_boost=4", 4, 6, "+6"),
        ("game=srd35&str=18&str_impaired=5", 1, 1, "+1"),
        ("game=fullplate&method=buy&str=10&condition=Fever:-2:str&condition=Gout:-1:dex", 0, -2, "−2"),
        ("game=fullplate", None, None, ""),
    ],
)
def test_the_modifier_that_applies(link, modifier, applied, text):
    strength = sheet(link).attributes["str"]
    assert (strength.modifier, strength.applied, strength.applied_text) == (modifier, applied, text)
    assert text in scores_line(sheet(link)).partition(",")[0]


def test_the_text_for_a_chat_tells_of_death_saves_and_spent_hit_dice():
    link = "game=5e&class=fighter&level=2&hit_points_lost=14&hit_dice_spent=2&death_saves=1&death_fails=2"
    assert "2 hit dice spent; death saves: 1 passed, 2 failed" in text_block(sheet(link))
