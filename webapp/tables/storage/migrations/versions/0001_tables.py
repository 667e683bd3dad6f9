"""Tables, seats, sets and the log."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _of_table() -> sa.ForeignKey:
    return sa.ForeignKey("tables.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        *(
            sa.Column(n, sa.Text, nullable=False)
            for n in ("gm_hash", "invite", "starter", "name", "link", "allowed")
        ),
        *(sa.Column(n, sa.Integer, nullable=False) for n in ("version", "level", "rerolls")),
        *(sa.Column(n, sa.Boolean, nullable=False) for n in ("shared", "commits", "typed", "closed")),
        sa.Column("locked_at", sa.Integer),
        sa.Column("started", sa.DateTime, nullable=False),
        sa.Index("tables_by_starter", "starter", "started"),
    )
    op.create_table(
        "seats",
        sa.Column("table_id", sa.Text, _of_table(), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        *(sa.Column(n, sa.Text, nullable=False) for n in ("key_hash", "player", "link")),
        *(sa.Column(n, sa.Integer) for n in ("percentile", "typed_percentile")),
        sa.Column("placings", sa.JSON, nullable=False),
        sa.Column("unlocked", sa.Boolean, nullable=False),
        *(sa.Column(n, sa.Integer, nullable=False) for n in ("version", "granted")),
        sa.Column("joined", sa.DateTime, nullable=False),
        sa.Column("removed", sa.DateTime),
    )
    op.create_table(
        "sets",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("table_id", sa.Text, _of_table(), nullable=False, index=True),
        sa.Column("seat", sa.Integer),
        *(sa.Column(n, sa.Text, nullable=False) for n in ("terms", "rolls")),
        *(sa.Column(n, sa.Boolean, nullable=False) for n in ("typed", "imported")),
        sa.Column("thrown_back", sa.Integer, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "log",
        sa.Column("table_id", sa.Text, _of_table(), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        *(sa.Column(n, sa.Integer) for n in ("actor", "about")),
        *(sa.Column(n, sa.Text, nullable=False) for n in ("who", "text", "op")),
        sa.Column("steps", sa.JSON),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Index("log_by_op", "table_id", "op"),
    )
