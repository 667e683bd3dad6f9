"""No input gives a 500. For a long run: pytest -k fuzz --hypothesis-profile long"""

from urllib.parse import urlencode

from hypothesis import given
from hypothesis import strategies as st

from rules import read_link, write_link
from tests.strategies import keys, values, wild_links


@given(wild_links())
def test_links(client, link):
    for page in ("/", "/play", "/sheet", "/api/build", "/qr.svg"):
        assert client.get(f"{page}?{link}").status_code in (200, 303, 400, 414)
    written = write_link(read_link(link))
    assert write_link(read_link(written)) == written


@given(wild_links(), st.lists(st.tuples(keys, values), max_size=3))
def test_edits(client, link, edits):
    scripted = urlencode({"from": link, "edits": urlencode(edits)})
    assert client.get(f"/update/builder?{scripted}", headers={"HX-Request": "true"}).status_code in (200, 414)
    assert client.get(f"/update/play?{urlencode([('from', link), *edits])}").status_code in (303, 414)


@given(
    st.from_regex(r"\d{0,3}d\d{1,3}(r[or]?(<=)?\d)?([kd][hl]?\d{1,2})?([+-]\d{1,2})?", fullmatch=True),
    st.integers(0, 120),
)
def test_dice(client, dice, least):
    query = urlencode({"method": "roll", "dice": dice, "min_total": least})
    odds = client.get(f"/api/odds?{query}")
    assert odds.status_code == client.get(f"/api/build?{query}&do=roll").status_code
    assert odds.status_code == 400 or least / 6 - 1e-6 <= odds.json["mean"] <= 40.001
    assert client.get(f"/odds?{query}").status_code == 200


@given(st.dictionaries(st.integers(0, 41), st.integers(-100, 100), max_size=8), st.integers(0, 200))
def test_price_lists(client, prices, budget):
    query = urlencode({"costs": ",".join(f"{s}:{c}" for s, c in prices.items()), "budget": budget})
    assert client.get(f"/api/build?{query}&class=lancer&level=15&do=spend-rest").status_code in (200, 400)
    assert client.get(f"/odds?{query}").status_code == client.get(f"/?{query}").status_code == 200


@given(st.binary(max_size=30))
def test_bytes(client, raw):
    query = "name=" + raw.decode("latin-1")
    assert client.get("/", environ_overrides={"QUERY_STRING": query}).status_code in (200, 303)
