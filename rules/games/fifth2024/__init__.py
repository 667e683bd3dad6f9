"""5E, in its 2024 edition."""

from pathlib import Path

from rules.character import Character
from rules.games.fifth import Fifth
from rules.games.fifth.data import origins_of
from rules.stats import Part


class Fifth2024(Fifth):
    """A background can give the Alert feat, and a long rest restores scores."""

    LEAST_FROM_A_HIT_DIE = 1

    def recover(self, missing: int) -> int:
        return 0

    def initiative(self, c: Character) -> list[Part]:
        alert = any(origin.alert for origin in origins_of(c))
        return [c.modifier("dex"), *[self.proficiency(c, "Alert")] * alert]


GAME = Fifth2024(Path(__file__).parent)
