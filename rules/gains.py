"""What origins, levels and age add to the generated scores, and the picks that this needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.attributes import ATTRIBUTES, NAMES
from rules.build import Problem, Scores
from rules.words import listed, signed

PICK_KEYS = ("species_pick", "talent_pick", "specialty_pick", "background_pick", "class_pick", "level_pick")
OTHER = "other"  # the pick that trades a gain for something that is not an attribute


class Gain(NamedTuple):
    source: str
    add: int
    of: tuple[str, ...] = ATTRIBUTES  # with more than one, a comparison or the player decides
    to: str = ""  # "lowest" or "highest"
    level: int = 0
    cap: int | None = None
    cap_note: str = ""
    floor: int | None = None
    repeats: int = 99  # how often one source may pick the same attribute
    other: str = ""  # what the player may take instead
    key: str = ""  # the link key and slot of its pick
    slot: int = 0

    @property
    def in_words(self) -> str:
        names = [attribute.title() for attribute in self.of]
        if self.to:
            target = f"{self.to} of {'all' if self.of == ATTRIBUTES else ', '.join(names)}"
        else:
            target = "any" if self.of == ATTRIBUTES else listed(names, "or")
        return f"{signed(self.add)} {target}"


class Pick(NamedTuple):
    """A free choice or a tie that has arisen."""

    gain: Gain
    options: tuple[str, ...]
    chosen: str

    @property
    def field(self) -> str:
        return f"{self.gain.key}.{self.gain.slot}"

    @property
    def label(self) -> str:
        gain = self.gain
        return f"{gain.source} {signed(gain.add)}" + (f", tied for {gain.to}" if gain.to else "")


@dataclass
class Growth:
    """Generated scores after their gains."""

    scores: dict[str, int]
    steps: list[tuple[Gain, str, int]] = field(default_factory=list)  # gain, attribute, amount
    picks: list[Pick] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    over_cap: set[str] = field(default_factory=set)


def grow(scores: Scores, gains: Iterable[Gain], picks: Mapping[str, tuple[str, ...]]) -> Growth:
    """Apply gains in order. Attributes that are not rolled yet are missing from `scores`."""
    growth = Growth(dict(scores))
    for gain in gains:
        attribute = gain.of[0] if len(gain.of) == 1 else _decide(growth, gain, picks)
        if attribute not in growth.scores:
            continue
        score, amount = growth.scores[attribute], gain.add
        if gain.floor is not None:
            amount = max(amount, min(0, gain.floor - score))
        if gain.cap is not None and score + amount > gain.cap:
            if len(gain.of) == 1:
                amount = max(0, gain.cap - score)
            else:
                growth.over_cap.add(attribute)
                message = f"{gain.source} cannot raise {NAMES[attribute]} above {gain.cap}{gain.cap_note}."
                growth.problems.append(Problem(gain.key, message))
        growth.scores[attribute] += amount
        growth.steps.append((gain, attribute, amount))
    return growth


def _decide(growth: Growth, gain: Gain, picks: Mapping[str, tuple[str, ...]]) -> str:
    """The attribute that takes the gain, or nothing while that is open."""
    earlier = [pick.chosen for pick in growth.picks if pick.gain.source == gain.source]
    if OTHER in earlier:
        return ""
    slots = picks.get(gain.key, ())
    chosen = slots[gain.slot] if gain.slot < len(slots) else ""
    options = (*gain.of, OTHER) if gain.other else gain.of
    if chosen and chosen not in options:
        allowed = listed((NAMES[attribute] for attribute in gain.of), "or")
        growth.problems.append(Problem(gain.key, f"{gain.source} can change only {allowed}."))
        if gain.to:
            growth.picks.append(Pick(gain, options, ""))
            return ""
    elif chosen and earlier.count(chosen) >= gain.repeats:
        often = "once" if gain.repeats == 1 else "twice"
        growth.problems.append(Problem(gain.key, f"{gain.source} can change {NAMES[chosen]} only {often}."))
    if gain.to:
        if any(attribute not in growth.scores for attribute in gain.of):
            return ""
        extreme = (min if gain.to == "lowest" else max)(growth.scores[attribute] for attribute in gain.of)
        options = tuple(attribute for attribute in gain.of if growth.scores[attribute] == extreme)
        if len(options) == 1:
            return options[0]
    growth.picks.append(Pick(gain, options, chosen if chosen in options else ""))
    return growth.picks[-1].chosen
