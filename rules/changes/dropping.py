"""Dropping the keys that no longer apply after a change, with a note for the player."""

from collections.abc import Container, Sequence

from rules.links.keys import DICE_KEYS, LABELS, label_in
from rules.links.query import Fields
from rules.links.reading import read_fields
from rules.model.attributes import ATTRIBUTES
from rules.model.build import Build, Outcome
from rules.sheet.descriptions import value_in_words
from rules.text.wording import listed


def read_without(fields: Fields, keys: Container[str]) -> Build:
    """The build read from `fields` without `keys`."""
    return read_fields({key: value for key, value in fields.items() if key not in keys})


def dropping(before: Build, fields: Fields, keys: list[str], entries: Sequence[str] = ()) -> Outcome:
    """The build without `keys`, and a note that names them and any `entries` that were dropped already."""
    dropped = [key for key in LABELS if key in keys and fields.get(key)]
    build = read_without(fields, dropped)
    names = {
        key: f"{label_in(before.game, key)} ({value_in_words(before, key, fields[key])})" for key in dropped
    }
    names |= {key: f"the {LABELS[key].lower()}" for key in dropped if key in DICE_KEYS}
    if sum(key in ATTRIBUTES for key in dropped) > 3:
        names |= {key: "the chosen scores" for key in dropped if key in ATTRIBUTES}
    lost = [*dict.fromkeys(names.values()), *entries]
    return Outcome(build, f"That leaves no place for {listed(lost)}." if lost else "")
