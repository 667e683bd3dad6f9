from itertools import permutations, product
from random import Random

import pytest

from rules import GAMES, make_sheet, read_link
from rules.changes.advice.judge import Judge
from rules.changes.advice.search import best_scores
from rules.changes.advice.spending import spend_rest
from rules.changes.advice.waste import waste_hint
from rules.generation.methods import base_scores
from rules.model.attributes import ATTRIBUTES
from tests.helpers import scores, sheet

SPEND = "do=spend-rest"
# As docs/odds.md has it: a class's four priorities count 10, 5, 4 and 2 times, and the rest once.
PRIORITIES = {
    "": "",
    "burglar": "dex int con wis",
    "cleric": "wis con str dex",
    "courtier": "cha int con dex",
    "fighter": "str con dex wis",
    "lancer": "str con cha dex",
    "mage": "int wis cha con",
    "soldier": "str con wis dex",
}


def named(base):
    return "&".join(f"{name}={score}" for name, score in zip(ATTRIBUTES, base, strict=True))


def merit(found):
    wanted = PRIORITIES[found.build.origin.get("class", "")].split()
    weights = dict(zip(wanted, (10, 5, 4, 2), strict=False))
    odd_main = bool(wanted) and found.build.level < 20 and found.attributes[wanted[0]].score % 2
    frail = bool(wanted) * min(0, found.attributes["con"].modifier)  # a penalty counts 10 times more
    return (
        5 * odd_main
        + 10 * frail
        + sum(weights.get(name, 1) * a.modifier for name, a in found.attributes.items())
    )


def searched(link, start):
    """The search alone, which leaves the picks as they are and lowers no score."""
    build = read_link(f"{link}&{named(start)}")
    best, exact = best_scores(Judge(build), base_scores(build), make_sheet(build).points.remaining)
    assert exact
    return sheet(f"{link}&{named(best.values())}")


def test_the_best_use_of_36_points():
    found = sheet("", SPEND)
    assert (merit(found), found.points.remaining) == (9, 0)


@pytest.mark.parametrize(
    ("link", "start"),
    [
        ("budget=34&species=orc&specialty=fighter&class=soldier", (13, 12, 12, 12, 12, 12)),
        ("budget=32&specialty=nomad&class=lancer&level=15&class_pick=str", (12, 11, 12, 10, 12, 11)),
        ("budget=33&specialty=shaman&class=mage&level=19&species=elf", (10, 12, 12, 13, 10, 12)),
        ("budget=12&costs=7:-1,8:0,9:3,10:4,11:4,12:9&class=courtier&level=12", (7, 8, 8, 10, 8, 8)),
        ("game=pf1&budget=5&species=dwarf&class=cleric&age=old", (10, 10, 11, 10, 10, 9)),
        ("game=fullplate&method=buy&species=elf", (15, 11, 13, 11, 11, 12)),
        (
            "game=5e&budget=24&class=fighter&level=8&level_pick=str,str,str,str,str,str",
            (13, 12, 12, 10, 10, 10),
        ),
    ],
)
@pytest.mark.slow
def test_spending_against_brute_force(link, start):
    rules = read_link(link).rules
    left = rules.budget - sum(rules.costs[score] for score in start)
    options = [
        [s for s, cost in rules.costs.items() if s >= own and cost - rules.costs[own] <= left]
        for own in start
    ]
    affordable = (base for base in product(*options) if sum(rules.costs[s] for s in base) <= rules.budget)
    tried = (sheet(f"{link}&{named(base)}") for base in affordable)
    best = max((merit(found), found.points.spent) for found in tried if found.legal)
    advised = searched(link, start)
    assert (merit(advised), advised.points.spent, advised.legal) == (*best, True)
    assert all(a.base >= own for a, own in zip(advised.attributes.values(), start, strict=True))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_spending_on_any_price_list_against_brute_force(seed):
    source = Random(seed)
    costs = {score: source.randint(-4, 9) for score in sorted(source.sample(range(8, 14), 3))}
    start = [min(costs)] * 6
    link = (
        f"costs={','.join(f'{score}:{cost}' for score, cost in costs.items())}"
        f"&budget={max(0, 6 * costs[start[0]]) + source.randint(0, 12)}&level=20&level_pick=wis,cha"
        f"&class={('mage', 'lancer', 'courtier')[seed % 3]}"
        f"&specialty={source.choice(['fist', 'warden', 'lord'])}"
    )
    tried = (sheet(f"{link}&{named(base)}") for base in product(costs, repeat=6))
    best = max((merit(found), found.points.spent) for found in tried if found.legal)
    advised = searched(link, start)
    assert (merit(advised), advised.points.spent, advised.legal) == (*best, True)


