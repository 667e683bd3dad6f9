"""Dying in PF1 and 3.5."""

from dataclasses import dataclass

from rules.dying import DyingOrStable
from rules.model.tracks import Track

MASSIVE = 50


@dataclass(frozen=True)
class MassiveDamage(DyingOrStable):
    """One hit of 50 or more can kill whatever hit points are left."""

    needs_half: bool = False  # it must also be half of the maximum

    def save_against(self, hit: int, track: Track) -> str:
        is_massive = hit >= MASSIVE and not (self.needs_half and 2 * hit < track.most)
        return "DC 15 Fortitude" if is_massive else ""
