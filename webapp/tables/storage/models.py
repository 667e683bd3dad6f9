"""What is stored. A change here needs a migration: see docs/architecture.md."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import JSON, ForeignKey, Index, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

from rules import Build, Rules, read_link


def now() -> datetime:
    """UTC with no zone, which SQLite and PostgreSQL store alike."""
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)


@lru_cache(256)
def _rules_of(link: str) -> Rules:
    return read_link(link).rules


class Stored(DeclarativeBase):
    type_annotation_map = {str: Text}  # noqa: RUF012


class Table(Stored):
    __tablename__ = "tables"
    __table_args__ = (Index("tables_by_starter", "starter", "started"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int] = mapped_column(default=0)  # goes up with every change
    gm_hash: Mapped[str]
    invite: Mapped[str]  # not hashed, since the GM must see it again
    starter: Mapped[str]  # a hash of the address, for the hourly limit
    started: Mapped[datetime] = mapped_column(default=now)

    name: Mapped[str]
    link: Mapped[str]  # the rules keys
    allowed: Mapped[str]  # the methods, with commas between
    level: Mapped[int] = mapped_column(default=1)
    rerolls: Mapped[int] = mapped_column(default=0)
    shared: Mapped[bool] = mapped_column(default=False)
    commits: Mapped[bool] = mapped_column(default=True)
    typed: Mapped[bool] = mapped_column(default=False)
    closed: Mapped[bool] = mapped_column(default=False)
    locked_at: Mapped[int | None]  # while creation is locked, the last level whose picks are settled

    seats: Mapped[list["Seat"]] = relationship(order_by="Seat.number", passive_deletes="all")
    sets: Mapped[list["RollSet"]] = relationship(order_by="RollSet.id", passive_deletes="all")

    @property
    def rules(self) -> Rules:
        return _rules_of(self.link)

    @property
    def methods(self) -> tuple[str, ...]:
        return tuple(self.allowed.split(","))

    @property
    def path(self) -> str:
        return f"/tables/{self.id}"

    @property
    def seated(self) -> list["Seat"]:
        return [seat for seat in self.seats if not seat.removed]


class Seat(Stored):
    __tablename__ = "seats"

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    version: Mapped[int] = mapped_column(default=0)  # goes up with every change that its pages could show
    key_hash: Mapped[str]
    player: Mapped[str]
    link: Mapped[str] = mapped_column(default="")  # the character's keys, without rules, level or scores
    # The scores as placed under each method and each set, so that a switch loses none.
    placings: Mapped[dict[str, str]] = mapped_column(JSON, default=dict)
    percentile: Mapped[int | None]  # as the server rolled it
    typed_percentile: Mapped[int | None]
    unlocked: Mapped[bool] = mapped_column(default=False)  # may rebuild after a lock, with each change logged
    granted: Mapped[int] = mapped_column(default=0)  # rerolls that the GM gave and that are not used yet
    joined: Mapped[datetime] = mapped_column(default=now)
    removed: Mapped[datetime | None]

    @property
    def path(self) -> str:
        return f"/tables/{self.table_id}/seats/{self.number}"

    @property
    def who(self) -> str:
        """With the number, no player can pass for another, or for the GM."""
        return f"{self.player} (seat {self.number})"

    def name_of(self, build: Build) -> str:
        return build.name.strip() or self.player


class RollSet(Stored):
    __tablename__ = "sets"

    id: Mapped[int] = mapped_column(primary_key=True)
    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), index=True)
    seat: Mapped[int | None]  # none for the set that everyone shares
    terms: Mapped[str]  # the dice, order and count that it was rolled under
    rolls: Mapped[str]
    typed: Mapped[bool] = mapped_column(default=False)
    imported: Mapped[bool] = mapped_column(default=False)
    thrown_back: Mapped[int] = mapped_column(default=0)
    at: Mapped[datetime] = mapped_column(default=now)


class Entry(Stored):
    """A line of the log."""

    __tablename__ = "log"
    __table_args__ = (Index("log_by_op", "table_id", "op"),)

    table_id: Mapped[str] = mapped_column(ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    actor: Mapped[int | None]  # a seat, or none for the GM
    about: Mapped[int | None]  # a seat, or none for the whole table
    who: Mapped[str]
    text: Mapped[str]
    op: Mapped[str] = mapped_column(default="")  # the request's own id, so that a retry does nothing
    steps: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))  # by seat, for undo
    undone: Mapped[bool] = mapped_column(default=False)
    at: Mapped[datetime] = mapped_column(default=now)
