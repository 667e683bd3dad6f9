"""A GM and players, each with a device of their own."""

import re
from html import unescape
from io import BytesIO
from secrets import token_hex

from rules import make_sheet, read_link

SCRIPT = {"HX-Request": "true"}


def value_of(html, attribute):
    return unescape(re.search(rf'{attribute}[^>]* value="([^"]*)"', html)[1])


def upload(app, export, **form):
    device = app.test_client()
    return device, device.post("/tables/import", data={"export": (BytesIO(export), "table.json"), **form})


class Gm:
    def __init__(self, app, link="", **settings):
        self.app, self.device = app, app.test_client()
        self.path = self.device.post("/tables/", data={"from": link}).location.rstrip("/")
        if settings:
            assert self.set(**settings).status_code == 303

    @classmethod
    def arriving(cls, app, device, reply):
        """The GM whose device a reply has sent on to a table."""
        assert reply.status_code == 303, reply.text
        gm = cls.__new__(cls)
        gm.app, gm.device, gm.path = app, device, reply.location.rstrip("/")
        return gm

    @classmethod
    def holding(cls, app, gm_link):
        device = app.test_client()
        return cls.arriving(app, device, device.get(gm_link))

    @classmethod
    def importing(cls, app, export):
        return cls.arriving(app, *upload(app, export))

    def page(self, name=""):
        return unescape(self.device.get(f"{self.path}/{name}").text)

    def link(self, field):
        return value_of(self.page(), f'id="{field}"').removeprefix("http://localhost")

    def settings(self):
        html = self.device.get(f"{self.path}/settings").text
        form = {
            name: value_of(html, f'name="{name}"')
            for name in ("from", "was", "title", "party_level", "rerolls")
        }
        form["methods"] = re.findall(r'name="methods" value="(\w+)" checked', html)
        return form | dict.fromkeys(re.findall(r'<input checked id="(\w+)"', html), "y")

    def set(self, **changes):
        return self.device.post(f"{self.path}/settings", data=self.settings() | changes)

    def order(self, name, number="", op=None):
        return self.device.post(
            f"{self.path}/orders/{name}", data={"number": number, "op": op or token_hex(8)}
        )

    def end_scene(self, op=None):
        seen = re.search(r'orders/recover-party".*?name="number" value="(\d+)"', self.page(), re.S)[1]
        return self.order("recover-party", seen, op)

    def at(self, player):
        """The player's seat, opened on the GM's device."""
        return Hands(self.device, player.path)


class Hands:
    def __init__(self, device, path):
        self.device, self.path = device, path

    def page(self, name=""):
        return unescape(self.device.get(f"{self.path}/{name}").text)

    @property
    def link(self):
        return value_of(self.device.get(f"{self.path}/").text, 'name="from"')

    @property
    def sheet(self):
        return make_sheet(read_link(self.link))

    @property
    def scores(self):
        return [attribute.score for attribute in self.sheet.attributes.values()]

    def send(self, edits, op=None, seen=None):
        form = {"edits": edits, "op": op or token_hex(8), "from": self.link if seen is None else seen}
        return self.device.post(f"{self.path}/update/builder", data=form, headers=SCRIPT)


class Player(Hands):
    def __init__(self, gm, name="Mira", edits=""):
        device, invite = gm.app.test_client(), gm.link("invite")
        self.key = value_of(device.get(invite).text, 'name="ticket"')
        super().__init__(
            device, device.post(invite, data={"player": name, "ticket": self.key}).location.rstrip("/")
        )
        self.number = self.path.rpartition("/")[2]
        if edits:
            assert self.send(edits).status_code == 200

    def second_tab(self):
        device = self.device.application.test_client()
        device.get(f"{self.path.partition('/seats')[0]}/seat/{self.key}")
        return Hands(device, self.path)
