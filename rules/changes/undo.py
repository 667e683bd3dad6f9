"""Undo by difference: one step of play is taken back, and all other steps are kept.

It works on the declared keys of play. A count, such as an impairment, differs by an amount. Any other
value is a list of entries, which a step adds and removes.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from rules.changes.life import after_undo
from rules.links.keys import KEYS, PLAY_KEYS
from rules.links.reading import read_fields
from rules.links.writing import link_fields
from rules.model.build import Build
from rules.model.formats import Number, Tallies
from rules.model.problems import Refused
from rules.sheet.sheet import Sheet

T = TypeVar("T")
Entry = tuple[str, str]  # a key, and one entry of its value as a link writes it

COUNTS = {
    name: number
    for name in PLAY_KEYS
    if isinstance(number := KEYS[name].format, Number | Tallies) and KEYS[name].default in (0, {})
}


def key_of(count: str) -> str:
    """The link key of a count's name: `damage` for `damage.grit`."""
    return count.partition(".")[0]


def without(items: Iterable[T], gone: Iterable[T]) -> tuple[T, ...]:
    """The items, with one occurrence removed for each item in `gone`."""
    left = list(items)
    for item in gone:
        if item in left:
            left.remove(item)
    return tuple(left)


def _counts(build: Build) -> Counter[str]:
    counts = Counter[str]()
    for name in COUNTS:
        value = KEYS[name].value_in(build)
        counts.update(
            {name: value} if isinstance(value, int) else {f"{name}.{s}": n for s, n in value.items()}
        )
    return counts


def _entries(build: Build) -> tuple[Entry, ...]:
    keys = (KEYS[name] for name in PLAY_KEYS if name not in COUNTS)
    values = ((key, value) for key in keys if (value := key.value_in(build)) != key.default)
    return tuple((key.name, entry) for key, value in values for entry in key.format.entries(value))


def _nonzero(amounts: dict[str, int]) -> dict[str, int]:
    return {name: amount for name, amount in amounts.items() if amount}


class Difference(NamedTuple):
    """What one step of play did."""

    amounts: dict[str, int]  # by key
    added: tuple[Entry, ...] = ()
    removed: tuple[Entry, ...] = ()

    @classmethod
    def between(cls, before: Build, after: Build) -> "Difference":
        """The step that leads from one build to the other."""
        amounts, had, has = _counts(after), _entries(before), _entries(after)
        amounts.subtract(_counts(before))
        return cls(_nonzero(amounts), without(has, had), without(had, has))

    def reverse(self, sheet: Sheet) -> Sheet:
        """The character without this step, or raise `Refused` if that would pass a limit."""
        build = sheet.build
        fields, counts, entries = link_fields(build), _counts(build), _entries(build)
        for name, amount in self.amounts.items():
            key, _, slot = name.partition(".")
            count = str(min(COUNTS[key].high, max(COUNTS[key].low, counts[name] - amount)))
            fields[key] = COUNTS[key].with_slot(fields.get(key, ""), slot, count) if slot else count
        for name in {name for name, _ in (*self.added, *self.removed)}:
            now, added, removed = (
                [entry for key, entry in some if key == name] for some in (entries, self.added, self.removed)
            )
            # If this step changed Leather to Hide and a later one Hide to Plate, the Plate stays.
            superseded = removed and without(added, now)
            left = now if superseded else [*without(now, added), *removed]
            joiner = KEYS[name].format.joiner
            fields[name] = joiner.join(left) if joiner else next(iter(left), "")
        reversed_build = read_fields(fields)
        for name in reversed_build.unread.keys() - build.unread.keys():
            raise Refused(reversed_build.unread[name].message)
        return after_undo(sheet, sheet.of(reversed_build))

    def healed_since(self, build: Build) -> "Difference":
        """The part of what this step added that the build no longer has, such as damage that has healed."""
        counts = _counts(build)
        gone = {
            name: max(0, by - counts[name])
            for name, by in self.amounts.items()
            if COUNTS[key_of(name)].low == 0
        }
        return Difference(_nonzero(gone), without(self.added, _entries(build)))

    def without_healing(self, healed: "Difference") -> tuple["Difference", "Difference"]:
        """Take `healed` out of this step. Gives the reduced step, and the part of `healed` left over."""
        share = {name: min(due, max(0, -self.amounts.get(name, 0))) for name, due in healed.amounts.items()}
        own = {name: amount + share.get(name, 0) for name, amount in self.amounts.items()}
        left = {name: due - share[name] for name, due in healed.amounts.items()}
        return (
            Difference(_nonzero(own), self.added, without(self.removed, healed.added)),
            Difference(_nonzero(left), without(healed.added, self.removed)),
        )
