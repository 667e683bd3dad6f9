"""The fold of origin, class and level, with the picks that they bring."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules import Sheet
from rules.links.keys import KEYS, keys_of
from rules.model.gains import PICK_KEYS, Pick
from rules.model.key import Control, Owner
from rules.sheet import descriptions
from webapp.editor.fields import Entries, Entry
from webapp.editor.place import Place
from webapp.editor.regions import Region, box

# Every key that has a plain field and no other home. The name has its own, at the top of the page.
PLAIN_KEYS = [
    key
    for key in keys_of(Owner.PARTY, Owner.PLAYER)
    if key != "name" and KEYS[key].format.control is not Control.NONE
]


@dataclass(frozen=True)
class Fold(Region):
    """The fold, which opens by itself when something in it is wrong."""

    macro = "builder/origin.html:origin"
    troubled: bool


@dataclass(frozen=True)
class Heading(Region):
    """What the closed fold shows."""

    macro = "builder/origin.html:heading"
    identity: str
    has_classes: bool
    open_picks: bool


@dataclass(frozen=True)
class Chooser(Region):
    """The field of one key."""

    macro = "builder/origin.html:chooser"
    entry: Entry
    summary: str = ""  # of the chosen option


@dataclass(frozen=True)
class Picks(Region):
    """The picks that have arisen under one key."""

    macro = "builder/origin.html:picks"
    arisen: list[tuple[Pick, bool]]  # each with whether it may be changed
    message: str


def origin(sheet: Sheet, place: Place, entries: Entries) -> Region:
    """The fold and all in it."""
    game = sheet.build.game
    keys = [*game.choices, *(key for key in PLAIN_KEYS if KEYS[key].is_in(game))]
    heading = Heading("origin-head", descriptions.identity(sheet.build), "class" in keys, sheet.choice_open)
    fields = box("choices", *(region for key in keys for region in _field(sheet, place, entries, key)))
    troubled = any(key in keys or key in PICK_KEYS for key in entries.messages)
    return Fold("origin", troubled, inside=(heading, fields))


def _field(sheet: Sheet, place: Place, entries: Entries, key: str) -> Iterator[Region]:
    build, choice = sheet.build, sheet.build.game.choices.get(key)
    if choice and not choice.is_open(build.choices) and key not in build.choices:
        yield box(f"c-{key}")
    else:
        option = build.option(key)
        yield Chooser(f"c-{key}", entries.entry(key, place.allows(key)), option.summary if option else "")
    if (pick_key := f"{key}_pick") in PICK_KEYS:
        arisen = [(pick, place.allows(pick.field)) for pick in sheet.picks if pick.gain.key == pick_key]
        yield Picks(f"c-{pick_key}", arisen, entries.messages.get(pick_key, ""))
