"""How a query string is taken apart into fields, one text for each key, and put together again."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar
from urllib.parse import parse_qsl, quote_plus

from rules.links.keys import KEYS, OTHER_NAMES
from rules.model.problems import Unread
from rules.text.parsing import Unreadable, one_line, quoted, tidy, visible

T = TypeVar("T")
Fields = dict[str, str]

LONGEST_LINK = 16_000  # characters

# Joins the values of a key that was wrongly repeated, so that the error can name them.
_RIVALS = "\0"


def pairs_of(link: str) -> list[tuple[str, str]]:
    """The keys and values of a query string, or of an address that has one."""
    head, mark, tail = link.partition("?")
    query = tail if mark and "=" not in head else link
    # A page's source writes & as &amp;. Other entities stay, since a key such as `&notes` begins like one.
    query = re.sub(r"&(?:(?:amp|(?:#|%23)(?:0*38|x0*26))(?:;|%3B))+", "&", query, flags=re.IGNORECASE)
    return [(visible(key).strip().lower(), value) for key, value in parse_qsl(query, keep_blank_values=True)]


def fields_of(pairs: Iterable[tuple[str, str]]) -> Fields:
    """The fields of some pairs. Unknown keys are left out."""
    values: dict[str, list[str]] = {}
    for name, text in pairs:
        key, value = OTHER_NAMES.get(name, name), one_line(text)
        if key in KEYS and KEYS[key].format.joiner:
            values.setdefault(key, []).append(value)
        elif key in KEYS and value.strip():
            rivals = values.setdefault(key, [])
            if not rivals or tidy(value) not in (tidy(rivals[0]), tidy(rivals[-1])):
                rivals.append(value)
    return {key: (KEYS[key].format.joiner or _RIVALS).join(found) for key, found in values.items()}


def query_of(fields: Mapping[str, str]) -> str:
    """The query string of some fields, in the order of the keys."""
    return "&".join(
        f"{name}={quote_plus(value, safe=',:')}"
        for name, key in KEYS.items()
        if name in fields
        for value in fields[name].split(_RIVALS if key.format.written_once else key.format.joiner or _RIVALS)
    )


def as_typed(unread: Unread) -> str:
    """The text to show in the field of a value that could not be read."""
    return unread.text.replace(_RIVALS, " ")


class Reader:
    """Reads fields one by one, and keeps those that it cannot read."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        self.fields = fields
        self.unread: dict[str, Unread] = {}

    def take(self, key: str, read: Callable[[str], T], default: T) -> T:
        """A field as `read` reads it. If it is blank or cannot be read, the default."""
        text = self.fields.get(key)
        if not text or text.isspace():
            return default
        try:
            if _RIVALS in text:
                first, second, *_ = text.split(_RIVALS)
                raise Unreadable(f"The link gives both {quoted(first)} and {quoted(second)}.")
            return read(text)
        except Unreadable as error:
            self.refuse(key, str(error))
            return default

    def refuse(self, key: str, message: str) -> None:
        """Keep a field as unread, with the reason."""
        self.unread[key] = Unread(self.fields.get(key, ""), message)
