import pytest

from rules import GAMES
from tests.browser.hands import button, stop
from tests.browser.veterans import veteran


def weigh(page):
    """The bytes on the wire of each request so far, headers included."""
    page.wait_for_load_state("networkidle")
    script = "performance.getEntries().filter(e => 'transferSize' in e).map(e => [e.name, e.transferSize])"
    return page.evaluate(script)


@pytest.mark.parametrize("link", ["", *map(veteran, GAMES)], ids=["new", *GAMES])
def test_the_first_load_is_30_kb_in_5_requests(visit, server, link):
    requests = weigh(visit(f"/?{link}"))
    assert all(address.startswith(server.url) for address, _ in requests)
    assert len(requests) <= 5
    assert sum(size for _, size in requests) <= 30_000


def test_every_update_is_4_kb(visit):
    page = visit(f"/?{veteran('fantasy')}", latency=0)
    stop(page, "dex", 8).click()
    button(page, "Spend the rest").click()
    page.locator("#rules summary").click()
    for name in (
        *(game.label for game in reversed(GAMES.values())),
        "Roll",
        "Full Plate",
        "Preset",
        "Fantasy",
    ):
        page.get_by_role("radio", name=name, exact=True).check()
        page.wait_for_timeout(400)
    updates = [size for address, size in weigh(page) if "/update/" in address]
    assert len(updates) >= 12
    assert max(updates) <= 4000
