"""Where the marks of a chart go. The templates draw them."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from rules.odds.odds import or_more

WIDTH = 360
MARGIN = 14
BAR_HEIGHT = 110
VISIBLE = 0.0005  # chances under this are left off the ends of a chart
LISTED = 0.00005  # chances under this would read 0.00% in a table


class Bar(NamedTuple):
    """The chance of one value. `x` is the middle of the bar."""

    value: int
    chance: float
    x: float
    width: float
    height: float
    labelled: bool

    @property
    def left(self) -> float:
        """Where the bar begins."""
        return round(self.x - self.width / 2, 1)

    @property
    def percentage(self) -> str:
        """The chance, short enough to stand over the bar."""
        return "<1" if 0 < self.chance < 0.005 else str(round(self.chance * 100))


def bars(chances: Mapping[int, float]) -> list[Bar]:
    """A bar for each value, side by side. At most 20 are labelled."""
    shown = [value for value, chance in chances.items() if chance >= VISIBLE]
    values = range(min(shown), max(shown) + 1)
    step, top = min(40, WIDTH / len(values)), max(chances.values())
    left, every = (WIDTH - step * len(values)) / 2, -(-len(values) // 20)
    return [
        Bar(
            value,
            chance,
            round(left + step * (n + 0.5), 1),
            round(step * 0.8, 1),
            round(BAR_HEIGHT * chance / top, 1),
            n % every == 0,
        )
        for n, value in enumerate(values)
        for chance in [chances.get(value, 0.0)]
    ]


class TableRow(NamedTuple):
    """One value in the table under a chart."""

    value: int
    chance: float
    or_more: float


def table_rows(chances: Mapping[int, float]) -> list[TableRow]:
    """A row for each value whose chance is large enough to print."""
    listed = [value for value, chance in chances.items() if chance >= LISTED]
    return [TableRow(value, chances[value], or_more(chances, value)) for value in listed]


class Scale(NamedTuple):
    """One axis that several methods share."""

    low: int
    high: int

    @classmethod
    def over(cls, values: Sequence[int]) -> "Scale":
        return cls(min(values) - 1, max(values) + 1)

    def x(self, value: float) -> float:
        return round(MARGIN + (WIDTH - 2 * MARGIN) * (value - self.low) / (self.high - self.low), 1)

    @property
    def ticks(self) -> list[int]:
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if (self.high - self.low) / step <= 11)
        return [value for value in range(self.low, self.high + 1) if value % step == 0]
