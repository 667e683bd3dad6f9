"""A GM's own species, backgrounds, classes and game."""

import gc
from urllib.parse import quote

import pytest

from rules import GAMES, make_sheet, odds_of, read_link, write_link
from rules.game import Game
from rules.games.homebrew import MOST_KEPT
from rules.model.own_options import OWN_CHOICES
from tests.helpers import EXAMPLE, after, faults, scores, sheet, stats

OLD = (
    "game=own&attributes=Might,Grace,,,,&modifiers=3:-3,4:-2,6:-1,9:0,13:1,16:2,18:3&checks=under"
    "&stat=Grit:4:con:track,per-level&stat=Luck:3:cha:track&stat=Swing:0:might:over&stat=Guard:10:dex"
    "&method=typed&str=16&dex=13&con=13&int=9&wis=5&cha=9&level=2"
)
BUILT_IN = [
    (key, choice, option)
    for key, game in GAMES.items()
    for choice in OWN_CHOICES
    for option in game.data.rows(choice)
]


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_is_its_original_in_every_figure(game):
    for _, choice, option in (each for each in BUILT_IN if each[0] == game):
        rules = f"game={game}&method=buy&{EXAMPLE}&level=11&{choice}_pick=str"
        original = sheet(f"{rules}&{choice}={option}")
        copy = sheet(f"{rules}&own_{choice}=Mine:like:{option}&{choice}=mine")
        assert scores(copy.link) == scores(original.link), option
        assert [s.value for s in copy.stats.values()] == [s.value for s in original.stats.values()], option
        assert len(copy.to_do) == len(original.to_do), option


def test_a_copys_changes_replace_those_of_its_original():
    link = "game=pf1&own_species=Duergar:like:dwarf&own_species=Duergar:cha:-4&own_species=Duergar:wis:0"
    assert scores(f"{link}&species=duergar") == [10, 10, 12, 10, 10, 6]
    assert stats(f"{link}&species=duergar", "speed") == [20]


def test_free_picks_go_to_different_scores():
    link = "game=fullplate&method=buy&own_species=Gnome:any:2&own_species=Gnome:any:2&species=gnome"
    assert scores(f"{link}&species_pick=int&species_pick=dex") == [3, 5, 3, 5, 3, 3]
    assert faults(f"{link}&species_pick=int&species_pick=int") == {"species_pick"}


def test_an_origins_effects_follow_the_stacking_rules():
    troll = "game=pf1&own_species=Troll:armor_class:3:natural&own_species=Troll:str:min19&species=troll"
    assert stats(f"{troll}&effect=Hide:armor_class:1:natural", "armor_class melee_attack") == [13, 4]


@pytest.mark.parametrize(
    ("game", "figures", "keys", "expected"),
    [
        # 12 + 4 × 7; a proficient save; 8 + 3 + 0
        ("5e", "hit_die:12 good_saves:int,wis casting:int", "hit_points save_int spell_dc", [40, 3, 11]),
        # 6 + 4 × 4; half of 5; 2 + 2; 1
        (
            "pf1",
            "hit_die:d6 attack_rate:half good_saves:will",
            "hit_points base_attack will reflex",
            [22, 2, 4, 1],
        ),
        ("fantasy", "vitality_rate:12 attack_rate:high", "vitality melee_attack", [60, 5]),
        ("fullplate", "hit_die:10 attacks:2", "hit_points melee_attack", [34, 2]),
    ],
)
def test_an_own_class(game, figures, keys, expected):
    own = "".join(f"&own_class=Sword Sage:{figure}" for figure in figures.split())
    link = f"game={game}&method=buy&str=10&dex=10&con=10&int=10&wis=10{own}&class=Sword+Sage&level=5"
    assert (stats(link, keys), faults(link)) == (expected, set())


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("game=pf1&species=dwarf&species_pick=str&species_pick=int", [12, 10, 10, 12, 10, 8]),
        ("game=5e-2014&species=human", [9] * 6),
        ("game=5e-2014&species=half-elf&species_pick=str,dex,cha", [10, 9, 8, 8, 8, 9]),
        ("game=5e&background=sage&background_pick=str,str,cha", [10, 8, 8, 8, 8, 9]),
    ],
)
def test_movable_increases(link, expected):
    assert (scores(f"{link}&movable=on"), faults(f"{link}&movable=on")) == (expected, set())


