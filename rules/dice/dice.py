"""Some dice, such as the best three of 4d6, and single rolls of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, repeat
from random import Random
from typing import NamedTuple

from rules.text.wording import listed

LEAST_DICE = 3  # of a pool, for one attribute


class Die(NamedTuple):
    """One die of a roll, as it fell."""

    face: int
    dropped: bool = False
    rerolled: tuple[int, ...] = ()  # the faces it showed before


class Roll(NamedTuple):
    """One roll. A total typed from real dice has no dice."""

    total: int
    dice: tuple[Die, ...] = ()

    def __str__(self) -> str:
        faces = "-".join("r".join(map(str, (*die.rerolled, die.face))) for die in self.dice)
        return faces or str(self.total)


@dataclass(frozen=True)
class Dice:
    """What is rolled: so many dice, with some faces rerolled, some dice kept, and a bonus."""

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
        """Such as "4d6 (best 3)"."""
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

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces that a die can end on."""
        return tuple(f for f in range(1, self.sides + 1) if self.reroll_once or f not in self.reroll)

    @property
    def totals(self) -> frozenset[int]:
        """Every total that a roll can give."""
        totals, faces = {self.bonus}, self.faces
        for _ in range(self.keep):
            totals = {total + face for total in totals for face in faces}
        return frozenset(totals)

    def roll(self, source: Random) -> Roll:
        """Roll once, with faces from `source`."""
        faces = (source.randint(1, self.sides) for _ in repeat(None))
        return self.scored(list(islice(self.throws(faces), self.count)))

    def throws(self, faces: Iterator[int]) -> Iterator[list[int]]:
        """For each die in turn, the faces that it showed. Only the last counts: the rest were rerolled."""
        for face in faces:
            shown = [face]
            while shown[-1] in self.reroll and not (self.reroll_once and len(shown) > 1):
                shown.append(next(faces))
            yield shown

    def scored(self, throws: list[list[int]]) -> Roll:
        """The roll made of these `throws`. The last face of each die counts."""
        ranked = sorted(range(self.count), key=lambda i: throws[i][-1], reverse=not self.lowest)
        dropped = set(ranked[self.keep :])
        dice = tuple(Die(shown[-1], i in dropped, tuple(shown[:-1])) for i, shown in enumerate(throws))
        total = sum(die.face for die in dice if not die.dropped) + self.bonus
        # In a link, one bare number is a total, so a lone die is kept as its total.
        return Roll(total, dice if self.count > 1 or dice[0].rerolled else ())


def best_three_of(count: int) -> Dice:
    """What an attribute rolls with its share of a dice pool."""
    return Dice(count, sides=6, keep=LEAST_DICE)
