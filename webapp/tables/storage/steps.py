"""What a line of the log changed, kept so that it can be taken back. Exports hold the same JSON."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.build import HIGHEST_LEVEL

Level = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]
Attribute = Literal["str", "dex", "con", "int", "wis", "cha"]
Amount = Annotated[int, Meta(ge=-(10**7), le=10**7)]
Condition = tuple[Annotated[str, Meta(max_length=200)], Amount, tuple[Attribute, ...]]


class SeatStep(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """What play did to one character. It has the fields of the rules' `Difference`."""

    perm: dict[Attribute, Amount] = {}
    impaired: dict[Attribute, Amount] = {}
    boost: dict[Attribute, Amount] = {}
    added: tuple[Condition, ...] = ()
    removed: tuple[Condition, ...] = ()


class LevelStep(Struct):
    before: Level
    after: Level
    locked_at: Level | None  # as it was before


class Steps(Struct, omit_defaults=True):
    """One line may touch any number of seats, and one Undo takes all of it back."""

    seats: dict[int, SeatStep] = {}
    level: LevelStep | None = None
