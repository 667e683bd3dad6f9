"""The figures that 5E's TOML has besides the usual ones."""

from collections.abc import Mapping

from msgspec import field

from rules.model.schema import Attribute, GameData, Level, OptionRow, Row, SixScores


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


class FifthClass(OptionRow, frozen=True, kw_only=True):
    """A class."""

    hit_die: int
    saves: tuple[Attribute, ...]
    later_saves: LaterSaves | None = None
    skills: int
    suggested: SixScores
    casting: Attribute | None = None
    casting_note: str = ""
    half_proficiency_from: Level | None = None


class FifthData(GameData, frozen=True, kw_only=True):
    """All of an edition's data."""

    species: Mapping[str, Origin]
    background: Mapping[str, Origin] = {}
    classes: Mapping[str, FifthClass] = field(name="class")
