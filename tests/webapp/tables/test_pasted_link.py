from tests.webapp.tables.people import Gm
from tests.webapp.tables.test_kit import join


def test_a_link_from_a_pages_source_can_be_brought(app):
    gm = Gm(app, "game=5e", methods=["buy", "typed"])
    _, seat = join(gm, "http://elsewhere.test/?game=5e&amp;str=15&amp;class=fighter")
    assert seat.link == "game=5e&str=15&class=fighter"
