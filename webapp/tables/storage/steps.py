"""What a line of the log changed, kept so that it can be taken back. Exports hold the same JSON."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.changes.undo import COUNTS, key_of
from rules.links.keys import PLAY_KEYS
from rules.model.level_formats import HIGHEST_LEVEL

Level = Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL)]
Amount = Annotated[int, Meta(ge=-(10**7), le=10**7)]
Entry = tuple[str, Annotated[str, Meta(max_length=2000)]]


class SeatStep(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """What play did to one character, by link key. It has the fields of the rules' `Difference`."""

    amounts: dict[str, Amount] = {}
    added: tuple[Entry, ...] = ()
    removed: tuple[Entry, ...] = ()

    def __post_init__(self) -> None:
        listed = {key for key, _ in (*self.added, *self.removed)}
        if unknown := (set(map(key_of, self.amounts)) - COUNTS.keys()) | (
            listed - (set(PLAY_KEYS) - COUNTS.keys())
        ):
            raise ValueError(f"No step of play changes {min(unknown)} like that")


class LevelStep(Struct):
    before: Level
    after: Level
    locked_at: Level | None  # as it was before


class Steps(Struct, omit_defaults=True):
    """One line may touch any number of seats, and one Undo takes all of it back."""

    seats: dict[int, SeatStep] = {}
    level: LevelStep | None = None
