"""The keys of a link: their order, their labels, and how a query string is taken apart and put together."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar
from urllib.parse import parse_qsl, quote_plus

from rules.attributes import ATTRIBUTES, NAMES
from rules.build import Unread
from rules.gains import PICK_KEYS
from rules.options import CHOICE_KEYS
from rules.reading import Unreadable, one_line, quoted, tidy

T = TypeVar("T")
Fields = dict[str, str]

RULE_LABELS = {
    "game": "Game",
    "method": "Method",
    "budget": "Budget",
    "costs": "Price list",
    "scope": "Scope",
    "array": "Array",
    "dice": "Dice",
    "order": "Order",
    "count": "Scores rolled",
    "min_total": "Minimum total",
    "reroll_low": "Reroll low sets",
    "flexible": "Flexible points",
    "focused": "Focused points",
    "exceptional": "Exceptional Strength",
}
RULE_KEYS = tuple(RULE_LABELS)
ROLLING_KEYS = ("game", "dice", "count", "min_total", "reroll_low")  # all that the odds depend on
ADJUST_KEYS = tuple(f"{name}_adjust" for name in ATTRIBUTES)
PLACED_KEYS = (*ATTRIBUTES, *ADJUST_KEYS)  # what a player does with the points or the pool
SKILL_KEYS = tuple(f"skill_{number}" for number in range(1, 7))
ORIGIN_KEYS = (*CHOICE_KEYS, *SKILL_KEYS, *PICK_KEYS)
PLAY_LABELS = {"perm": "permanent change", "impaired": "impairment", "boost": "boost"}
PLAY_KEYS = (*(f"{name}_{kind}" for kind in PLAY_LABELS for name in ATTRIBUTES), "condition")

LABELS = {
    **RULE_LABELS,
    "name": "Name",
    "rolls": "Rolls",
    "percentile": "Percentile roll",
    **NAMES,
    **{f"{name}_adjust": f"{label} adjustment" for name, label in NAMES.items()},
    **{key: key.replace("_", " ").capitalize() for key in (*CHOICE_KEYS, "level", *PICK_KEYS, *SKILL_KEYS)},
    **{f"{name}_{kind}": f"{NAMES[name]} {label}" for kind, label in PLAY_LABELS.items() for name in NAMES},
    "condition": "Conditions",
}

# Keys that a link repeats, and what joins their values in `Fields`.
_REPEATED = {**dict.fromkeys(PICK_KEYS, ","), "condition": "\n"}
# Joins the rival values of any other key, so that reading can name them.
_RIVALS = "\0"
_ORDER = {key: place for place, key in enumerate(LABELS)}


def pairs_of(link: str) -> list[tuple[str, str]]:
    """The keys and values of a query string, or of an address that has one."""
    head, mark, tail = link.partition("?")
    query = tail if mark and "=" not in head else link
    return [(key.strip().lower(), value) for key, value in parse_qsl(query, keep_blank_values=True)]


def fields_of(pairs: Iterable[tuple[str, str]]) -> Fields:
    values: dict[str, list[str]] = {}
    for key, text in pairs:
        value = one_line(text)
        if key in _REPEATED:
            values.setdefault(key, []).append(value)
        elif key in LABELS and value.strip():
            rivals = values.setdefault(key, [])
            if not rivals or tidy(value) not in (tidy(rivals[0]), tidy(rivals[-1])):
                rivals.append(value)
    return {key: _REPEATED.get(key, _RIVALS).join(found) for key, found in values.items()}


def query_of(fields: Mapping[str, str]) -> str:
    return "&".join(
        f"{key}={value if value.isascii() and value.isalnum() else quote_plus(value, safe=',:')}"
        for key in sorted(fields, key=_ORDER.__getitem__)
        for value in fields[key].split(_REPEATED.get(key, _RIVALS))
    )


class Reader:
    """Reads fields one by one, and keeps those that it cannot read."""

    def __init__(self, fields: Mapping[str, str]) -> None:
        self.fields = fields
        self.unread: dict[str, Unread] = {}

    def take(self, key: str, read: Callable[[str], T], default: T) -> T:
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
        self.unread[key] = Unread(self.fields.get(key, ""), message)
