"""The choices that a game declares in its tables: species, classes, named dice and the like."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.attributes import ATTRIBUTES
from rules.dice import Dice, read_dice
from rules.features import Feature, load_feature
from rules.gains import Gain
from rules.words import listed, signed

Table = Mapping[str, Any]

CHOICE_KEYS = ("species", "talent", "specialty", "background", "class", "age")


@dataclass(frozen=True, eq=False)
class Option:
    """One species, class or the like."""

    key: str
    label: str
    gains: tuple[Gain, ...]
    bonuses: Mapping[str, int]
    features: tuple[Feature, ...]
    effect: str
    row: Table  # all of its figures, for the game's formulas


@dataclass(frozen=True, eq=False)
class Choice:
    key: str
    label: str
    options: Mapping[str, Option]
    blank: str = "None"
    needs: tuple[str, ...] = ()  # another choice, then the options of it that open this one
    required: bool = False  # once it is open
    late: bool = False  # its gains come after those of the levels


class Named(NamedTuple):
    """A value of a rules key that the game has a name for, such as Strong for 4d6kh3."""

    value: str
    label: str
    help: str = ""


class Skill(NamedTuple):
    label: str
    attribute: str
    slug: str
    key: str  # of its stat


class LowSet(NamedTuple):
    """A set may be rolled again if its modifiers or its best score are no higher than these."""

    modifiers: int
    best: int


@dataclass(frozen=True)
class Generation:
    """A game's defaults for the methods."""

    method: str
    budget: int
    costs: Mapping[int, int]
    dice: Dice
    arrays: Mapping[str, tuple[int, ...]]
    starter_array: tuple[int, ...]  # offered for editing by a game that has no arrays
    scopes: tuple[str, ...]  # lowest first; each has the array of the same name
    named: Mapping[str, tuple[Named, ...]]
    low_set: LowSet | None
    exceptional: str  # the attribute that may roll a percentile at 18

    def labels(self, key: str) -> dict[str, str]:
        return {named.value: named.label for named in self.named.get(key, ())}


class Play(NamedTuple):
    """How scores change in play, in the game's own words."""

    verbs: Mapping[str, str]  # the label of each action that changes one score
    impaired: str = "Impaired"
    boosted: str = "Boost"
    moves_score: bool = True  # false where only the stats feel a temporary change
    conditions: bool = False
    recovery: str = ""  # the action that heals, with its label and the stretch of time it stands for
    recovery_label: str = ""
    period: str = ""
    help: str = ""


def load_generation(table: Table) -> Generation:
    named = {key: tuple(Named(**row) for row in rows) for key, rows in table.get("named", {}).items()}
    arrays = {name: tuple(scores) for name, scores in table.get("arrays", {}).items()}
    named["array"] = tuple(Named(name, name.title(), ", ".join(map(str, s))) for name, s in arrays.items())
    return Generation(
        method=table.get("method", "buy"),
        budget=table["budget"],
        costs={int(score): cost for score, cost in table["costs"].items()},
        dice=read_dice(table.get("dice", "4d6kh3")),
        arrays=arrays,
        starter_array=tuple(table.get("starter_array", (15, 14, 13, 12, 10, 8))),
        scopes=tuple(scope.value for scope in named.get("scope", ())),
        named=named,
        low_set=LowSet(**table["low_set"]) if "low_set" in table else None,
        exceptional=table.get("exceptional", ""),
    )


def load_skills(table: Table) -> list[Skill]:
    return sorted(
        Skill(label, attribute, label.lower().replace(" ", "-"), "skill_" + label.lower().replace(" ", "_"))
        for attribute, labels in table.items()
        for label in labels
    )


def load_gains(source: str, rows: list[Table]) -> list[Gain]:
    """The gains of a table's rows. A row comes again at each of its `levels`, or `times` over."""
    gains = []
    for row in rows:
        figures = {key: value for key, value in row.items() if key not in ("of", "levels", "times")}
        for level in row.get("levels", [0]) * row.get("times", 1):
            label = f"{source} {level}" if level else source
            gains.append(Gain(label, of=tuple(row.get("of", ATTRIBUTES)), level=level, **figures))
    return gains


def with_slots(key: str, gains: list[Gain]) -> tuple[Gain, ...]:
    """Give a slot in the link to each gain that could need a choice, in the order they come."""
    slots = iter(range(len(gains)))
    ordered = sorted(gains, key=lambda gain: gain.level)
    return tuple(gain._replace(key=key, slot=next(slots)) if len(gain.of) > 1 else gain for gain in ordered)


def load_option(choice: str, key: str, row: Table, bonus_labels: Mapping[str, str]) -> Option:
    label = row.get("label", key.replace("-", " ").title())
    fixed = [Gain(label, add, (name,), floor=row.get("floor")) for name, add in row.get("scores", {}).items()]
    gains = with_slots(f"{choice}_pick", fixed + load_gains(label, row.get("gains", [])))
    bonuses = row.get("bonuses", {})
    effects = [gain.in_words for gain in gains if not gain.level]
    for effect in dict.fromkeys(gain.in_words for gain in gains if gain.level):
        effects.append(f"{effect} at {listed(str(g.level) for g in gains if g.in_words == effect)}")
    effects += [row["size"]] if row.get("size", "Medium") != "Medium" else []
    effects += [f"{signed(amount)} {bonus_labels[name]}" for name, amount in bonuses.items()]
    features = tuple(load_feature(*feature) for feature in row.get("features", {}).items())
    return Option(key, label, gains, bonuses, features, row.get("effect", ", ".join(effects)), row)
