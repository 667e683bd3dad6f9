"""The fields that Full Plate's TOML has besides the usual ones."""

from collections.abc import Mapping

from msgspec import field

from rules.model.schema import GainRow, GameData, OptionRow, Row

Cell = int | str
Chart = Mapping[int, tuple[Cell, ...]]  # each row under its lowest score


class Column(Row, frozen=True, kw_only=True):
    """One stat of an attribute's chart."""

    label: str
    unit: str
    note: str = ""


class Age(OptionRow, frozen=True, kw_only=True):
    """An age, with the stats on which its further effect is unknown."""

    unknown: tuple[str, ...] = ()


class PlateClass(OptionRow, frozen=True, kw_only=True):
    """A class. The wiki's are unknown, so only a GM's own rules have any."""

    hit_die: int = 8


class FullPlateData(GameData, frozen=True, kw_only=True):
    """All of the game's data."""

    age: Mapping[str, Age]
    classes: Mapping[str, PlateClass] = field(name="class", default_factory=dict)
    gains_by_scope: Mapping[str, tuple[GainRow, ...]]
    skill_modifier: Mapping[int, Cell]
    columns: Mapping[str, Mapping[str, Column]]
    charts: Mapping[str, Chart]
    exceptional_chart: Chart
