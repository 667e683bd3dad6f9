"""Whether a page has anything to catch up on. Most requests are this, so it is one small query."""

from flask import request
from sqlalchemy import bindparam, select

from webapp.tables.keys import hashed, held_key
from webapp.tables.storage.models import Seat, Table
from webapp.tables.views.connection import current_database

_tables, _seats = Table.__table__.c, Seat.__table__.c

_PARTY = select(_tables.version).where(_tables.id == bindparam("id"), _tables.gm_hash == bindparam("gm"))
_SEAT = select(_seats.version).where(
    _tables.id == bindparam("id"),
    _seats.table_id == _tables.id,
    _seats.number == bindparam("number"),
    (_seats.key_hash == bindparam("seat")) & _seats.removed.is_(None) | (_tables.gm_hash == bindparam("gm")),
)


def _keys(table_id: str) -> dict[str, object]:
    return {"id": table_id, **{kind: hashed(held_key(table_id, kind)) for kind in ("gm", "seat")}}


def _is_seen(version: object) -> bool:
    return version is not None and request.args.get("version") == str(version)


def party_is_unchanged(table_id: str) -> bool:
    return _is_seen(current_database().scalar(_PARTY, _keys(table_id)))


def seat_is_unchanged(table_id: str, number: int) -> bool:
    return _is_seen(current_database().scalar(_SEAT, {**_keys(table_id), "number": number}))
