"""Stats, and the labelled parts that they are the sum of."""

from functools import lru_cache
from typing import NamedTuple

from rules.words import plain, signed

SIGNED = "signed"
MIGHTIEST = 100  # loads grow without bound, so above this Strength they are left unknown


class Part(NamedTuple):
    label: str
    value: int | None
    attribute: str = ""  # the attribute it comes from, if any

    def times(self, count: int, noun: str = "levels") -> "Part":
        if count == 1 or self.value is None:
            return self
        label = f"{self.label} ({plain(self.value)} × {f'{count} {noun}'.strip()})"
        return Part(label, self.value * count, self.attribute)


class Stat(NamedTuple):
    key: str
    label: str
    value: int | str | None
    parts: tuple[Part, ...] = ()
    unit: str = SIGNED  # or what follows a plain number: "", "%", " lb"
    note: str = ""
    estimate: bool = False
    applies: bool = True
    waiting: bool = False  # for a score that is not rolled yet
    normal: str = ""  # how it reads without temporary changes, when that differs
    risen: bool = False  # above that

    def against(self, normal: "Stat") -> "Stat":
        if normal.text == self.text:
            return self
        now, usual = sum_of(self.parts), sum_of(normal.parts)  # a sequence of attacks has no one value
        risen = now is not None and usual is not None and now > usual
        return self._replace(normal=normal.text, risen=risen)

    @property
    def reason(self) -> str:
        if len(self.parts) == 1 and self.parts[0].value is None:
            return f"{self.text} {self.parts[0].label}"  # a table's cell that is not a number
        return explain(self.parts)

    @property
    def text(self) -> str:
        if self.value is None:
            return "–" if self.waiting else "unknown"
        if isinstance(self.value, str):
            return self.value
        return signed(self.value) if self.unit == SIGNED else plain(self.value) + self.unit


def total(parts: tuple[Part, ...] | list[Part]) -> int:
    return sum(part.value or 0 for part in parts)


def sum_of(parts: tuple[Part, ...] | list[Part]) -> int | None:
    """The total, or None if any part is unknown."""
    return None if any(part.value is None for part in parts) else total(parts)


@lru_cache(2048)  # a tap changes few of them
def stat(key: str, label: str, *parts: Part, unit: str = SIGNED, note: str = "") -> Stat:
    """A stat that is the sum of its parts."""
    value = 0
    for part in parts:
        if part.value is None:
            return Stat(key, label, None, parts, unit, note)
        value += part.value
    return Stat(key, label, value, parts, unit, note)


def absent(key: str, label: str) -> Stat:
    """A stat of the game that this character lacks."""
    return Stat(key, label, None, applies=False)


def at_least(least: int, *parts: Part) -> tuple[Part, ...]:
    """The parts, with one more if they fall short of a minimum."""
    short = least - total(parts)
    return (*parts, Part(f"raised to {least}", short)) if short > 0 else parts


def explain(parts: tuple[Part, ...]) -> str:
    """The sum in words: 10 Base + 2 Soldier − 1 Dexterity."""
    terms: list[str] = []
    for label, value, _ in parts:
        if not terms:
            terms.append(f"{'?' if value is None else plain(value)} {label}")
        elif value is None:
            terms.append(f"+ ? {label}")
        else:
            terms.append(f"{'−' if value < 0 else '+'} {abs(value)} {label}")
    return " ".join(terms)