def test_the_hardest_published_case_is_searched_to_the_end():
    assert (
        "too many"
        not in spend_rest(read_link("budget=32&species=giant&specialty=fist&class=lancer&level=20")).note
    )


def test_a_search_that_is_cut_short_says_so_and_gives_a_legal_build(monkeypatch):
    monkeypatch.setattr("rules.changes.advice.search.MOST_STEPS", 5000)
    costs = ",".join(f"{score}:{score * score * 198 // 1600 - 99}" for score in range(41))
    link = f"costs={costs}&budget=0&specialty=fighter&class=lancer&level=20&{named([0] * 6)}"
    advised, note = spend_rest(read_link(link))
    assert "These prices allow too many ways to try them all." in note
    assert make_sheet(advised).legal
    assert merit(make_sheet(advised)) > merit(sheet(f"{link.split('&str=')[0]}&{named([20] * 6)}"))


@pytest.mark.slow
def test_placing_against_brute_force():
    link = "method=roll&rolls=17,15,13,12,9,8&species=orc&specialty=criminal&class=burglar"
    best = max(merit(sheet(f"{link}&{named(base)}")) for base in permutations((17, 15, 13, 12, 9, 8)))
    assert merit(sheet(link, SPEND)) == best


def test_natural_rolls_are_not_moved():
    assert scores("method=roll&order=natural&rolls=8,9,10,11,12,18&class=soldier", SPEND) == [
        8,
        9,
        10,
        11,
        12,
        18,
    ]


@pytest.mark.parametrize(
    ("link", "hint"),
    [
        ("dex=15", "Dexterity 15 gives the same +2 as 14, for 3 more points."),
        ("int=9&dex=17", "Dexterity 17 gives the same +3 as 16, for 4 more points."),
        ("dex=15&dex_impaired=1", "Dexterity 15 gives the same +2 as 14, for 3 more points."),
        (
            "dex=14&species=pech",
            "Dexterity 14 gives the same +3 as 13, for 2 more points, once its other changes are in.",
        ),
        ("game=5e&con=13", "Constitution 13 gives the same +1 as 12, for 1 more point."),
        ("game=fullplate&method=buy&dex=11", "Dexterity 11 gives the same +0 as 10, for 1 more point."),
        ("con=15", ""),  # wounds
        ("str=15", ""),  # carrying
        ("dex=15&species=pech", ""),
        ("wis=15&class=mage", ""),  # spells known
        ("dex=15&level=4", ""),  # the open pick may make it 16
        ("game=fullplate&method=buy&dex=15", ""),  # +1 to dodge
    ],
)
def test_the_hint_knows_when_an_odd_score_matters(link, hint):
    assert waste_hint(sheet(link)) == hint


def test_spare_points_go_where_an_odd_score_counts_and_draw_no_hint():
    spent = sheet("str=16", "do=spend-rest")
    assert {name for name, attribute in spent.attributes.items() if attribute.score % 2} <= {"str", "con"}
    for link in ("game=5e&class=barbarian", "game=srd35&class=fighter"):
        assert waste_hint(sheet(link, "do=spend-rest")) == ""


@pytest.mark.parametrize("role", GAMES["5e"].data.classes)
def test_a_5e_class_gets_its_main_score_to_the_top_and_can_take_a_hit(role):
    suggested = dict(zip(ATTRIBUTES, GAMES["5e"].data.classes[role].suggested, strict=True))
    main = max(suggested, key=suggested.get)
    bare = sheet(f"game=5e&class={role}", SPEND)
    assert (bare.attributes[main].score, bare.points.remaining) == (15, 0)
    assert bare.attributes["con"].score >= 14
    assert min(a.score for a in bare.attributes.values()) == 8

    veteran = sheet(f"game=5e&class={role}&background=custom&level=8", SPEND)
    assert (veteran.attributes[main].score, veteran.complete) == (20, True)


def test_a_wizard_as_a_player_would_make_one():
    advised, note = spend_rest(read_link("game=5e&class=wizard&background=sage"))
    assert [a.score for a in make_sheet(advised).attributes.values()] == [8, 14, 16, 17, 10, 8]
    assert note.startswith("Aimed for Intelligence, then Constitution and Dexterity.")


def test_scores_are_sold_only_while_none_is_touched():
    assert scores("game=pf1&class=fighter", SPEND)[3::2] == [8, 8]
    assert min(scores("game=pf1&class=fighter&cha=11", SPEND)) == 10
    assert min(scores("game=pf1&budget=3", SPEND)) == 10


def test_picks_that_were_made_stay():
    link = "game=5e-2014&class=wizard&level=8&level_pick=other,,cha"
    assert sheet(link, SPEND).build.picks["level_pick"] == ("other", "", "cha", "int")
