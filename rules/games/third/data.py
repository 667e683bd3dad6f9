"""The figures that the TOML of PF1 and 3.5 has besides the usual ones."""

from collections.abc import Mapping
from typing import Literal

from msgspec import field

from rules.model.schema import Attribute, GameData, Level, OptionRow


class ThirdClass(OptionRow, frozen=True, kw_only=True):
    """A class."""

    hit_die: int
    attack: int  # the base attack bonus gained in four levels
    skill_points: int
    good_saves: tuple[Literal["fortitude", "reflex", "will"], ...]
    casting: Attribute | None = None
    spells_from: tuple[Level, ...] = ()  # the class level at which each level of spell can be cast
    maneuver_training_from: Level | None = None


class ThirdData(GameData, frozen=True, kw_only=True):
    """All of either game's data."""

    classes: Mapping[str, ThirdClass] = field(name="class")
    skill_abilities: tuple[Attribute, ...]
    loads: Mapping[int, tuple[int, int, int]]
