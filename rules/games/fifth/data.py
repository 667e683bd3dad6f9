"""The fields that 5E's TOML has besides the usual ones."""

from collections.abc import Mapping

from msgspec import field

from rules.character import Character
from rules.model.schema import Attribute, GameData, Level, OptionRow, Row, Weight


class Origin(OptionRow, frozen=True, kw_only=True):
    """A species or a background."""

    trained: tuple[str, ...] = ()  # the skills that it gives
    skills: int = 0  # how many more it lets the player choose
    alert: bool = False
    carries_as_large: bool = False


class LaterSaves(Row, frozen=True, kw_only=True):
    """Saves in which a class becomes proficient at some level."""

    level: Level
    saves: tuple[Attribute, ...]
    death_saves: bool = False


class FifthClass(OptionRow, frozen=True, kw_only=True):
    """A class."""

    hit_die: int
    saves: tuple[Attribute, ...]
    later_saves: LaterSaves | None = None
    skills: int
    casting: Attribute | None = None
    casting_note: str = ""
    half_proficiency_from: Level | None = None
    skill_list: tuple[str, ...] = ()  # to choose from; with none, any
    later_skills: Mapping[int, int] = {}  # more choices, by class level
    expertise: Mapping[int, int] = {}  # expertise choices, by class level
    armor: Weight = "none"  # the heaviest that it is trained in
    shields: bool = False
    # For a character with several classes.
    needs_13: tuple[tuple[Attribute, ...], ...] = ()
    skills_if_later: int = 0
    armor_if_later: Weight = "none"


class FifthData(GameData, frozen=True, kw_only=True):
    """All of an edition's data."""

    shields_count_as_armor: bool = False  # for what the lack of training does
    species: Mapping[str, Origin]
    background: Mapping[str, Origin] = {}
    classes: Mapping[str, FifthClass] = field(name="class")


def origins_of(c: Character) -> list[Origin]:
    """The data of the character's species and background."""
    return [option.row for option in c.options.values() if isinstance(option.row, Origin)]


def classes_of(c: Character) -> list[tuple[FifthClass, int]]:
    """The data of each of the character's classes, from the first on, with the levels in it."""
    return [(role.row, level) for role, level in c.roles if isinstance(role.row, FifthClass)]
