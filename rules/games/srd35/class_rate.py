"""How many of a character's ranks can have been bought at 1 point each, with several classes.

A link does not say at which level each rank was bought, so this finds the cheapest way.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple


class Purse(NamedTuple):
    """The skill points of one level."""

    points: int
    class_skills: Collection[str]
    most_ranks: int  # that a skill could have at that level


def cost_of(ranks: Mapping[str, int], purses: Sequence[Purse]) -> int:
    """The fewest points that buy these ranks: 1 each from a class that has the skill, and otherwise 2."""
    return 2 * sum(ranks.values()) - ranks_at_class_rate(ranks, purses)


def ranks_at_class_rate(ranks: Mapping[str, int], purses: Sequence[Purse]) -> int:
    """Match each rank to a purse that could pay for it, moving earlier ones to other purses to make room."""
    paid: list[list[tuple[str, int]]] = [[] for _ in purses]

    def pay_for(skill: str, rank: int, tried: set[int]) -> bool:
        for at, purse in enumerate(purses):
            if at in tried or skill not in purse.class_skills or rank > purse.most_ranks:
                continue
            tried.add(at)
            if len(paid[at]) >= purse.points:
                if not (moved := next((other for other in paid[at] if pay_for(*other, tried)), None)):
                    continue
                paid[at].remove(moved)
            paid[at].append((skill, rank))
            return True
        return False

    # If one rank cannot be paid for, nor can the higher ranks of that skill.
    for skill, count in ranks.items():
        for rank in range(1, count + 1):
            if not pay_for(skill, rank, set()):
                break
    return sum(map(len, paid))
