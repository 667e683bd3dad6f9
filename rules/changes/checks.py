"""Rolling a check, a save, a skill or an attack."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from rules.model.problems import Refused
from rules.sheet.checks import checks
from rules.sheet.sheet import Sheet
from rules.stats import Part, Stat, explain, total
from rules.text.parsing import read_option
from rules.text.wording import plain

D20 = 20


class Edge(StrEnum):
    """Whether a second die is rolled, and which of the two counts."""

    NONE = "normal"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


EDGES = {edge.value: edge.title() for edge in Edge}


class Check(NamedTuple):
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
        return f"{self.result}{', with' if self.stat.roll_under else ' ='} {self.working}"

    @property
    def working(self) -> str:
        """Such as "14 on the d20 + 3 Dexterity"."""
        if self.stat.roll_under:
            return f"{self.face} on the d20 against {self.stat.reason}"
        both = f" ({self.faces[0]} and {self.faces[1]}, with {self.edge})" if self.faces[1:] else ""
        return explain([Part(f"on the d20{both}", self.face), *self.stat.parts])

    @property
    def in_words(self) -> str:
        """The total, and then the die and the parts."""
        natural = f" A natural {self.face}." if self.face in (1, D20) else ""
        return f"{self.stat.label}: {self.explained}.{natural}"


def roll_check(sheet: Sheet, name: str, edge: str, source: Random) -> Check:
    """Roll the stat of this key or label with its figure of this moment, or raise `Refused`."""
    offered, game = checks(sheet), sheet.build.game
    labels = {key: stat.label for key, stat in {**sheet.stats, **offered}.items()}
    key = read_option(name, labels)
    if key not in offered:
        raise Refused(f"{labels[key]} cannot be rolled. {sheet.stats[key].note}".strip())
    asked = Edge(read_option(edge or Edge.NONE, EDGES))
    if asked is not Edge.NONE and not game.play.advantage:
        raise Refused(f"{game.label} has no {asked}.")
    if offered[key].disadvantage:
        asked = Edge.NONE if asked is Edge.ADVANTAGE else Edge.DISADVANTAGE  # the two cancel out
    faces = tuple(source.randint(1, D20) for _ in range(1 if asked is Edge.NONE else 2))
    return Check(offered[key], faces, asked)
