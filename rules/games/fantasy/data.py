"""The fields that Fantasy's TOML has besides the usual ones."""

from collections.abc import Mapping
from typing import Literal

from msgspec import field

from rules.character import Character
from rules.model.schema import GameData, Level, OptionRow

Rate = Literal["Low", "Med", "High"]
Column = Literal["attack", "fortitude", "reflex", "will", "defense", "initiative", "lifestyle"]


class Origin(OptionRow, frozen=True, kw_only=True):
    """A species, a talent or a specialty."""

    origin_skills: int = 0  # more skills off the class's list that may have ranks
    talented: tuple[str, ...] = ()  # skills that may have 2 more ranks
    talented_in_any: bool = False  # the same, for one of the player's choice
    paired: tuple[str, str] | None = None  # ranks in the first give as many in the second
    thick_hide: int = 0  # damage reduction, as of armor
    armor_basics: bool = False


class FantasyClass(OptionRow, frozen=True, kw_only=True):
    """A base class."""

    vitality: int
    skill_points: int
    rates: Mapping[Column, Rate]
    casts: bool = False
    class_skills: tuple[str, ...]
    origin_skills: int = 0
    free_ranks: int = 0
    mastery: tuple[str, ...] = ()  # skills whose limit rises at levels 2, 11 and 19
    mastery_of_any: bool = False  # at each of those, one of the player's choice gets the highest limit
    armor_basics_from: Level | None = None


class FantasyData(GameData, frozen=True, kw_only=True):
    """All of the game's data."""

    species: Mapping[str, Origin]
    talent: Mapping[str, Origin]
    specialty: Mapping[str, Origin]
    classes: Mapping[str, FantasyClass] = field(name="class")
    progression: Mapping[str, Mapping[Rate, tuple[int, ...]]]
    light_load: tuple[int, ...]


def origins_of(c: Character) -> list[tuple[str, Origin]]:
    """The label and the data of the character's species, talent and specialty."""
    return [(option.label, option.row) for option in c.options.values() if isinstance(option.row, Origin)]


def class_of(c: Character) -> FantasyClass | None:
    """The data of the character's class."""
    return c.role.row if c.role and isinstance(c.role.row, FantasyClass) else None
