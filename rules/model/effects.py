"""Effects: everything that alters a score or a stat, and the one place that applies them."""

from collections.abc import Container, Sequence
from enum import Enum
from typing import NamedTuple

from rules.stats import Part, total
from rules.text.wording import plain, signed


class Operation(Enum):
    """What an effect does with its amount. The value is what a link writes before the amount."""

    ADD = ""
    AT_LEAST = "min"
    AT_MOST = "max"


class Effect(NamedTuple):
    """One change to one figure: a species' +2, a level's +1, a class feature, a boost or a condition."""

    source: str
    target: str  # an attribute, a stat's key, or a group of stats
    amount: int
    operation: Operation = Operation.ADD
    type: str = ""  # such as enhancement; of several with one type, only the strongest counts
    lasting: bool = True
    attribute: str = ""  # the one that its amount comes from, if any

    def in_words(self, label: str) -> str:
        """Such as "Strength +4 morale", given the label of its target."""
        bound = {Operation.AT_LEAST: "at least", Operation.AT_MOST: "at most"}.get(self.operation)
        return (
            f"{label} {f'{bound} {plain(self.amount)}' if bound else signed(self.amount)} {self.type}".strip()
        )


def additions(target: str, effects: Sequence[Effect], stacking: Container[str]) -> list[Part]:
    """A part for each effect that adds to the target. Types in `stacking` count however many there are."""
    adding = [effect for effect in effects if effect.operation is Operation.ADD]
    strongest: dict[tuple[str, bool], int] = {}  # a position in `adding`, by type and by sign
    for position, effect in enumerate(adding):
        if effect.type and effect.type not in stacking:
            kind = (effect.type, effect.amount < 0)
            if kind not in strongest or abs(effect.amount) > abs(adding[strongest[kind]].amount):
                strongest[kind] = position
    parts = []
    for position, effect in enumerate(adding):
        winner = strongest.get((effect.type, effect.amount < 0), position)
        if winner == position:
            parts.append(Part(effect.source, effect.amount, effect.attribute, target))
        else:
            label = f"{signed(effect.amount)} {effect.source}, overridden by {adding[winner].source}"
            parts.append(Part(label, 0, effect.attribute, target, overridden=True))
    return parts


def apply_effects(
    target: str, parts: Sequence[Part], effects: Sequence[Effect], stacking: Container[str]
) -> tuple[Part, ...]:
    """A figure's parts with its effects in: additions first, then each "at least", then each "at most".

    Additions that are among the parts already are not made twice.
    """
    result = list(parts)
    if not any(part.target == target for part in parts):
        result += additions(target, effects, stacking)
    for operation, words, bound in ((Operation.AT_LEAST, "least", max), (Operation.AT_MOST, "most", min)):
        if limits := [effect for effect in effects if effect.operation is operation]:
            limit, so_far = bound(limits, key=lambda effect: effect.amount), total(result)
            if change := bound(so_far, limit.amount) - so_far:
                result.append(Part(f"{limit.source} (at {words} {limit.amount})", change, target=target))
    return tuple(result)
