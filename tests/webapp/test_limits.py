"""What is accepted fits through, and stalls nobody."""

import re
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from urllib.parse import urlencode

import pytest

from rules.links.query import LONGEST_LINK
from webapp import slow_lane
from webapp.guards import LARGEST_FORM
from webapp.tables.limits import LARGEST_IMPORT

pytestmark = pytest.mark.slow

AT_THE_LIMIT = "costs=".ljust(LONGEST_LINK, ",")  # in a form, each comma takes three characters


def test_the_longest_link_opens_and_three_fit_in_a_form(client):
    assert client.get(f"/?{AT_THE_LIMIT}").status_code == 200
    assert client.get(f"/?{AT_THE_LIMIT},").status_code == 414
    form = dict.fromkeys(("from", "to", "latest"), AT_THE_LIMIT)
    assert client.get(f"/update/builder?{urlencode(form)}").status_code == 303
    assert client.post("/tables/", data=form | {"from": "", "also": AT_THE_LIMIT}).status_code == 303
    assert client.post("/tables/", data={"from": "x" * LARGEST_FORM}).status_code == 413


def test_the_documented_servers_take_what_the_app_does():
    page = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")

    def number(pattern):
        return int(re.search(pattern, page)[1])

    assert number(r"--limit-request-line (\d+)") == 0
    assert number(r"--limit-request-field_size (\d+)") > LONGEST_LINK + 1000  # htmx sends the page's address
    assert number(r"--threads (\d+)") > slow_lane.PLACES + 1
    assert number(r"large_client_header_buffers \d+ (\d+)k") * 1024 > LARGEST_FORM + 1000
    assert number(r"A form +\| (\d+) kB") * 1000 == LARGEST_FORM
    assert number(r"An import +\| (\d+) MB") * 10**6 == LARGEST_IMPORT
    assert number(r"client_max_body_size (\d+)m") * 2**20 > LARGEST_IMPORT


def hard_odds(least):
    """Each test has totals of its own, since odds that are counted once are remembered."""
    return f"/odds?dice=1d40&count=24&min_total={least}"


def test_hard_odds_wait_their_turn_and_the_rest_are_turned_away(app, client, monkeypatch):
    monkeypatch.setattr(slow_lane, "LONGEST_WAIT", 60)
    with ThreadPoolExecutor(slow_lane.PLACES + 1) as pool:
        with slow_lane._turn:  # as if another request were counting
            pages = [
                pool.submit(app.test_client().get, hard_odds(n)) for n in range(90, 91 + slow_lane.PLACES)
            ]
            refused = next(as_completed(pages)).result()
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
            assert "Try again in a moment" in refused.text
            for path in ("/?method=roll&min_total=71", "/odds", "/odds?game=srd35&min_total=71", "/tables/"):
                assert client.get(path).status_code == 200
        assert sorted(page.result().status_code for page in pages) == [200] * slow_lane.PLACES + [503]
    assert client.get(hard_odds(99)).status_code == 200


def test_the_hardest_page_is_answered_and_more_work_is_refused(client, monkeypatch):
    others = "".join(f"&dice_{n}=100d40ro<={n}kh1&count_{n}=6&min_total_{n}=10{n}" for n in (2, 3, 4))
    assert client.get(f"{hard_odds(100)}&game=fullplate{others}").status_code == 200
    monkeypatch.setattr(slow_lane, "MOST_WORK", slow_lane.FREE_WORK + 5000)
    assert client.get(hard_odds(110)).status_code == 422
    assert not slow_lane._turn.locked()
