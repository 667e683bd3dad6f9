"""Rolling a check, a save, a skill or an attack."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from rules.changes.events import Event
from rules.stats import Part, Stat, explain, total
from rules.text.wording import plain

D20 = 20


class Edge(StrEnum):
    """Whether a second die is rolled, and which of the two counts."""

    NONE = "normal"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


EDGES = {edge.value: edge.title() for edge in Edge}


@dataclass(frozen=True)
class Check(Event):
    """One roll of a stat."""

    stat: Stat
    faces: tuple[int, ...]
    edge: Edge

    @property
    def face(self) -> int:
        """The die that counts."""
        return min(self.faces) if self.edge is Edge.DISADVANTAGE else max(self.faces)

    @property
    def total(self) -> int:
        """The die and the stat together. For a roll under, by how much it is made."""
        return total(self.stat.parts) + (-self.face if self.stat.roll_under else self.face)

    @property
    def result(self) -> str:
        """The total, or for a roll under, what came of it."""
        if self.stat.roll_under:
            return f"{'made' if self.total >= 0 else 'missed'} by {abs(self.total)}"
        return plain(self.total)

    @property
    def explained(self) -> str:
        """The result with its working."""
        return self.result + self._from

    @property
    def _from(self) -> str:
        return f"{', with' if self.stat.roll_under else ' ='} {self.working}"

    @property
    def working(self) -> str:
        """Such as "14 on the d20 + 3 Dexterity"."""
        if self.stat.roll_under:
            return f"{self.face} on the d20 against {self.stat.reason}"
        both = f" ({self.faces[0]} and {self.faces[1]}, with {self.edge})" if self.faces[1:] else ""
        return explain([Part(f"on the d20{both}", self.face), *self.stat.parts])

    @property
    def headline(self) -> str:
        """Such as "Stealth: 17"."""
        return f"{self.stat.label}: {self.result}"

    @property
    def details(self) -> str:
        """What follows the headline: the die and the parts."""
        natural = f" A natural {self.face}." if self.face in (1, D20) else ""
        return f"{self._from}.{natural}"

    @property
    def words(self) -> str:
        return self.headline + self.details


def roll_stat(stat: Stat, asked: Edge, dice: Random) -> Check:
    """Roll a stat as it is at this moment."""
    if stat.disadvantage:
        asked = Edge.NONE if asked is Edge.ADVANTAGE else Edge.DISADVANTAGE  # the two cancel out
    return Check(stat, tuple(dice.randint(1, D20) for _ in range(1 if asked is Edge.NONE else 2)), asked)
