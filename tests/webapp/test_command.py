import re
import socket
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from tests.servers import Server
from webapp import command, create_app
from webapp.settings import Settings


def test_it_serves_on_loopback_and_links_use_the_public_address(tmp_path):
    with Server(tmp_path, "--public-url", "https://Sixscore.test/") as server:
        assert "Sixscore is at https://sixscore.test/\nListening on 127.0.0.1" in server.said
        with build_opener(ProxyHandler({})).open(f"{server.url}/?str=9") as reply:
            assert 'value="https://sixscore.test/?str=9"' in reply.read().decode()


def test_on_every_address_it_gives_phones_one_to_reach(tmp_path, monkeypatch):
    served = []

    class Waitress:
        def __init__(self, app, sockets, **_):
            served.append(app.test_client().get("/").text)
            app.extensions["database"].engine.dispose()
            self.run = sockets[0].close

    monkeypatch.setattr(command, "create_server", Waitress)
    monkeypatch.setattr(command, "network_address", lambda: "198.51.100.7")
    said = (
        CliRunner().invoke(command.sixscore, ["--host", "0.0.0.0", "--port", "0", "--data", tmp_path]).output
    )
    address = re.search(r"http://198\.51\.100\.7:\d+/", said)[0]
    assert "█" in said
    assert f'value="{address}"' in served[0]


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(command.sixscore, ["--port", port, "--data", tmp_path])
    assert (result.exit_code, len(result.output.splitlines())) == (1, 1)
    assert f"port {port}: Address already in use" in result.output


def test_a_public_address_must_be_one():
    assert (
        "must be like https://"
        in CliRunner().invoke(command.sixscore, ["--public-url", "example.org"]).output
    )


def test_the_host_issues_a_lost_gm_link(app, client):
    table = client.post("/tables/", data={"from": ""}).location
    gm_link = ["gm-link", "--data", app.config["SIXSCORE"].data]
    assert table.split("/")[2] in CliRunner().invoke(command.sixscore, gm_link).output
    link = CliRunner().invoke(command.sixscore, [*gm_link, table.split("/")[2]]).stdout.strip()
    assert client.get(table).status_code == 403
    assert "Issued a new GM link" in client.get(link.partition(":8000")[2], follow_redirects=True).text


@pytest.mark.parametrize(("proxies", "origin"), [(0, "http://localhost"), (1, "https://sixscore.test")])
def test_forwarded_headers_count_only_when_the_host_says_so(tmp_path, monkeypatch, proxies, origin):
    monkeypatch.setattr("webapp.tables.starting.NEW_TABLES_AN_HOUR", 1)
    app = create_app(Settings(tmp_path, proxies=proxies))
    client, forwarded = app.test_client(), {"X-Forwarded-Host": "sixscore.test", "X-Forwarded-Proto": "https"}
    assert f'value="{origin}/"' in client.get("/", headers=forwarded).text
    first, other, again = (
        client.post("/tables/", headers={**forwarded, "X-Forwarded-For": f"198.51.100.{n}"})
        for n in (1, 2, 1)
    )
    assert ("Secure" in first.headers["Set-Cookie"]) == bool(proxies)
    assert (other.status_code, again.status_code) == (303 if proxies else 429, 429)
    app.extensions["database"].engine.dispose()
