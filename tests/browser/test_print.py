import pytest

from rules import GAMES, read_link
from tests.browser.hands import printed, scanned
from tests.browser.veterans import veteran
from tests.helpers import FACES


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
