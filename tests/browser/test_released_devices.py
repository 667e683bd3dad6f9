"""Recent characters as each release left them in a browser. The samples are never made again."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hands import expect_link, recent, settle


@pytest.mark.parametrize("release", [1, 2])
def test_every_recent_character_is_listed_and_opens(visit, server, release):
    stored = json.loads((Path(__file__).parents[1] / f"samples/device-{release}.json").read_bytes())
    items = [{"name": name, "value": value} for name, value in stored.items()]
    page = visit("/", latency=0, storage_state={"origins": [{"origin": server.url, "localStorage": items}]})
    settle(page)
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
