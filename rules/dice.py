"""Dice expressions, such as 4d6kh3, and single rolls of them."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from rules.attributes import HIGHEST_BASE
from rules.reading import Unreadable, quoted, read_number, tidy
from rules.words import listed, plain

MOST_DICE = 100
MOST_SIDES = 100


class Die(NamedTuple):
    face: int
    dropped: bool = False
    rerolled: tuple[int, ...] = ()  # the faces it showed before


class Roll(NamedTuple):
    """One rolled score. A total typed from real dice has no dice."""

    total: int
    dice: tuple[Die, ...] = ()

    def __str__(self) -> str:
        faces = "-".join("r".join(map(str, (*die.rerolled, die.face))) for die in self.dice)
        return faces or str(self.total)


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    keep: int
    lowest: bool = False
    reroll: tuple[int, ...] = ()
    reroll_once: bool = False
    bonus: int = 0

    def __str__(self) -> str:
        reroll = "".join(f"{'ro' if self.reroll_once else 'rr'}{face}" for face in self.reroll)
        keep = f"{'kl' if self.lowest else 'kh'}{self.keep}" if self.keep < self.count else ""
        return f"{self.count}d{self.sides}{reroll}{keep}" + (f"{self.bonus:+}" if self.bonus else "")

    @property
    def in_words(self) -> str:
        text = f"{self.count}d{self.sides}"
        steps = []
        if self.reroll:
            faces = listed(f"{face}s" for face in self.reroll)
            steps.append(f"rerolling {faces}" + (" once" if self.reroll_once else ""))
        if self.keep < self.count:
            steps.append(f"{'worst' if self.lowest else 'best'} {self.keep}")
        if steps:
            text += f" ({', '.join(steps)})"
        return text + (f" {'+' if self.bonus > 0 else '−'} {abs(self.bonus)}" if self.bonus else "")

    @cached_property
    def faces(self) -> tuple[int, ...]:
        """The faces that a die can end on."""
        return tuple(f for f in range(1, self.sides + 1) if self.reroll_once or f not in self.reroll)

    @cached_property
    def totals(self) -> frozenset[int]:
        totals = {self.bonus}
        for _ in range(self.keep):
            totals = {total + face for total in totals for face in self.faces}
        return frozenset(totals)

    def roll(self, source: Random) -> Roll:
        throws = []
        for _ in range(self.count):
            shown = [source.randint(1, self.sides)]
            while shown[-1] in self.reroll and not (self.reroll_once and len(shown) > 1):
                shown.append(source.randint(1, self.sides))
            throws.append(shown)
        return self._scored(throws)

    def read_roll(self, entry: str) -> Roll:
        """A roll from its faces (6-5-4-1, with 1r5 for a 1 rerolled to 5) or from its total."""
        if "-" not in entry[1:] and "r" not in entry:
            total = read_number(entry)
            if total not in self.totals:
                span = f"{min(self.totals)} to {max(self.totals)}"
                raise Unreadable(f"{self} cannot give {plain(total)}: its totals run from {span}.")
            return Roll(total)
        if not re.fullmatch(r"\d+([-r]\d+)*", entry):
            raise Unreadable(f"{quoted(entry)} is neither a total nor faces, such as 6-5-4.")
        throws = [[read_number(face) for face in die.split("r")] for die in entry.split("-")]
        if len(throws) != self.count:
            raise Unreadable(f"{quoted(entry)} has {len(throws)} faces, but {self} needs {self.count}.")
        for *before, face in throws:
            if face not in self.faces:
                raise Unreadable(f"A die of {self} cannot end on {face}.")
            if set(before) - set(self.reroll) or (self.reroll_once and len(before) > 1):
                raise Unreadable(f"{quoted(entry)} has a reroll that {self} does not allow.")
        return self._scored(throws)

    def _scored(self, throws: list[list[int]]) -> Roll:
        ranked = sorted(range(self.count), key=lambda i: throws[i][-1], reverse=not self.lowest)
        dropped = set(ranked[self.keep :])
        dice = tuple(Die(shown[-1], i in dropped, tuple(shown[:-1])) for i, shown in enumerate(throws))
        total = sum(die.face for die in dice if not die.dropped) + self.bonus
        # In a link, one bare number is a total, so a lone die is kept as its total.
        return Roll(total, dice if self.count > 1 or dice[0].rerolled else ())


_EXPRESSION = re.compile(r"(\d*)d(\d+)((?:[a-z]+(?:<=|<|=)?\d*)*+)([+-]\d+)?")
_STEP = re.compile(r"([a-z]+)(<=|<|=)?(\d*)")
# Each spelling: does its number count the dice kept, and are the lowest kept?
_KEEPS = {
    "k": (True, False),
    "kh": (True, False),
    "b": (True, False),
    "kl": (True, True),
    "d": (False, False),
    "dl": (False, False),
    "pl": (False, False),
    "dh": (False, True),
    "ph": (False, True),
}


@lru_cache(256)
def read_dice(text: str) -> Dice:
    # A plus sign typed into an address arrives as a space.
    spaced = re.sub(r"(?<=\d)\s+(?=\d)", "+", tidy(text))
    compact = re.sub(r"\s", "", spaced)
    compact = re.sub(r"(?:-|drop)([lh])(?:owest|ighest)?", r"d\1", compact)
    match = _EXPRESSION.fullmatch(compact)
    if not match:
        raise Unreadable(f"{quoted(text)} is not dice that can be rolled here. Try 3d6, 4d6kh3 or 2d6+6.")
    count, sides = read_number(match[1] or "1"), read_number(match[2])
    if not 1 <= count <= MOST_DICE:
        raise Unreadable(f"A roll has 1 to {MOST_DICE} dice, not {count}.")
    if not 2 <= sides <= MOST_SIDES:
        raise Unreadable(f"A die has 2 to {MOST_SIDES} sides, not {sides}.")
    dice = Dice(count, sides, keep=count, bonus=read_number(match[4] or "0"))
    for word, compare, digits in _STEP.findall(match[3]):
        if word in ("r", "ro", "rr"):
            dice = _with_reroll(dice, word, compare, digits)
        elif word in _KEEPS and not compare:
            dice = _with_keep(dice, word, read_number(digits or "1"))
        else:
            raise Unreadable(f"{quoted(word + compare)} means nothing in dice. Try kh, kl, dl, dh, ro or rr.")
    low, high = (face * dice.keep + dice.bonus for face in (dice.faces[0], dice.faces[-1]))
    if low < 1 or high > HIGHEST_BASE:
        raise Unreadable(f"{dice} gives {plain(low)} to {plain(high)}; a score must be 1 to {HIGHEST_BASE}.")
    return dice


def _with_keep(dice: Dice, word: str, number: int) -> Dice:
    if dice.keep < dice.count:
        raise Unreadable("Say only once which dice are kept or dropped.")
    counts_kept, lowest = _KEEPS[word]
    keep = number if counts_kept else dice.count - number
    if not 1 <= keep <= dice.count:
        raise Unreadable(f"{word}{number} cannot be done with {dice.count} dice.")
    return replace(dice, keep=keep, lowest=lowest and keep < dice.count)


def _with_reroll(dice: Dice, word: str, compare: str, digits: str) -> Dice:
    face = read_number(digits or "1")
    if word == "r":
        raise Unreadable(
            f"r{face} means once on some sites and repeatedly on others. "
            f"Write ro{face} to reroll once, or rr{face} to keep rerolling."
        )
    if dice.keep < dice.count:
        raise Unreadable(
            "After a keep or a drop, some sites reroll only the dice that are left. "
            "Here the reroll comes first: write it first, as in 4d6ro1kh3."
        )
    if compare == "<":
        raise Unreadable(f"{word}<{face} includes {face} on some sites and not on others. Use {word}<=.")
    if not 1 <= face <= dice.sides:
        raise Unreadable(f"A d{dice.sides} has no {face} to reroll.")
    if dice.reroll and dice.reroll_once != (word == "ro"):
        raise Unreadable("Use ro or rr, not both.")
    faces = {*dice.reroll, *range(1 if compare == "<=" else face, face + 1)}
    if len(faces) > dice.sides // 2:
        raise Unreadable("At most half of a die's faces can be rerolled.")
    return replace(dice, reroll=tuple(sorted(faces)), reroll_once=word == "ro")
