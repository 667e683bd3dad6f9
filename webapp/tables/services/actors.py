"""Who is acting."""

from dataclasses import dataclass
from typing import NamedTuple

from webapp.tables.storage.models import Seat, SeatKey, Table, Trust


@dataclass(frozen=True)
class Actor:
    """Someone at a table: its GM, a player, or a visitor who has only the invite."""

    table: Table
    is_gm: bool = False
    has_gm_link: bool = False  # false for a host who is GM by the host key alone
    # The seat, trust and hash of this device's seat key, if it has a valid one.
    seat_number: int | None = None
    trust: Trust | None = None
    key_hash: str = ""

    @property
    def key(self) -> SeatKey | None:
        return next((key for key in self.table.keys if key.key_hash == self.key_hash), None)

    @property
    def seat(self) -> Seat | None:
        """The seat that this device holds."""
        return None if self.trust is Trust.ASKING else self.table.seat(self.seat_number)

    @property
    def player(self) -> Seat | None:
        """The seat that the log names for this actor's changes. None for a GM, even one who has a seat."""
        return None if self.is_gm else self.seat


class Visit(NamedTuple):
    """A seat, opened by its player or by the GM."""

    actor: Actor
    seat: Seat

    @property
    def table(self) -> Table:
        return self.actor.table
