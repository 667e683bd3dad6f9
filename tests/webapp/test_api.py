import pytest


def test_the_fixed_names(client):
    body = client.get("/api/build?dex=16&dex_impaired=3&utm_source=chat").json
    assert {
        key: body[key] for key in ("game", "legal", "complete", "unconscious", "points", "problems", "link")
    } == {
        "game": "fantasy",
        "legal": True,
        "complete": False,
        "unconscious": False,
        "points": {"budget": 36, "spent": 14, "remaining": 22},
        "problems": [],
        "link": "/?dex=16&dex_impaired=3",
    }
    assert list(body["attributes"]) == ["str", "dex", "con", "int", "wis", "cha"]
    assert body["attributes"]["dex"].items() >= {"base": 16, "cost": 14, "score": 13, "modifier": 1}.items()
    parts = [{"label": "Base", "value": 10}, {"label": "Dexterity", "value": 1}]
    assert body["stats"]["defense"] == {"label": "Defense", "value": 11, "parts": parts}


def test_what_is_not_rolled_is_null(client):
    body = client.get("/api/build?game=fullplate").json
    assert (body["points"], body["attributes"]["str"]["score"], body["stats"]["health"]["value"]) == (
        None,
    ) * 3


@pytest.mark.parametrize(
    ("address", "status", "field"),
    [
        ("build?str=abc", 400, "str"),
        ("build?str=19", 200, "str"),
        ("build?do=dance", 400, "do"),
        ("odds?dice=4d6r1", 400, "dice"),
        ("build?name=" + "x" * 20_000, 414, "link"),
    ],
)
def test_problems(client, address, status, field):
    reply = client.get(f"/api/{address}")
    assert (reply.status_code, reply.json["problems"][0]["field"]) == (status, field)


def test_an_action_gives_its_result(client):
    assert (
        client.get("/api/build?dex=16&dex_impaired=3&do=End+Scene").json["link"] == "/?dex=16&dex_impaired=1"
    )


def test_odds(client):
    body = client.get("/api/odds?dice=3d6").json
    assert (body["mean"], body["accepted"], len(body["ranks"])) == (pytest.approx(10.5), 1, 6)
