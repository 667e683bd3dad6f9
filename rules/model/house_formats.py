"""The kinds of value that only the GM's rules have: budgets, price lists, arrays and dice."""

import re
from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import Any

from rules.dice.dice import Dice
from rules.dice.notation import read_dice
from rules.model.attributes import HIGHEST_BASE
from rules.model.formats import Number, by_name
from rules.model.key import Control, Format
from rules.model.rulebook import Rulebook
from rules.text.parsing import (
    Unreadable,
    quoted,
    read_list,
    read_number,
    read_option,
    read_pairs,
    tidy,
    visible,
)
from rules.text.wording import plain

HIGHEST_PRICE = 99
MOST_ARRAYS = 12


class Deciding(Format[str | Rulebook]):
    """The format of the game and method keys. `rules.links` reads them first, as all else depends on them."""

    control = Control.MENU

    def read(self, text: str, key: str, rules: Any) -> str | Rulebook:
        read_already: str | Rulebook = getattr(rules, key)
        return read_already

    def write(self, value: str | Rulebook) -> str:
        return value if isinstance(value, str) else value.key


class Budget(Number):
    """Points, or the game's name for so many."""

    def read(self, text: str, key: str, rules: Any) -> int:
        return super().read(by_name(rules.game, key, text), key, rules)


class PriceList(Format[Mapping[int, int]]):
    """Scores and their prices: 8:0,9:1. Each score is a slot."""

    control = Control.NONE

    def read(self, text: str, key: str, rules: Any) -> Mapping[int, int]:
        costs: dict[int, int] = {}
        for entry in read_pairs(text):
            if entry.count(":") != 1:
                raise Unreadable(f"{quoted(entry)} is not a score and its price, such as 14:7.")
            left, right = entry.split(":")
            score, cost = (
                read_number(left, 0, HIGHEST_BASE),
                read_number(right, -HIGHEST_PRICE, HIGHEST_PRICE),
            )
            if costs.setdefault(score, cost) != cost:
                raise Unreadable(f"The list has two prices for {score}.")
        if not costs:
            raise Unreadable("A price list needs a score and its price, such as 14:7.")
        return MappingProxyType(dict(sorted(costs.items())))

    def write(self, value: Mapping[int, int]) -> str:
        return ",".join(f"{score}:{cost}" for score, cost in value.items())

    def with_slot(self, text: str, slot: str, value: str) -> str:
        prices = price_slots(text) | {slot: value.strip()}
        return ",".join(f"{score}:{price}" for score, price in prices.items() if price)


def price_slots(text: str) -> dict[str, str]:
    """The price of each score of a list as it is written, whether or not it can be read."""
    with suppress(Unreadable):
        text = visible(text) if re.search("[:=]", text) else ",".join(read_pairs(text))
    # A price runs to the next comma, or to the next score where only spaces part the entries.
    slots = re.findall(r"(\d+)\s*[:=](.*?)(?=[,;]|\s\d+\s*[:=]|$)", text)
    return {score: price.strip() for score, price in slots}


class ArrayScores(Format[str | tuple[int, ...]]):
    """The name of one of the game's arrays, or six scores."""

    control = Control.CODE

    def read(self, text: str, key: str, rules: Any) -> str | tuple[int, ...]:
        if rules.game.generation.arrays and not re.search(r"\d", text):
            return read_option(text, rules.game.labels(key))
        entries = filter(None, read_list(visible(text).strip("[]() ")))
        scores = tuple(read_number(entry, 0, HIGHEST_BASE) for entry in entries)
        if len(scores) != 6:
            raise Unreadable(f"An array has six scores, and this one has {len(scores)}.")
        return scores

    def write(self, value: str | tuple[int, ...]) -> str:
        return value if isinstance(value, str) else ",".join(map(str, value))


class FurtherArrays(Format[tuple[tuple[int, ...], ...]]):
    """Several arrays, with semicolons between them."""

    control = Control.CODE

    def read(self, text: str, key: str, rules: Any) -> tuple[tuple[int, ...], ...]:
        entries = [entry for entry in re.split("[;|]", tidy(text)) if entry.strip()]
        if len(entries) >= MOST_ARRAYS:
            raise Unreadable(f"There can be {MOST_ARRAYS} arrays in all.")
        arrays = (ArrayScores().read(entry, "array", rules) for entry in entries)
        return tuple(rules.game.generation.arrays[a] if isinstance(a, str) else a for a in arrays)

    def write(self, value: tuple[tuple[int, ...], ...]) -> str:
        return ";".join(map(ArrayScores().write, value))


class ScoreDice(Format[Dice]):
    """Dice that always give a score, or the game's name for some."""

    control = Control.CODE

    def read(self, text: str, key: str, rules: Any) -> Dice:
        dice = read_dice(by_name(rules.game, key, text))
        low, high = (face * dice.keep + dice.bonus for face in (dice.faces[0], dice.faces[-1]))
        if low < 1 or high > HIGHEST_BASE:
            raise Unreadable(
                f"{dice} gives {plain(low)} to {plain(high)}; a score must be 1 to {HIGHEST_BASE}."
            )
        return dice
