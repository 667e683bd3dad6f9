"""Whether a page has anything to catch up on. Most requests are this, so it is one small query.

It asks for no key, since an empty answer shows nothing of the table. Taking a key away changes the version,
so the next poll of that device goes on to the check of access.
"""

from flask import request
from sqlalchemy import bindparam, select

from webapp.tables.storage.models import Seat, Table
from webapp.tables.views.connection import current_database

_tables, _seats = Table.__table__.c, Seat.__table__.c

_PARTY = select(_tables.version).where(_tables.id == bindparam("id"))
_SEAT = select(_seats.version).where(_seats.table_id == bindparam("id"), _seats.number == bindparam("number"))


def _is_seen(version: object) -> bool:
    return version is not None and request.args.get("version") == str(version)


def party_is_unchanged(table_id: str) -> bool:
    """Whether the table still has the version that the request names."""
    return _is_seen(current_database().scalar(_PARTY, {"id": table_id}))


def seat_is_unchanged(table_id: str, number: int) -> bool:
    """Whether the seat still has the version that the request names."""
    return _is_seen(current_database().scalar(_SEAT, {"id": table_id, "number": number}))
