"""What is left of a character's tracks."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.model.build import Build
from rules.model.problems import Refused
from rules.model.tracks import Track
from rules.stats import Stat
from rules.text.parsing import read_option


class Health(NamedTuple):
    """A character's tracks. One who has no class yet may have none."""

    tracks: tuple[Track, ...] = ()
    line: tuple[Track, ...] = ()  # those that ordinary damage takes, in turn

    @property
    def vital(self) -> Track | None:
        """The track that keeps the character standing."""
        return self.line[-1] if self.line else None

    def aimed_at(self, name: str = "") -> tuple[Track, ...]:
        """The track of this name, or with none, those that ordinary damage takes. Raises `Refused`."""
        if not self.line:
            raise Refused("There are no hit points yet. They need scores and a class.")
        if not name.strip():
            return self.line
        key = read_option(name, {track.key: track.label for track in self.tracks})
        return tuple(track for track in self.tracks if track.key == key)

    def damaged(self, key: str) -> Track | None:
        """The track of a stat, if it has one and that has taken damage."""
        return next((track for track in self.tracks if track.key == key and track.lost), None)

    @property
    def in_a_word(self) -> str:
        """How hurt the character looks to others."""
        missing, most = sum(track.missing for track in self.line), sum(track.most for track in self.line)
        return "Unhurt" if not missing else "Hurt" if missing * 2 < most else "Badly hurt"


def make_health(build: Build, stats: Mapping[str, Stat]) -> Health:
    """The tracks among these stats, less the build's damage."""
    play, keys, lost = build.game.play, build.game.data.tracks, build.vitals.damage
    in_line = keys if play.spills else keys[:1]
    tracks = tuple(
        Track(
            key,
            stat.label,
            most=stat.value,
            lost=lost.get(key, 0),
            stops_at_zero=not play.below_zero or key != in_line[-1],
        )
        for key in keys
        if (stat := stats.get(key)) and isinstance(stat.value, int)
    )
    return Health(tracks, tuple(track for track in tracks if track.key in in_line))
