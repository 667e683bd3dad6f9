import pytest
from playwright.sync_api import expect

from rules import GAMES, read_link
from tests.browser.hands import button, printed, scanned
from tests.browser.legibility import expect_readable
from tests.browser.veterans import veteran
from tests.helpers import FACES
from tests.webapp.tables.people import SCRIPT

BOXES = ".paper, .attributes > div, .vitals p, .groups p"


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


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_breaks_no_word_on_a_phone(visit, game):
    expect_readable(visit(f"/sheet?{veteran(game)}", latency=0), BOXES)


def test_the_party_can_be_read_on_a_phone_and_shows_the_modifiers_that_apply(visit):
    gm = visit("/?game=pf1", latency=0)
    button(gm, "Start a table").click()
    player = visit(gm.get_by_label("Invite link").input_value(), latency=0)
    player.get_by_label("Your name").fill("Wilhelmina")
    button(player, "Join").click()
    player.wait_for_url("**/seats/1/")
    for edits in ("name=Aldric+the+Bold&species=dwarf&class=barbarian&str=18", "do=impair&for=str&by=5"):
        assert player.request.post(f"{player.url}update/builder", form={"edits": edits}, headers=SCRIPT).ok
    gm.goto(gm.url.partition("#")[0] + "print")
    # Strength 18 gives +4, and every 2 points of damage take 1 from its rolls.
    expect(gm.locator("tbody td").first.locator("small")).to_have_text("+2")
    # The character's own sheet outlasts the damage.
    expect(gm.locator(".mod").first).to_have_text("+4")
    assert gm.locator("tbody th").bounding_box()["width"] > 100
    assert len(printed(gm)) == 2
    expect_readable(gm, BOXES)
