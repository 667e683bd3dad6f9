"""The fields that the TOML of PF1 and 3.5 has besides the usual ones."""

from collections.abc import Mapping
from typing import Literal

from msgspec import field

from rules.character import Character
from rules.model.schema import Attribute, GameData, Level, OptionRow, Weight


class ThirdClass(OptionRow, frozen=True, kw_only=True):
    """A class."""

    hit_die: int
    attack: int  # the base attack bonus gained in four levels
    skill_points: int
    good_saves: tuple[Literal["fortitude", "reflex", "will"], ...]
    casting: Attribute | None = None
    spells_from: tuple[Level, ...] = tuple(range(1, 18, 2))  # the class level for each level of spell
    class_skills: tuple[str, ...]
    armor: Weight = "none"  # the heaviest that it is trained in
    shields: bool = False
    tower_shields: bool = False
    # The class levels at which some features come.
    maneuver_training_from: Level | None = None
    uncanny_dodge_from: Level | None = None
    all_skills_from: Level | None = None
    untrained_from: Mapping[str, Level] = {}  # by group of skills: these then need no rank
    armor_training: tuple[Level, ...] = ()
    full_speed_from: Mapping[Weight, Level] = {}


class ThirdData(GameData, frozen=True, kw_only=True):
    """All of either game's data."""

    classes: Mapping[str, ThirdClass] = field(name="class")
    loads: Mapping[int, tuple[int, int, int]]
    trained_only: tuple[str, ...]
    never_rolled: tuple[str, ...] = ()
    hindered: Mapping[str, int]
    small_skills: Mapping[str, int]
    synergies: Mapping[str, tuple[str, ...]] = {}


def classes_of(c: Character) -> list[tuple[str, ThirdClass, int]]:
    """The label and the data of each of the character's classes, with the levels in it."""
    return [(role.label, role.row, level) for role, level in c.roles if isinstance(role.row, ThirdClass)]


def reached(start: int | None, level: int) -> bool:
    """Whether `level` has reached a feature's `start` level. With no `start`, it never has."""
    return start is not None and level >= start
