"""The plain kinds of value that any link key can have."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rules.model.key import Control, Format, not_in
from rules.model.rulebook import Rulebook
from rules.text.parsing import (
    LONGEST_NAME,
    MOST,
    Unreadable,
    read_entries,
    read_name,
    read_number,
    read_option,
    read_switch,
    tidy,
)

MOST_TALLIES = 40


def by_name(game: Rulebook, key: str, text: str) -> str:
    """The value behind one of the game's names for a key, such as Strong; any other text as it is."""
    names = {label.lower(): value for value, label in game.labels(key).items()}
    return next((value for name, value in names.items() if tidy(text) in (name, name.split()[0])), text)


@dataclass(frozen=True)
class Text(Format[str]):
    """Text, kept as it was typed."""

    longest: int = LONGEST_NAME

    def read(self, text: str, key: str, rules: Any) -> str:
        return read_name(text, self.longest)


@dataclass(frozen=True)
class Number(Format[int]):
    """A whole number within limits."""

    low: int = -MOST
    high: int = MOST
    control = Control.NUMBER

    def read(self, text: str, key: str, rules: Any) -> int:
        return read_number(text, self.low, self.high)


class NumberOrNone(Number):
    """A number whose 0 means "none", and is left blank."""

    def write(self, value: int) -> str:
        return str(value or "")


class Penalty(Number):
    """An amount to subtract from a stat. Books print it with a minus or without, so both mean the same."""

    def read(self, text: str, key: str, rules: Any) -> int:
        return abs(read_number(text, -self.high, self.high))


class NumberMenu(Number):
    """One of a few numbers."""

    control = Control.MENU

    def options(self, key: str, game: Rulebook) -> Mapping[str, str]:
        return {str(number): str(number) for number in range(self.low, self.high + 1)}


@dataclass(frozen=True)
class Tallies(Format[Mapping[str, int]]):
    """A number for each of a few names: grit:12,luck:3. Each name is a slot, and 0 is left out."""

    low: int
    high: int = MOST
    control = Control.NONE
    joiner = ","
    written_once = True

    def read(self, text: str, key: str, rules: Any) -> Mapping[str, int]:
        entries = [entry.partition(":") for entry in read_entries(tidy(text))]
        if len(entries) > MOST_TALLIES:
            raise Unreadable(f"This can have {MOST_TALLIES} entries.")
        numbers = {read_name(name.strip()): read_number(n, self.low, self.high) for name, _, n in entries}
        return {name: number for name, number in sorted(numbers.items()) if number}

    def write(self, value: Mapping[str, int]) -> str:
        return ",".join(f"{name}:{number}" for name, number in value.items())

    def with_slot(self, text: str, slot: str, value: str) -> str:
        others = [entry for entry in read_entries(text) if entry.partition(":")[0] != slot]
        return ",".join([*others, f"{slot}:{value}"] if value.strip() else others)


class Ticks(Format[tuple[str, ...]]):
    """A list of names. Each is a slot, which is on or off."""

    control = Control.NONE
    joiner = ","
    written_once = True

    def write(self, value: tuple[str, ...]) -> str:
        return ",".join(value)

    def with_slot(self, text: str, slot: str, value: str) -> str:
        others = [entry for entry in read_entries(text) if entry != slot]
        return ",".join([*others, slot] if value == "on" else others)

    def slots(self, value: tuple[str, ...]) -> Mapping[str, str]:
        return dict.fromkeys(value, "on")


class Switch(Format[bool]):
    """On or off."""

    control = Control.SWITCH

    def read(self, text: str, key: str, rules: Any) -> bool:
        return read_switch(text)

    def write(self, value: bool) -> str:
        return "on" if value else "off"

    def options(self, key: str, game: Rulebook) -> Mapping[str, str]:
        return {"off": "No", "on": "Yes"}


@dataclass(frozen=True)
class OneOf(Format[str]):
    """One of some options, by key or by label. Without `labels`, they are those that the game names."""

    labels: Mapping[str, str] | None = None
    control = Control.MENU

    def read(self, text: str, key: str, rules: Any) -> str:
        return read_option(text, self.options(key, rules.game) or not_in(rules.game))

    def options(self, key: str, game: Rulebook) -> Mapping[str, str]:
        return self.labels or game.labels(key)
