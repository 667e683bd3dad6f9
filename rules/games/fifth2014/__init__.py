"""5E, in its 2014 edition."""

from pathlib import Path

from rules.character import Character
from rules.games.fifth import Fifth
from rules.stats import Part, Stat, stat


class Fifth2014(Fifth):
    """Jack of All Trades reaches further, and there is a variant rule for loads."""

    def initiative(self, c: Character) -> list[Part]:
        # Jack of All Trades covers every ability check in this edition, and initiative is one.
        return [c.modifier("dex"), *self.half_proficiency(c)]

    def movement(self, c: Character) -> list[Stat]:
        def above(key: str, label: str, pounds: int, slower: int) -> Stat:
            note = f"Above this, {slower} ft slower."
            return stat(key, label, c.score("str").times(pounds, "lb"), unit=" lb", note=note)

        return [
            *super().movement(c),
            above("encumbered", "Encumbered (variant)", 5, 10),
            above("heavily_encumbered", "Heavily encumbered (variant)", 10, 20),
        ]


GAME = Fifth2014(Path(__file__).parent)
