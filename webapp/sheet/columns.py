"""The sheet's lines, dealt into columns of even height. Browsers do not all do that on paper."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.stats import Stat

COLUMNS = 3
SHORT_GROUP = 6  # lines, as of the six saves. Such a group is not split.
# Rough heights in millimetres, and the characters that fit across a column, as print.css sets them.
HEADING, ROW, REASON = 6.6, 4.5, 2.8
ACROSS, ACROSS_IN_A_REASON = 36, 50


class Line(NamedTuple):
    """A stat, or a named thing such as a piece of armor."""

    label: str
    stat: Stat | None = None
    aside: str = ""  # in small type after the label
    reason: str = ""  # in small type below

    @property
    def height(self) -> float:
        """About how tall it prints."""
        rows = 1 + int(len(self.label) + 0.75 * len(self.aside)) // ACROSS
        return ROW * rows + REASON * -(-len(self.reason) // ACROSS_IN_A_REASON)


Column = list[tuple[str, list[Line]]]  # its headings, each with its lines


def height_of(column: Column) -> float:
    """About how tall a column prints."""
    return sum(HEADING + sum(line.height for line in lines) for _, lines in column)


def deal(groups: Mapping[str, Sequence[Line]]) -> list[Column]:
    """The groups in order, in the lowest columns that hold them. One that is split repeats its heading."""
    limit = height_of([(title, list(lines)) for title, lines in groups.items()]) / COLUMNS
    while len(columns := _fill(groups, limit)) > COLUMNS:
        limit += ROW / 2
    return columns


def _runs(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """The lines that stay together. A heading keeps two with it, and no last line starts a column alone."""
    if len(lines) <= SHORT_GROUP:
        return [lines] if lines else []
    return [lines[:2], *([line] for line in lines[2:-2]), lines[-2:]]


def _fill(groups: Mapping[str, Sequence[Line]], limit: float) -> list[Column]:
    columns: list[Column] = [[]]
    for title, lines in groups.items():
        for position, run in enumerate(_runs(lines)):
            needed = sum(line.height for line in run) + (0 if position else HEADING)
            if columns[-1] and height_of(columns[-1]) + needed > limit:
                columns.append([])
            if not position or not columns[-1]:
                columns[-1].append((title, []))
            columns[-1][-1][1].extend(run)
    return columns
