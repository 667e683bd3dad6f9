import json
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import values, wild_links
from tests.webapp.tables.people import Gm, Hands, Player


@pytest.fixture(scope="module")
def played(app):
    gm = Gm(app, "game=fullplate&dice=4d6ro1kh3", title="Крепость", rerolls="1", party_level="4")
    player = Player(gm, "Zoë", "name=Aldric&species=elf&do=roll")
    player.send("deal=5,4,3,2,1,0&do=add-condition&called=Fever&by=-2&for=str")
    gm.order("remove-seat", Player(gm).number)
    return gm, player, gm.device.get(f"{gm.path}/export").data


def upload(app, data):
    device = app.test_client()
    return device, device.post("/tables/import", data={"export": (BytesIO(data), "table.json")})


@pytest.mark.parametrize(
    "saved_again",
    [
        lambda data: data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data + b"\n\n",
    ],
)
def test_an_import_is_the_same_table_with_new_keys(app, played, saved_again):
    gm, player, export = played
    device, reply = upload(app, saved_again(export))
    assert reply.location != f"{gm.path}/"
    again = device.get(f"{reply.location}export").json
    assert again["log"].pop()["text"].startswith("Imported")
    assert again == json.loads(export)
    assert Hands(device, f"{reply.location}seats/1").link == player.link
    assert "imported" in device.get(f"{reply.location}record").text
    assert app.test_client().get(f"{reply.location}seat/{player.key}").status_code == 403


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[:-20], "not a table’s export"),
        (lambda data: b"[" * 100_000, "not a table’s export"),
        (lambda data: data.replace(b'"level": 4', b'"level": 40'), "$.level"),
        (lambda data: data.replace(b'"rolls": "', b'"rolls": "9-'), "Set 1"),
        (lambda data: data.decode().encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_spoilt_file_names_the_cause(app, played, spoil, said):
    reply = upload(app, spoil(played[2]))[1]
    assert (reply.status_code, said in reply.text) == (400, True)


def test_a_file_past_the_limit(app, played, monkeypatch):
    monkeypatch.setattr("webapp.tables.starting.LARGEST_IMPORT", 100)
    assert upload(app, played[2])[1].status_code == 413


anything = st.one_of(values, wild_links(), st.integers(), st.none(), st.booleans(), st.datetimes().map(str))


@given(st.data())
def test_fuzz_imports(app, played, data):
    export = json.loads(played[2])
    record = data.draw(st.sampled_from([export, export["seats"][0], export["sets"][0], export["log"][0]]))
    record[data.draw(st.sampled_from(sorted(record)))] = data.draw(anything)
    device, reply = upload(app, json.dumps(export).encode())
    assert reply.status_code in (303, 400)
    for page in ("", "record", "print", "settings", "export", "seats/1/") if reply.location else ():
        assert device.get(reply.location + page).status_code in (200, 404)


@given(wild_links())
def test_fuzz_seats(played, edits):
    gm = Gm(played[0].app, "game=fullplate", methods=["buy", "array", "roll"], typed="y")
    assert Player(gm).send(edits).status_code in (200, 409)
    assert "The party" in gm.page()
