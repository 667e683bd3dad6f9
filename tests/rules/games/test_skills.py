import pytest

from rules import edit, read_link, write_link
from tests.helpers import faults, sheet, stats


@pytest.mark.parametrize(
    ("link", "keys", "values"),
    [
        (
            "game=5e&dex=14&background=criminal&skill_1=arcana&class=wizard&trained=stealth,arcana",
            "skill_stealth skill_arcana",
            [4, 1],
        ),
        ("game=5e&level=5&wis=10&expert=perception", "skill_perception passive_perception", [6, 16]),
        ("game=5e-2014&background=acolyte&wis=10", "skill_insight", [2]),
        (
            "game=pf1&class=fighter&level=2&ranks=climb:2,stealth:2",
            "skill_climb skill_stealth skill_swim",
            [5, 2, 0],
        ),
        ("game=pf1&species=halfling&class=rogue&ranks=stealth:1", "skill_stealth skill_perception", [9, 2]),
        (
            "game=pf1&class=bard&level=4&ranks=knowledge-arcana:1",
            "skill_knowledge_arcana skill_knowledge_local",
            [6, 2],
        ),
        (
            "game=pf1&class=fighter&level=2&multiclass=rogue:2&ranks=stealth:1",
            "skill_stealth skill_points",
            [4, 10],
        ),
        (
            "game=srd35&class=bard&level=2&cha=10&ranks=bluff:5,sense-motive:5",
            "skill_diplomacy skill_bluff",
            [4, 5],
        ),
        ("class=mage&int=10&wis=12&ranks=spellcasting:4", "skill_spellcasting spells_known", [4, 16]),
        (
            "class=keeper&level=5&ranks=crafting:8,ride:3&int_impaired=3",
            "crafting_focuses ride_focuses",
            [3, 1],
        ),
        ("specialty=miner&int=10&ranks=athletics:4", "skill_crafting crafting_focuses", [4, 3]),
    ],
)
def test_what_training_gives(link, keys, values):
    assert stats(link, keys) == values


@pytest.mark.parametrize(
    ("link", "counts"),
    [
        (
            "game=5e&class=rogue&level=6&species=human&background=sage&trained=stealth&expert=arcana",
            [(3, 7), (1, 4)],
        ),
        (
            "game=5e-2014&class=fighter&level=2&multiclass=bard:2&species=half-elf&background=custom",
            [(0, 7), (0, 0)],
        ),
        ("game=pf1&class=rogue&level=3&int=12&favored_ranks=2&ranks=stealth:3,swim:1", [(4, 29)]),
        ("game=srd35&class=fighter&int=10&ranks=climb:4,spot:2", [(8, 8)]),
        ("class=sage&int=10&ranks=ride:4,sneak:1", [(5, 32), (1, 2)]),
    ],
)
def test_the_counts_against_what_is_allowed(link, counts):
    assert [(count.used, count.allowed) for count in sheet(link).training.allowances] == counts


@pytest.mark.parametrize(
    ("link", "legal"),
    [
        ("game=pf1&class=rogue&level=3&ranks=stealth:4", False),
        ("game=pf1&class=fighter&ranks=climb:1,swim:1,ride:1", False),
        ("game=pf1&class=fighter&ranks=climb:1,swim:1,ride:1&temporary=Fox:int:4", False),
        ("game=pf1&class=fighter&ranks=climb:1,swim:1,ride:1&effect=Band:int:2", True),
        ("game=srd35&class=fighter&int=10&ranks=spot:3", False),
        ("class=soldier&int=10&ranks=crafting:5", False),
        ("class=soldier&int=10&species=dwarf&ranks=crafting:6", True),
    ],
)
def test_the_limits_on_ranks(link, legal):
    assert faults(link) == (set() if legal else {"ranks"})


def test_too_many_proficiencies_are_noted_and_not_illegal():
    found = sheet("game=5e&class=wizard&trained=arcana,history,nature")
    assert (found.legal, [remark.field for remark in found.remarks]) == (True, ["trained"])


@pytest.mark.parametrize(
    "typed",
    ["Sleight of Hand: 3; climb=1", "climb:1&ranks=sleight_of_hand:+3", "climb 1, SLEIGHT OF HAND 3,"],
)
def test_ranks_as_people_type_them(typed):
    assert write_link(read_link(f"game=pf1&ranks={typed}")) == "game=pf1&ranks=climb:1,sleight-of-hand:3"


def test_a_tick_can_clear_a_skill_that_an_older_link_chose():
    build = read_link("game=5e&class=fighter&skill_1=athletics&skill_2=history")
    assert (
        write_link(edit(build, "trained.history", "off").build) == "game=5e&class=fighter&trained=athletics"
    )


def test_a_change_of_method_keeps_ranks_that_are_over():
    build = read_link("game=pf1&class=fighter&int=18&ranks=climb:1,swim:1,ride:1,fly:1,heal:1")
    assert edit(build, "method", "array").build.ranks == build.ranks
