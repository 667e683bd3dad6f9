import pytest

from rules import GAMES, read_link
from tests.browser.hands import button, printed, scanned, stop
from tests.helpers import EXAMPLE, FACES

PICKS = "level=20&level_pick=" + ",".join(["str", "dex", "con", "int", "wis", "cha"] * 3)
VETERANS = {
    "fantasy": f"{EXAMPLE}&species=goblin&specialty=corsair&class=mage"
    "&class_pick=int,int,int&dex_impaired=3&str_boost=2",
    "fullplate": f"scope=epic&dice=4d6kh3&rolls={FACES}&focused=3&species=elf&age=old"
    + "&condition=Marsh+fever:-2:str,dex" * 12,
    "5e": "background=criminal&class=paladin&species=dwarf&skill_1=athletics&con_impaired=2&str=19",
    "5e-2014": f"method=roll&rolls={FACES}&species=half-elf&class=bard&con_impaired=2",
    "pf1": "species=halfling&class=monk&age=venerable&dex_impaired=4&str_boost=4&con_perm=-1",
    "srd35": f"method=roll&rolls={FACES}&species=halfling&class=paladin&age=old&cha_impaired=4",
}


def veteran(game):
    return f"game={game}&name=Aldric+the+Bold&{VETERANS[game]}&{PICKS}"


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


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_prints_on_one_page_with_no_controls(visit, game):
    page = visit(f"/sheet?{veteran(game)}", latency=0)
    for paper in ("A4", "Letter"):
        (text,) = printed(page, paper)
        assert "Aldric the Bold" in text
        assert "Back" not in text.replace("Background", "")
    page.emulate_media(media="print")
    assert not page.get_by_role("button").count()
    assert [read_link(address) for address in scanned(page)] == [read_link(veteran(game))]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "burden",
    [
        "wis_impaired=40&budget=1",
        f"wis_impaired=40&method=roll&count=24&focused=3&rolls={','.join([FACES] * 4)}&wis=x&cha=y&int=z",
    ],
)
def test_an_illegal_and_unconscious_veteran_still_fits_one_page(visit, game, burden):
    link = veteran(game).replace("Aldric+the+Bold", "Aldric+" * 14).replace(f"rolls={FACES}", "")
    assert len(printed(visit(f"/sheet?{link}&{burden}", latency=0), "Letter")) == 1
