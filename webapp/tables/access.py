"""Who is asking, and for which table or seat."""

from typing import NamedTuple

from flask import abort, request
from sqlalchemy import select, update

from webapp.tables.keys import fits, hashed, held_key
from webapp.tables.storage.models import Seat, Table
from webapp.tables.views.connection import db

NO_TABLE = "There is no such table. It may have been deleted."


class Visit(NamedTuple):
    """A seat, opened by its player or by the GM."""

    table: Table
    seat: Seat
    by_gm: bool

    @property
    def actor(self) -> Seat | None:
        return None if self.by_gm else self.seat


def find_table(table_id: str) -> Table:
    """The table. For a POST it is also locked until the commit, so that changes take turns."""
    if request.method == "POST":
        request.get_data(parse_form_data=True)  # first, so that a slow sender holds no lock
        db().execute(update(Table).where(Table.id == table_id).values(version=Table.version + 1))
    return db().get(Table, table_id) or abort(404, NO_TABLE)


def is_gm(table: Table) -> bool:
    return fits(held_key(table.id, "gm"), table.gm_hash)


def gm_table(table_id: str) -> Table:
    table = find_table(table_id)
    if not is_gm(table):
        abort(403, "This is the GM’s page. If that is you, open your GM link on this device.")
    if request.method == "POST":
        touch_seats(table)
    return table


def touch_seats(table: Table) -> None:
    """Have every seat's page look again at its next poll."""
    db().execute(update(Seat).filter_by(table_id=table.id).values(version=Seat.version + 1))


def seat_with(table: Table, key: str) -> Seat | None:
    if not key:
        return None
    return db().scalar(select(Seat).filter_by(table_id=table.id, key_hash=hashed(key), removed=None))


def own_seat(table: Table) -> Seat | None:
    return seat_with(table, held_key(table.id, "seat"))


def find_seat(table: Table, number: int) -> Seat | None:
    return db().get(Seat, (table.id, number))


def visit(table_id: str, number: int) -> Visit:
    table = find_table(table_id)
    seat = find_seat(table, number)
    if seat and not seat.removed and fits(held_key(table.id, "seat"), seat.key_hash):
        return Visit(table, seat, by_gm=False)
    if not is_gm(table):
        abort(403, "This device does not hold that seat, or no longer does. Ask your GM to hand it back.")
    return Visit(table, seat or abort(404, "There is no such seat."), by_gm=True)
