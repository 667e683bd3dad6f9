"""An upper bound for the adviser's search: the most that points can buy, attribute by attribute."""

from collections.abc import Sequence
from typing import NamedTuple


class Move(NamedTuple):
    """One score that an attribute could be raised to."""

    score: int
    cost: int  # above that of the attribute's cheapest move, so never negative
    extra: int  # points that it is given from gains to the lowest or highest score
    merit: int


class Ceiling:
    """A knapsack table over each attribute's moves. Its size is limited by the highest score and price."""

    def __init__(self, moves: Sequence[Sequence[Move]], points: int) -> None:
        self.moves = moves
        self.dearest = [max(move.cost for move in own) for own in moves]
        self.points = min(points, sum(self.dearest))
        self.rows: dict[tuple[int, int], list[int]] = {}

    def row(self, depth: int, spare: int) -> list[int]:
        """The most merit that the attributes from this depth on can add, by the points left for them.

        `spare` is the extra points that they may share.
        """
        if (depth, spare) not in self.rows:
            done = depth == len(self.moves)
            self.rows[depth, spare] = [0] * (self.points + 1) if done else self._work_out(depth, spare)
        return self.rows[depth, spare]

    def _work_out(self, depth: int, spare: int) -> list[int]:
        # Fewer points than `low` are never left, and more than `high` buy nothing more.
        high = min(self.points, sum(self.dearest[depth:]))
        low = max(0, self.points - sum(self.dearest[:depth]))
        best: list[int] = []
        for _, cost, extra, merit in sorted(self.moves[depth], key=lambda move: (move.cost, move.extra)):
            if cost <= high and extra <= spare:
                start = max(low, cost)
                rest = self.row(depth + 1, spare - extra)[start - cost : high - cost + 1]
                if not best:  # the cheapest move, which any number of points can pay for
                    best = [0] * low + [merit + more for more in rest]
                pairs = zip(best[start:], rest, strict=True)
                best[start:] = [old if old > (new := merit + more) else new for old, more in pairs]
        return best + best[-1:] * (self.points - high)
