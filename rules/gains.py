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
    cap_alone: int | None = None  # the cap instead, while the optional pick after it is blank
    floor: int | None = None
    repeats: int = 99  # how often one source may pick the same attribute
    other: str = ""  # what the player may take instead
    optional: str = ""  # what a blank pick means, where it may stay blank
    key: str = ""  # the link key and slot of its pick
    slot: int = 0

    @property
    def options(self) -> tuple[str, ...]:
        """All that its pick may hold."""
        return (*self.of, OTHER) if self.other else self.of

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
    problem: str = ""  # the rule that this pick breaks, in the words of the sheet's problem

    @property
    def open(self) -> bool:
        """Whether the player has yet to make it."""
        return not self.chosen and not self.gain.optional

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

    def blame(self, gain: Gain, message: str) -> None:
        """Record a broken rule, and mark the gain's pick with it if one has arisen."""
        self.problems.append(Problem(gain.key, message))
        if self.picks and (pick := self.picks[-1]).gain is gain and not pick.problem:
            self.picks[-1] = pick._replace(problem=message)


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
        cap = gain.cap_alone if gain.cap_alone and not _in_slot(picks, gain.key, gain.slot + 1) else gain.cap
        if cap is not None and score + amount > cap:
            if len(gain.of) == 1:
                amount = max(0, cap - score)
            else:
                growth.over_cap.add(attribute)
                message = f"{gain.source} cannot raise {NAMES[attribute]} above {cap}{gain.cap_note}."
                growth.blame(gain, message)
        growth.scores[attribute] += amount
        growth.steps.append((gain, attribute, amount))
    return growth


def _in_slot(picks: Mapping[str, tuple[str, ...]], key: str, slot: int) -> str:
    slots = picks.get(key, ())
    return slots[slot] if slot < len(slots) else ""


def _decide(growth: Growth, gain: Gain, picks: Mapping[str, tuple[str, ...]]) -> str:
    """The attribute that takes the gain, or nothing while that is open."""
    earlier = [pick.chosen for pick in growth.picks if pick.gain.source == gain.source]
    if OTHER in earlier:
        return ""
    chosen, options = _in_slot(picks, gain.key, gain.slot), gain.options
    if chosen and chosen not in options:
        allowed = listed((NAMES[attribute] for attribute in gain.of), "or")
        growth.picks.append(Pick(gain, options, ""))
        growth.blame(gain, f"{gain.source} can change only {allowed}.")
        return ""
    if gain.to:
        if any(attribute not in growth.scores for attribute in gain.of):
            return ""
        extreme = (min if gain.to == "lowest" else max)(growth.scores[attribute] for attribute in gain.of)
        options = tuple(attribute for attribute in gain.of if growth.scores[attribute] == extreme)
        if len(options) == 1:
            return options[0]
    growth.picks.append(Pick(gain, options, chosen if chosen in options else ""))
    if chosen and earlier.count(chosen) >= gain.repeats:
        often = "once" if gain.repeats == 1 else "twice"
        growth.blame(gain, f"{gain.source} can change {NAMES[chosen]} only {often}.")
    return growth.picks[-1].chosen
