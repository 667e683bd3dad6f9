"""Armor, effects, hit dice and characters from elsewhere, at a table."""

import pytest

from tests.helpers import FACES
from tests.webapp.tables.people import Gm, Hands, Player, value_of

ROLLED = f"game=5e&method=roll&dice=4d6kh3&name=Vex&rolls={FACES}&class=rogue"
ROLLED += "&background=criminal&background_pick=dex,dex,con"


def join(gm, character):
    device, invite = gm.app.test_client(), gm.link("invite")
    form = {
        "player": "Mira",
        "ticket": value_of(device.get(invite).text, 'id="ticket"'),
        "character": character,
    }
    reply = device.post(invite, data=form)
    return reply, reply.location and Hands(device, reply.location.rstrip("/"))


def test_gear_and_effects_change_under_a_lock_and_are_logged_marked_and_undone(app):
    gm = Gm(app, "game=pf1")
    player = Player(gm, edits="class=barbarian&str=14")
    gm.command("lock")
    player.send("armor=hide")
    player.send("do=add-effect&called=Rage")
    assert player.sheet.stats["armor_class"].value == 12
    assert all(text in gm.card(1) for text in ("Hide", "Rage"))
    assert all(
        text in gm.page("record") for text in ("Armor: none → Hide.", "Rage added: Strength +4 morale")
    )
    player.send("do=undo")
    assert player.sheet.stats["armor_class"].value == 14
    player.send("do=undo")
    assert player.sheet.stats["armor_class"].value == 10


def test_removing_an_effect_can_be_undone_from_the_builder(app):
    gm = Gm(app, "game=pf1")
    player = Player(gm, edits="do=add-effect&called=Rage")
    gm.command("lock")
    before = player.link
    assert "data-lost" in player.send("do=remove-effect&called=Rage").text
    player.send(to=before)
    assert player.link == before


def test_the_server_rolls_each_hit_die_once(app):
    gm = Gm(app, "game=5e&level=3")
    player = Player(gm, edits="class=fighter")
    assert player.send("hp_rolls.2=10").status_code == 409
    player.send("do=roll-hit-dice")
    rolls, rolled = player.sheet.build.hp_rolls, player.link
    assert f"Rolled {rolls[2]} on the d10 of level 2 and {rolls[3]} on the d10 of level 3." in gm.page(
        "record"
    )
    for edits in ("do=roll-hit-dice", "hp_rolls=", "remove=hp_rolls", "hp_rolls.2="):
        assert player.send(edits).status_code == 409
    player.send(to="game=5e&class=fighter&level=3")
    assert player.link == rolled
    assert "typed" not in gm.card(1)


def test_typed_hit_dice_are_marked(app):
    gm = Gm(app, "game=5e&level=2", typed="y")
    Player(gm, edits="class=fighter&hp_rolls.2=10")
    assert "Hit dice typed in" in gm.card(1)


def test_under_a_lock_only_the_new_level_can_take_another_class(app):
    gm = Gm(app, "game=pf1&level=2")
    player = Player(gm, edits="class=fighter")
    gm.command("lock")
    gm.command("level-up", level=3)
    assert player.send("multiclass.2=rogue").status_code == 409
    player.send("multiclass.3=rogue&ranks.stealth=3")
    assert (player.sheet.build.class_levels, player.sheet.stats["skill_stealth"].value) == (
        {"fighter": 2, "rogue": 1},
        6,
    )
    assert "Ranks, Stealth, none → 3" in gm.page("record")


def test_a_self_rolled_character_comes_as_typed_scores(app):
    gm = Gm(app, "game=5e&method=roll", methods=["roll", "typed"])
    _, seat = join(gm, f"http://elsewhere.test/?{ROLLED}")
    assert (seat.scores, seat.sheet.build.rolls, seat.sheet.build.name) == (
        [15, 10, 19, 12, 12, 3],
        (),
        "Vex",
    )
    assert "Scores typed in" in gm.card(1)
    assert "on the record" not in seat.page("sheet")


def test_a_character_that_fits_the_rules_stays_bought(app):
    gm = Gm(app, "game=5e", methods=["buy", "typed"])
    _, seat = join(gm, "game=5e&str=15&class=fighter&armor=plate")
    assert seat.link == "game=5e&str=15&class=fighter&armor=plate"
    assert "typed" not in gm.card(1)


@pytest.mark.parametrize(
    ("link", "cause"), [("game=pf1&str=12", "PF1"), ("hello", "no character"), ("game=5e&str=x", "mistake")]
)
def test_a_link_that_cannot_be_brought_makes_no_seat(app, link, cause):
    gm = Gm(app, "game=5e", methods=["buy", "typed"])
    reply, _ = join(gm, link)
    assert (reply.status_code, cause in reply.text, "Mira" in gm.page()) == (400, True, False)


def test_nobody_brings_a_character_without_the_gms_leave(app):
    gm = Gm(app, "game=5e")
    assert join(gm, ROLLED)[0].status_code == 409
    assert Player(gm).send("method=typed").status_code == 409


def test_a_new_table_keeps_the_character_that_was_open(app):
    gm = Gm(app, ROLLED)
    assert all(text in gm.card(1) for text in ("Vex", "Scores typed in"))
    assert "Illegal" not in gm.card(1)
    assert Player(gm).send("method=typed").status_code == 409
