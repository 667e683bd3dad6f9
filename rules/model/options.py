"""The choices that a game offers, such as species and class, and its skills."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, get_args

from rules.model.effects import Effect
from rules.model.gains import Gain, gains_of
from rules.model.schema import ChoiceKey, ChoiceRow, GainRow, GameData, OptionRow
from rules.text.wording import listed, signed

CHOICE_KEYS: tuple[str, ...] = get_args(ChoiceKey)


@dataclass(frozen=True)
class Option:
    """One species, class or the like."""

    key: str
    label: str
    gains: tuple[Gain, ...]
    effects: tuple[Effect, ...]  # all that its gains do not cover
    summary: str  # what it does, in a few words
    row: OptionRow  # all of its data


@dataclass(frozen=True)
class Choice:
    """One menu of options."""

    key: str
    row: ChoiceRow
    options: Mapping[str, Option]

    @property
    def label(self) -> str:
        """Its name in this game, such as Race."""
        return self.row.label

    def is_open(self, chosen: Mapping[str, str]) -> bool:
        """Whether a character who has chosen these may make this choice."""
        needs = self.row.needs
        return not needs or chosen.get(needs[0]) in needs[1:]


class Skill(NamedTuple):
    """One skill of a game."""

    label: str
    attribute: str
    slug: str  # its name in a link
    key: str  # of its stat


def skills_of(data: GameData) -> list[Skill]:
    """A game's skills, in alphabetical order."""
    skills = []
    for attribute, labels in data.skills.items():
        for label in labels:
            words = re.findall(r"\w+", label.lower())
            skills.append(Skill(label, attribute, "-".join(words), "_".join(["skill", *words])))
    return sorted(skills)


def make_option(
    choice: str, key: str, row: OptionRow, bonus_labels: Mapping[str, str], names: Mapping[str, str]
) -> Option:
    """The option of one row of a choice. `bonus_labels` words its bonuses, where a stat's key would not."""
    label = row.label or key.replace("-", " ").title()
    fixed = [GainRow(add=add, of=(name,), floor=row.floor) for name, add in row.scores.items()]
    gains = gains_of(label, [*fixed, *row.gains], f"{choice}_pick")
    effects = (*(Effect(label, target, amount) for target, amount in row.bonuses.items()), *row.effects)

    does = [gain.in_words(names) for gain in gains if not gain.level]
    for words in dict.fromkeys(gain.in_words(names) for gain in gains if gain.level):
        does.append(
            f"{words} at {listed(str(gain.level) for gain in gains if gain.in_words(names) == words)}"
        )
    does += [row.size] if row.size != "Medium" else []
    does += [
        f"{signed(amount)} {bonus_labels.get(target, target.replace('_', ' '))}"
        for target, amount in row.bonuses.items()
    ]
    does += [
        effect.in_words({**names, **bonus_labels}.get(effect.target, effect.target)) for effect in row.effects
    ]
    return Option(key, label, gains, effects, row.effect or ", ".join(does), row)
