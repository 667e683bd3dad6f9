"""Lines of the log get kinds, a seat can have several keys, and requests have receipts."""

import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# The wording of revision 0001 is all that tells its lines apart. Lines about the whole table begin with
# words of ours. Those about a seat may begin with a character's name, so they must match to the end.
_ABOUT_THE_TABLE = {
    r"Started the table|(Closed|Opened) the table": "table",
    r"Changed the settings": "settings",
    r"Replaced the": "links",
    r"(Locked|Unlocked) creation": "lock",
    r"Raised the party": "level",
    r"Rolled the shared set": "dice",
    r"(End scene|Rest)\.": "scene",
    r"Undo\.": "undo",
    r"Issued a new GM link": "host",
}
_SEAT = r".* \(seat \d+\)"
_ABOUT_A_SEAT = {
    rf"Joined|(Removed|Made a new link for) {_SEAT}": "seat",
    rf"(Locked|Unlocked) creation for {_SEAT}": "lock",
    rf"Granted {_SEAT} a reroll": "grant",
    rf"((Rolled|Typed in) [\d, ]+|Began a set)( for {_SEAT})?|Rolled \d+ on d100": "dice",
}


def _of_table() -> sa.ForeignKey:
    return sa.ForeignKey("tables.id", ondelete="CASCADE")


def upgrade() -> None:
    # Never alter `tables` in a batch: SQLite would drop it first, and its rows would take all others along.
    op.add_column("tables", sa.Column("next_gm_hash", sa.Text, nullable=False, server_default=""))
    _upgrade_seats()
    _add_receipts()
    _upgrade_log()


def _upgrade_seats() -> None:
    op.create_table(
        "seat_keys",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.Text, _of_table(), nullable=False, index=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("key_hash", sa.Text, nullable=False),
        sa.Column("trust", sa.String(20), nullable=False),
    )
    op.execute(
        "INSERT INTO seat_keys (table_id, seat, key_hash, trust) "
        "SELECT table_id, number, key_hash, 'known' FROM seats WHERE removed IS NULL"
    )
    with op.batch_alter_table("seats") as batch:
        batch.drop_column("key_hash")
        batch.add_column(sa.Column("last_placed", sa.Text, nullable=False, server_default=""))
        batch.add_column(sa.Column("shelved_picks", sa.JSON, nullable=False, server_default="{}"))
        batch.add_column(sa.Column("discarded", sa.Text, nullable=False, server_default=""))
        batch.add_column(sa.Column("unlocked_by_grant", sa.Boolean, nullable=False, server_default="0"))

    # The order of the placings used to say which set was last in use.
    seats = sa.table(
        "seats", *map(sa.column, ("table_id", "number", "last_placed")), sa.column("placings", sa.JSON)
    )
    for seat in op.get_bind().execute(sa.select(seats)).all():
        if sets := [key for key in seat.placings if key.startswith("set")]:
            this = sa.update(seats).filter_by(table_id=seat.table_id, number=seat.number)
            op.execute(this.values(last_placed=sets[-1]))


def _add_receipts() -> None:
    op.create_table(
        "receipts",
        sa.Column("table_id", sa.Text, _of_table(), primary_key=True),
        sa.Column("op", sa.Text, primary_key=True),
        sa.Column("reply", sa.JSON, nullable=False),
    )
    op.execute("INSERT INTO receipts SELECT table_id, op, '{}' FROM log WHERE op <> '' GROUP BY table_id, op")


def _upgrade_log() -> None:
    op.drop_index("log_by_op", "log")
    with op.batch_alter_table("log") as batch:
        batch.drop_column("op")
        batch.add_column(sa.Column("kind", sa.String(20), nullable=False, server_default="import"))
        batch.add_column(sa.Column("undo_stack", sa.Integer))

    names = ("table_id", "number", "actor", "about", "text", "undone", "kind", "undo_stack")
    log = sa.table("log", *map(sa.column, names), sa.column("steps", sa.JSON(none_as_null=True)))
    connection = op.get_bind()
    for table_id in connection.scalars(sa.text("SELECT id FROM tables")).all():
        lines = connection.execute(sa.select(log).filter_by(table_id=table_id).order_by(log.c.number)).all()
        imports = [line.number for line in lines if not line.about and line.text.startswith("Imported the")]
        # Whatever an import brought keeps the kind `import`: it has no actors and no steps.
        if changes := [_upgraded(line) for line in lines if line.number > max(imports, default=0)]:
            this = sa.update(log).filter_by(table_id=table_id, number=sa.bindparam("line"))
            connection.execute(this, changes)
    op.create_index("log_by_kind", "log", ["table_id", "kind", "number"])
    op.create_index("log_by_undo_stack", "log", ["table_id", "undo_stack", "number"])


def _upgraded(line: Any) -> dict[str, object]:
    kind, steps = _kind(line), None
    if line.steps:
        steps = {"seats": {seat: _by_link_key(*step) for seat, step in line.steps.items()}}
    stacked = not line.undone and (steps or (not line.actor and kind not in ("undo", "host")))
    stack = (line.actor or 0) if stacked else None
    return {"line": line.number, "kind": kind, "steps": steps, "undo_stack": stack}


def _by_link_key(perm: Any, impaired: Any, boost: Any, added: Any, removed: Any) -> dict[str, object]:
    def entries(conditions: Any) -> list[list[str]]:
        return [["condition", f"{name}:{by}:{','.join(affected)}"] for name, by, affected in conditions]

    kinds = {"perm": perm, "impaired": impaired, "boost": boost}
    amounts = {f"{name}_{kind}": by for kind, changes in kinds.items() for name, by in changes.items()}
    return {"amounts": amounts, "added": entries(added), "removed": entries(removed)}


def _kind(line: Any) -> str:
    if not line.about:
        return next((kind for start, kind in _ABOUT_THE_TABLE.items() if re.match(start, line.text)), "table")
    if line.steps:
        return "play"
    found = (kind for words, kind in _ABOUT_A_SEAT.items() if re.fullmatch(rf"({words})\.", line.text))
    return next(found, "build")