def test_an_own_game_is_played():
    assert stats(OLD, "grit luck swing guard") == [10, 3, 2, 11]
    played = sheet(OLD, "do=hurt&by=7", "do=hurt&by=9&for=luck", "do=impair&for=might&by=4")
    assert ([track.text for track in played.health.tracks], played.state) == (["3 / 10", "0 / 3"], "")
    assert played.stats["swing"].reason == "0 Might"
    rested, note = after(played.link, "do=rest")
    assert note == "Might 12 → 13 (healed 1). Grit 3 → 4. Luck 0 → 1."
    assert sheet(rested.link, "do=hurt&by=4").state == "Down"


@pytest.mark.parametrize(
    ("heals", "action", "left"),
    [
        ("point", "rest", 4),
        ("all", "rest", 0),
        ("half", "end-scene", 2),
        ("half", "rest", 2),
        ("never", "rest", 5),
    ],
)
def test_how_impairment_heals(heals, action, left):
    assert (
        sheet(f"{OLD}&scores_heal={heals}&str_impaired=5", f"do={action}").attributes["str"].impaired == left
    )


@pytest.mark.parametrize(
    ("link", "asked", "face", "told"),
    [
        (OLD, "Grace check", 13, "Grace check: made by 0"),
        (OLD, "check_dex", 14, "Grace check: missed by 1"),
        (OLD, "swing", 14, "Swing: 16 = 14 on the d20 + 2 Might."),
        (OLD.replace("under", "over"), "check_wis", 14, "Wisdom check: 12"),
    ],
)
def test_checks_roll_over_or_under(link, asked, face, told):
    assert told in after(link, f"do=roll-check&called={asked}", face)[1]


def test_odds_and_advice_use_the_own_table():
    table = "game=own&modifiers=3:0,15:1"
    # 20 of the 216 ways of 3d6 reach 15.
    assert odds_of(read_link(f"{table}&dice=3d6").rules).mean_modifiers == pytest.approx(6 * 20 / 216)
    assert sorted(scores(table, "do=spend-rest")) == [8, 8, 8, 15, 15, 15]


@pytest.mark.parametrize("name", ["Str", "Skills", "Hit points", "any", "Сила", "⚔", '<b>&"', "Check dex"])
def test_a_label_changes_nothing(name):
    label = quote(name)
    link = f"game=own&stat={label}:5:dex:track&own_species={label}:str:1&species={label}&dex=14"
    link += "&effect=Belt:str:2"
    played = sheet(link.replace("&species=%E2%9A%94", "&species=own"), "do=hurt&by=3")
    assert (played.legal, scores(played.link)[0], played.health.vital.text) == (True, 11, "4 / 7")
    assert write_link(read_link(played.link)) == played.link


@pytest.mark.parametrize(
    ("link", "key", "why"),
    [
        ("own_species=Elf:str:1", "own_species", "there already"),
        ("own_species=X:luck:1", "own_species", "not on offer"),
        ("game=5e&own_class=X:hit_die:7", "own_class", "not on offer"),
        ("&".join(f"own_class=C{n}" for n in range(31)), "own_class", "can have 30"),
        ("stat=Grit:1", "stat", "Fantasy does not have this"),
        ("game=own&stat=Grit:1&stat=grit:2", "stat", "there already"),
        ("game=own&" + "&".join(f"stat=S{n}" for n in range(41)), "stat", "40 stats"),
        ("game=own&" + "&".join(f"stat=S{n}:1::track" for n in range(4)), "stat", "3 stats like hit points"),
        ("game=own&modifiers=3:1,3:2", "modifiers", "two rows"),
        ("game=own&attributes=A,B", "attributes", "names 2"),
    ],
)
def test_a_mistake_is_named_and_kept(link, key, why):
    build = read_link(link)
    assert why in build.unread[key].message
    assert read_link(write_link(build)).unread == build.unread


def test_made_up_games_do_not_pile_up():
    def games():
        gc.collect()
        return sum(isinstance(thing, Game) for thing in gc.get_objects())

    before = games()
    for number in range(300):
        make_sheet(read_link(f"game=own&stat=S{number}:1:str&own_species=X{number}:str:1"))
        make_sheet(read_link(f"game=pf1&own_species=X{number}:str:1"))
    # Each kept game with options may also hold the one that it was made from.
    assert games() <= before + 3 * MOST_KEPT
