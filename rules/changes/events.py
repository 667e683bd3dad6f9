"""Events: what an action did, as data. A note, a log or a feed words them last."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from rules.model.build import Build
from rules.sheet.sheet import Sheet


class Event(ABC):
    """One thing that happened."""

    @property
    @abstractmethod
    def words(self) -> str:
        """The usual way to tell it, in whole sentences."""


def in_words(events: Iterable[Event]) -> str:
    """Some events, told in turn."""
    return " ".join(filter(None, (event.words for event in events)))


@dataclass(frozen=True)
class Remark(Event):
    """An explanation with no data of its own, such as that of a piece of advice."""

    text: str

    @property
    def words(self) -> str:
        return self.text


@dataclass(frozen=True)
class NothingToHeal(Event):
    """Healing or a rest changed nothing, because the character is well."""

    @property
    def words(self) -> str:
        return "There is nothing to heal."


class Done(NamedTuple):
    """A character after a change, and what happened."""

    sheet: Sheet
    events: tuple[Event, ...] = ()

    @property
    def build(self) -> Build:
        """The changed build."""
        return self.sheet.build

    @property
    def note(self) -> str:
        """The events in words."""
        return in_words(self.events)
