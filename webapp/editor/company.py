"""The party as a player may see it."""

from typing import NamedTuple


class Companion(NamedTuple):
    """One character at the table."""

    name: str
    classes: str
    health: str  # in a word
    is_down: bool
    figures: tuple[str, ...]  # only if the GM shows them


class OpenRoll(NamedTuple):
    """A roll that the GM had several players make in the open."""

    title: str
    results: tuple[tuple[str, int], ...]  # each name with its total, highest first


class Company(NamedTuple):
    """The others at the table, and what the party has rolled in this scene."""

    companions: tuple[Companion, ...]
    rolls: tuple[OpenRoll, ...]
