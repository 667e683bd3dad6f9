"""What origins, levels and age add to the generated scores, and the picks that this needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from rules.model.attributes import ATTRIBUTES, NAMES, Scores, short_names
from rules.model.effects import Effect
from rules.model.problems import Problem
from rules.model.schema import GainRow
from rules.text.wording import listed, signed

PICK_KEYS = ("species_pick", "talent_pick", "specialty_pick", "background_pick", "class_pick", "level_pick")
OTHER = "other"  # the pick that trades a gain for something that is not an attribute


class Gain(NamedTuple):
    """One increase, as a row of the game's data gives it at one level."""

    giver: str  # a species, class or the like; none for what every character gains by level
    rule: GainRow
    level: int = 0  # 0 for what a character starts with
    key: str = ""  # the link key and slot of its pick
    slot: int = 0

    @property
    def source(self) -> str:
        """Such as Dwarf, Level 4 or Mage 11."""
        return f"{self.giver or 'Level'} {self.level}" if self.level else self.giver or "Level"

    @property
    def options(self) -> tuple[str, ...]:
        """All that its pick may hold."""
        return (*self.rule.of, OTHER) if self.rule.other else self.rule.of

    def in_words(self, attributes: Mapping[str, str]) -> str:
        """Such as "+1 lowest of Str, Dex", given the game's names of the attributes."""
        names = [short_names(attributes)[attribute] for attribute in self.rule.of]
        if self.rule.to:
            target = f"{self.rule.to} of {'all' if self.rule.of == ATTRIBUTES else ', '.join(names)}"
        else:
            target = "any" if self.rule.of == ATTRIBUTES else listed(names, "or")
        return f"{signed(self.rule.add)} {target}"


class Pick(NamedTuple):
    """A choice that the player has at this level: a free increase, or a tie to break."""

    gain: Gain
    options: tuple[str, ...]
    chosen: str
    problem: str = ""  # the rule that this pick breaks, in the words of the sheet's problem
    of_feat: bool = False  # it follows `other`, and is the +1 that some feats give

    @property
    def optional(self) -> bool:
        """Whether it may stay blank."""
        return self.of_feat or bool(self.gain.rule.optional)

    @property
    def open(self) -> bool:
        """Whether the player has yet to make it."""
        return not self.chosen and not self.optional

    @property
    def field(self) -> str:
        """The name of its control, and of its slot in an edit."""
        return f"{self.gain.key}.{self.gain.slot}"

    @property
    def label(self) -> str:
        """Such as "Level 4 +1"."""
        gain = self.gain
        if self.of_feat:
            return f"The feat's {signed(gain.rule.add)}"
        return f"{gain.source} {signed(gain.rule.add)}" + (
            f", tied for {gain.rule.to}" if gain.rule.to else ""
        )


@dataclass
class Growth:
    """Generated scores after their gains."""

    scores: dict[str, int]
    steps: list[tuple[Gain, str, int]] = field(default_factory=list)  # gain, attribute, amount
    picks: list[Pick] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    over_cap: set[str] = field(default_factory=set)

    def blame(self, gain: Gain, message: str) -> None:
        """Record a broken rule, and mark the gain's pick with it if it has one."""
        self.problems.append(Problem(gain.key, message))
        if self.picks and (pick := self.picks[-1]).gain is gain and not pick.problem:
            self.picks[-1] = pick._replace(problem=message)

    def effects(self) -> list[Effect]:
        """One effect for each giver and attribute, with the gains of many levels told together."""
        steps: dict[tuple[str, str], list[tuple[int, int]]] = {}
        for gain, attribute, amount in self.steps:
            steps.setdefault((gain.giver, attribute), []).append((gain.level, amount))
        effects = []
        for (giver, attribute), gained in steps.items():
            levels = [str(level) for level in dict(gained) if level]
            when = f"at level{'s' * (len(levels) > 1)} {', '.join(levels)}" if levels else ""
            effects.append(Effect(f"{giver} {when}".strip(), attribute, sum(amount for _, amount in gained)))
        return effects


def gains_of(giver: str, rows: Iterable[GainRow], key: str) -> tuple[Gain, ...]:
    """The gains of some rows, by level. Each that could need a choice gets the next slot of a link key."""
    each = [(level, row) for row in rows for level in (row.levels or (0,)) * row.times]
    slots = count()
    return tuple(
        Gain(giver, row, level, key, next(slots)) if len(row.of) > 1 else Gain(giver, row, level)
        for level, row in sorted(each, key=lambda pair: pair[0])
    )


def grow(
    scores: Scores,
    gains: Iterable[Gain],
    picks: Mapping[str, tuple[str, ...]],
    names: Mapping[str, str] = NAMES,
) -> Growth:
    """Apply gains in order. Attributes that are not rolled yet are missing from `scores`.

    `names` are the attributes' in messages.
    """
    growth = Growth(dict(scores))
    for gain in gains:
        attribute = gain.rule.of[0] if len(gain.rule.of) == 1 else _decide(growth, gain, picks, names)
        if attribute not in growth.scores:
            continue
        score, amount = growth.scores[attribute], gain.rule.add
        if gain.rule.floor is not None:
            amount = max(amount, min(0, gain.rule.floor - score))
        cap = (
            gain.rule.cap_alone
            if gain.rule.cap_alone and not _in_slot(picks, gain.key, gain.slot + 1)
            else gain.rule.cap
        )
        if cap is not None and score + amount > cap:
            if len(gain.rule.of) == 1:
                amount = max(0, cap - score)
            else:
                growth.over_cap.add(attribute)
                message = f"{gain.source} cannot raise {names[attribute]} above {cap}{gain.rule.cap_note}."
                growth.blame(gain, message)
        growth.scores[attribute] += amount
        growth.steps.append((gain, attribute, amount))
    return growth


def _in_slot(picks: Mapping[str, tuple[str, ...]], key: str, slot: int) -> str:
    slots = picks.get(key, ())
    return slots[slot] if slot < len(slots) else ""


def _decide(
    growth: Growth, gain: Gain, picks: Mapping[str, tuple[str, ...]], names: Mapping[str, str]
) -> str:
    """The attribute that takes the gain, or nothing while that is open."""
    earlier = [pick.chosen for pick in growth.picks if pick.gain.source == gain.source]
    of_feat = OTHER in earlier
    chosen, options = _in_slot(picks, gain.key, gain.slot), gain.options
    if chosen and chosen not in options:
        allowed = listed((names[attribute] for attribute in gain.rule.of), "or")
        growth.picks.append(Pick(gain, options, "", of_feat=of_feat))
        growth.blame(gain, f"{gain.source} can change only {allowed}.")
        return ""
    if gain.rule.to:
        if any(attribute not in growth.scores for attribute in gain.rule.of):
            return ""
        extreme = (min if gain.rule.to == "lowest" else max)(
            growth.scores[attribute] for attribute in gain.rule.of
        )
        options = tuple(attribute for attribute in gain.rule.of if growth.scores[attribute] == extreme)
        if len(options) == 1:
            return options[0]
    growth.picks.append(Pick(gain, options, chosen if chosen in options else "", of_feat=of_feat))
    if chosen and earlier.count(chosen) >= gain.rule.repeats:
        often = "once" if gain.rule.repeats == 1 else "twice"
        growth.blame(gain, f"{gain.source} can change {names[chosen]} only {often}.")
    return growth.picks[-1].chosen
