"""What a player chose. Each field declares its link key, and links list them in this order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from rules.dice.dice import Roll
from rules.model.attributes import NAMES, Scores
from rules.model.build_formats import Chosen, Percentile, Picks, Rolls
from rules.model.conditions import Condition, Conditions
from rules.model.formats import Number, NumberMenu, Text
from rules.model.gains import PICK_KEYS
from rules.model.house import Rules
from rules.model.key import Key, Owner, declared_on
from rules.model.options import CHOICE_KEYS, Option
from rules.model.problems import Unread
from rules.model.rulebook import Rulebook

HIGHEST_LEVEL = 20
SKILL_KEYS = tuple(f"skill_{number}" for number in range(1, 7))


def _per_attribute(name: str, label: str, number: Number, owner: Owner) -> Key:
    """A family of six keys, such as `str_boost`, whose default is 0."""
    return Key(f"{{}} {label}", number, owner, name=f"{{}}_{name}", each=NAMES, blank=0)


def _of_origin(names: Iterable[str], format: Chosen | Picks, blank: object) -> Key:
    """A family of keys that are labelled after their names."""
    each = {name: name.replace("_", " ").capitalize() for name in names}
    return Key("{}", format, Owner.ORIGIN, name="{}", each=each, blank=blank)


@dataclass(frozen=True)
class Build:
    """A character as chosen, under some rules. Each mapping leaves out what has its default."""

    rules: Rules
    name: Annotated[str, Key("Name", Text(), Owner.PLAYER)] = ""
    rolls: Annotated[tuple[Roll | None, ...], Key("Rolls", Rolls(), Owner.DICE)] = ()
    percentile: Annotated[int | None, Key("Percentile roll", Percentile(), Owner.DICE)] = None
    base: Annotated[Scores, Key("{}", Number(0), Owner.SCORES, name="{}", each=NAMES)] = field(
        default_factory=dict
    )
    adjust: Annotated[Scores, _per_attribute("adjust", "adjustment", Number(), Owner.SCORES)] = field(
        default_factory=dict
    )
    origin: Annotated[Mapping[str, str], _of_origin(CHOICE_KEYS, Chosen(), "")] = field(default_factory=dict)
    level: Annotated[int, Key("Level", NumberMenu(1, HIGHEST_LEVEL), Owner.PARTY)] = 1
    picks: Annotated[Mapping[str, tuple[str, ...]], _of_origin(PICK_KEYS, Picks(), ())] = field(
        default_factory=dict
    )
    skills: Annotated[Mapping[str, str], _of_origin(SKILL_KEYS, Chosen(), "")] = field(default_factory=dict)
    perm: Annotated[Scores, _per_attribute("perm", "permanent change", Number(), Owner.PLAY)] = field(
        default_factory=dict
    )
    impaired: Annotated[Scores, _per_attribute("impaired", "impairment", Number(0), Owner.PLAY)] = field(
        default_factory=dict
    )
    boost: Annotated[Scores, _per_attribute("boost", "boost", Number(0), Owner.PLAY)] = field(
        default_factory=dict
    )
    conditions: Annotated[
        tuple[Condition, ...], Key("Conditions", Conditions(), Owner.PLAY, name="condition")
    ] = ()
    unread: Mapping[str, Unread] = field(default_factory=dict)

    @property
    def game(self) -> Rulebook:
        """The game's data. `rules.game.game_of` gives its formulas too."""
        return self.rules.game

    @property
    def choices(self) -> Mapping[str, str]:
        """The option chosen in each of the game's menus."""
        return {**self.origin, **self.skills}

    def option(self, key: str) -> Option | None:
        """What the character has for a choice, if it is chosen and open to them."""
        chosen = self.choices
        if key in chosen and (choice := self.game.choices[key]).is_open(chosen):
            return choice.options[chosen[key]]
        return None


BUILD_KEYS = tuple(declared_on(Build))


class Outcome(NamedTuple):
    """A changed build, and what to tell the player about the change."""

    build: Build
    note: str = ""
