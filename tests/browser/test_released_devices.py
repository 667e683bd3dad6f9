"""What each release left in a browser. The samples are never made again."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hands import button, expect_link, recent, settle
from tests.browser.test_tables import card, join, started


def sample(name):
    return json.loads((Path(__file__).parents[1] / f"samples/device-{name}.json").read_bytes())


def as_left(visit, server, stored, address="/"):
    items = [{"name": name, "value": value} for name, value in stored.items()]
    page = visit(
        address, latency=0, storage_state={"origins": [{"origin": server.url, "localStorage": items}]}
    )
    settle(page)
    return page


@pytest.mark.parametrize("release", [1, 2])
def test_every_recent_character_is_listed_and_opens(visit, server, release):
    page = as_left(visit, server, stored := sample(release))
    characters, rows = json.loads(stored["recent"]), recent(page)
    expect(rows.get_by_role("link")).to_have_text([character["title"] for character in characters])
    for row, character in zip(rows.all(), characters, strict=True):
        expect(row).to_contain_text(character["about"])
        assert ("Earlier version" in row.text_content()) == character.get("earlier", False)

    for character in characters:
        rows.filter(has_text=character["about"]).get_by_role("link").click()
        expect_link(page, character["link"])
        expect(page.locator("#f-name")).to_have_value(character["title"])
        page.goto("/")
        settle(page)
        expect(recent(page)).to_have_count(len(characters))


def test_changes_that_waited_at_links_arrive_and_earlier_steps_can_be_undone(visit, server):
    page = as_left(visit, server, sample("2-waiting"), "/?game=pf1&name=Amiri")
    expect_link(page, "game=pf1&name=Amiri&str=14&dex=13&class=monk")
    bo = "game=5e&name=Bo&con=14&class=fighter&level=5"
    page.goto(f"/play?{bo}&hit_points_lost=2")  # Hurt 5, Hurt 9 and Undo were waiting
    for left in ("&hit_points_lost=7", "&hit_points_lost=2"):
        expect_link(page, bo + left)
        settle(page)
        button(page, "Undo").click()
    expect_link(page, bo)


def test_changes_that_waited_at_a_table_arrive_once(visit):
    gm = started(visit, "game=5e&level=5")
    player = join(visit, gm, "Mira", latency=0)
    player.locator("#f-class").select_option("fighter")
    expect(card(gm, "Mira")).to_contain_text("29 / 29")
    table = re.search(r"/tables/\w+", gm.url)[0]
    stored = {name: re.sub(r"/tables/\w+", table, value) for name, value in sample("2-waiting").items()}
    for page in (gm, player, gm, player):  # the seat's Hurt 4 and the GM's Hurt 3, as if twice unanswered
        page.evaluate("stored => Object.assign(localStorage, stored)", stored)
        page.reload()
        page.wait_for_timeout(500)
    gm.reload()
    expect(card(gm, "Mira")).to_contain_text("22 / 29")
