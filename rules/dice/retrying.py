"""Rolling set after set until the rules accept one, within a limit on the work.

Rules may accept only one set in a thousand. Asking the system for each face would then take seconds,
so faces are drawn in bulk, and only the accepted set is made into rolls.
"""

from collections.abc import Iterator
from itertools import chain, islice, repeat
from random import Random

from rules.dice.dice import Roll
from rules.dice.sets import SetRules, accepted

MOST_WORK = 1_200_000  # for all the sets of one roll. A unit is about the time of one die.
PATIENCE = 6  # there must be time for this many times the usual tries, which is enough 399 times in 400


def fair_faces(sides: int, source: Random) -> Iterator[int]:
    """Endless die faces, from random bytes. Byte values that would bias the die are skipped."""
    faces = bytes(value % sides + 1 for value in range(256))
    left_over = bytes(range(256 - 256 % sides, 256))
    return chain.from_iterable(source.randbytes(1024).translate(faces, left_over) for _ in repeat(None))


def most_tries(rules: SetRules, sets: int) -> int:
    """How often each of so many sets may be tried. The weights are from timing."""
    per_die = 8 + len(rules.dice.reroll) // 4 if rules.dice.reroll else 1
    return MOST_WORK // (sets * (10 + rules.rolls * (7 + rules.dice.count * per_die)))


def within_time(rules: SetRules, sets: int) -> bool:
    """Whether `most_tries` is nearly always enough to roll a set that the rules accept."""
    return most_tries(rules, sets) * accepted(rules) >= PATIENCE


def first_to_stand(rules: SetRules, tries: int, source: Random) -> tuple[tuple[Roll, ...], int] | None:
    """The first accepted set's rolls, and how many sets were rejected before it. None if `tries` run out."""
    dice, size = rules.dice, rules.rolls * rules.dice.count
    faces = fair_faces(dice.sides, source)
    kept = slice(dice.keep) if dice.lowest else slice(-dice.keep, None)
    rolls = [slice(start, start + dice.count) for start in range(0, size, dice.count)]
    for before in range(tries):
        throws = list(islice(dice.throws(faces), size)) if dice.reroll else []
        ends = [shown[-1] for shown in throws] or list(islice(faces, size))
        totals = sorted([sum(sorted(ends[roll])[kept]) + dice.bonus for roll in rolls])
        if rules.keeps(totals[-6:]):
            throws = throws or [[face] for face in ends]
            return tuple(dice.scored(throws[roll]) for roll in rolls), before
    return None
