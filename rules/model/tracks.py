"""Tracks: the stats that damage wears down, such as hit points."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.text.wording import plain

MOST_TRACKS = 3
# A link keeps the damage of these under their own names, as in `wounds_lost`, and of any other by position.
NAMED_TRACKS = {"hit_points": "Hit points", "vitality": "Vitality", "wounds": "Wounds"}
SLOTS = NAMED_TRACKS | {f"track_{number}": f"Track {number}" for number in range(1, MOST_TRACKS + 1)}


def slots_of(tracks: Iterable[str]) -> dict[str, str]:
    """Where a link keeps the damage of each of a game's tracks, by the key of its stat."""
    return {key: key if key in NAMED_TRACKS else f"track_{number}" for number, key in enumerate(tracks, 1)}


class Track(NamedTuple):
    """Damage is kept apart from the most, so whatever moves the most moves what is left."""

    key: str
    label: str
    most: int
    lost: int
    stops_at_zero: bool

    @property
    def now(self) -> int:
        """What is left."""
        return max(0, self.most - self.lost) if self.stops_at_zero else self.most - self.lost

    @property
    def missing(self) -> int:
        """The most that healing can give back."""
        return self.most - self.now

    @property
    def text(self) -> str:
        """Such as "31 / 49"."""
        return f"{plain(self.now)} / {plain(self.most)}"
