"""What Spend the rest owes every class, and the rules that it must not break."""

from random import Random

import pytest

from rules import GAMES
from rules.changes.advice.waste import waste_hint
from rules.model.attributes import ATTRIBUTES
from tests.helpers import after, scores, sheet

pytestmark = pytest.mark.slow

SPEND = "do=spend-rest"
CLASSES = [(game, role) for game in GAMES for role in GAMES[game].data.classes]
ORIGINS = {
    "fantasy": ("", "species=elf"),
    "5e": ("", "background=custom"),
    "5e-2014": ("species=human", "species=half-elf"),
    "pf1": ("species=human", "species=elf"),
    "srd35": ("", "species=elf"),
}
# From the class tables: the casting score, and the highest spell level at class levels 1, 8 and 20.
SPELLS = {
    "bard": ("cha", 1, 3, 6),
    "cleric": ("wis", 1, 4, 9),
    "druid": ("wis", 1, 4, 9),
    "paladin": ("wis", 0, 2, 4),
    "ranger": ("wis", 0, 2, 4),
    "sorcerer": ("cha", 1, 4, 9),
    "wizard": ("int", 1, 4, 9),
}


@pytest.mark.parametrize(("game", "role"), CLASSES)
@pytest.mark.parametrize("method", ["buy", "array&array=15,14,13,12,10,8"])
def test_every_class_is_legal_sturdy_and_able_to_cast(game, role, method):
    for origin in ORIGINS.get(game, [""]):
        for at, level in enumerate((1, 8, 20), 1):
            found = sheet(f"game={game}&class={role}&level={level}&{origin}&method={method}", SPEND)
            assert found.legal
            assert not any(pick.open for pick in found.picks)
            assert found.attributes["con"].modifier >= 0
            assert waste_hint(found) == ""
            if game in ("pf1", "srd35") and role in SPELLS:
                casting = "cha" if (game, role) == ("pf1", "paladin") else SPELLS[role][0]
                assert found.attributes[casting].score >= 10 + SPELLS[role][at]


@pytest.mark.parametrize("touched", ["&str=15&con=14", "", "&method=array&array=15,14,13,12,10,8"])
def test_ranks_keep_the_intelligence_that_pays_for_them(touched):
    link = (
        f"game=pf1&species=dwarf&class=barbarian&ranks=climb:1,intimidate:1,perception:1,survival:1{touched}"
    )
    found = sheet(link, SPEND)
    assert (found.legal, found.attributes["int"].score) == (True, 10)  # 4 ranks, plus the modifier


@pytest.mark.parametrize(
    "link",
    [
        "game=srd35&class=fighter&level=4&method=array&array=elite&int=15&ranks=climb:7,jump:7,ride:7,swim:7",
        "class=soldier&method=array&array=15,14,13,12,10,8&int=15&ranks=athletics:4,crafting:4,"
        "intimidate:4,notice:4,resolve:4,search:4",
    ],
)
def test_placing_keeps_it_too(link):
    assert sheet(link).legal
    found = sheet(link, SPEND)
    assert (found.legal, found.attributes["int"].base) == (True, 14)


def test_a_second_class_is_served_by_its_levels():
    found, note = after("game=5e&class=fighter&level=8&multiclass=wizard:2,3,4,5,6,7,8", SPEND)
    assert (found.legal, found.points.remaining, waste_hint(found)) == (True, 0, "")
    assert max(found.attributes.values(), key=lambda a: a.score).key == "int"
    assert note.startswith("Aimed for Intelligence")
    assert "for the Fighter/Wizard" in note


@pytest.mark.parametrize("first", GAMES["5e"].data.classes)
def test_any_two_5e_classes_get_their_13s(first):
    for second in set(GAMES["5e"].data.classes) - {first}:
        link = f"game=5e&class={first}&level=6&multiclass={second}:3,4,5,6"
        bought = sheet(link, SPEND)
        assert (bought.legal, waste_hint(bought)) == (True, ""), second


def test_an_origin_makes_the_fourth_13_of_the_standard_array():
    assert sheet(
        "game=5e&method=array&background=custom&class=paladin&level=2&multiclass=monk:2", SPEND
    ).legal


def test_a_fighter_gets_by_on_the_dexterity_that_a_rogue_needs():
    link = "game=5e&method=array&array=13,12,12,12,12,12&class=fighter&level=3&multiclass=rogue:3"
    assert scores(link, SPEND) == [12, 13, 12, 12, 12, 12]


def test_a_pick_that_no_score_has_room_for_stays_open():
    found = sheet("game=5e&method=array&array=20,20,20,20,20,20&class=wizard&level=4", SPEND)
    assert found.legal
    assert [pick.open for pick in found.picks] == [True, True]


@pytest.mark.parametrize("game", ORIGINS)
def test_a_legal_character_stays_legal_and_keeps_the_scores_that_were_bought(game):
    source, choices, tried = Random(game), GAMES[game].choices, 0
    while tried < 25:
        level, pooled = source.choice([1, 4, 9, 20]), source.random() < 0.3
        link = f"game={game}&level={level}"
        for key in sorted(choices.keys() & {"class", "species", "specialty", "background", "age"}):
            link += f"&{key}={source.choice(list(choices[key].options))}"
        if pooled:
            link += f"&method=array&array={','.join(str(source.randint(7, 18)) for _ in range(6))}"
        else:
            link += "".join(f"&{name}={source.randint(9, 14)}" for name in source.sample(ATTRIBUTES, 2))
        if game != "fantasy" and level > 1:
            link += f"&multiclass={source.choice(list(choices['class'].options))}:{level}"
        if "ranks" in GAMES[game].keys:
            training = sheet(link).training
            skills = [line.skill.slug for line in training.skills if line.most >= level]
            count = training.allowances[0].allowed // level
            link += (
                f"&ranks={','.join(f'{skill}:{level}' for skill in skills[: count // source.randint(1, 2)])}"
            )
        if not (before := sheet(link)).legal:
            continue
        found, note = after(link, SPEND)
        tried += 1
        assert found.legal, link
        assert "would break" not in note, link
        if not pooled and before.build.base:
            assert all(found.attributes[n].base >= before.attributes[n].base for n in ATTRIBUTES), link
