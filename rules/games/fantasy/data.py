"""The figures that Fantasy's TOML has besides the usual ones."""

from collections.abc import Mapping
from typing import Literal

from msgspec import field

from rules.model.schema import GameData, OptionRow

Rate = Literal["Low", "Med", "High"]
Column = Literal["attack", "fortitude", "reflex", "will", "defense", "initiative", "lifestyle"]


class FantasyClass(OptionRow, frozen=True, kw_only=True):
    """A base class."""

    vitality: int
    skill_points: int
    skill_points_note: str = ""
    rates: Mapping[Column, Rate]
    casts: bool = False


class FantasyData(GameData, frozen=True, kw_only=True):
    """All of the game's data."""

    classes: Mapping[str, FantasyClass] = field(name="class")
    progression: Mapping[str, Mapping[Rate, tuple[int, ...]]]
    light_load: tuple[int, ...]
