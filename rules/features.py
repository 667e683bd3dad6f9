"""Class features that add to a stat, and that class and level alone decide."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Feature(NamedTuple):
    """One row of a class's `features` table."""

    label: str
    adds_to: tuple[str, ...]  # keys of stats, or "saves" for all of those
    by_level: Mapping[int, int]  # the whole bonus from each of these levels on
    attribute: str = ""  # its modifier is the bonus, and `by_level` is the least that it can be
    lost_when_helpless: bool = False
    # What it asks of the character's gear. Sheets are for no armor, shield or load, which meets them all.
    heaviest_armor: str = "heavy"  # or "medium", "light", "none"
    heaviest_load: str = "heavy"  # or "medium", "light"
    allows_shield: bool = True

    def at(self, level: int) -> int | None:
        """The figure of `by_level` that holds at a level, or None before the feature is gained."""
        reached = [start for start in self.by_level if start <= level]
        return self.by_level[max(reached)] if reached else None


def load_feature(key: str, row: Mapping[str, Any]) -> Feature:
    """The feature of a table's row, labelled after its key unless the row has a label."""
    by_level = {int(level): bonus for level, bonus in row["by_level"].items()}
    label = row.get("label", key.replace("_", " ").title())
    return Feature(**{**row, "label": label, "adds_to": tuple(row["adds_to"]), "by_level": by_level})
