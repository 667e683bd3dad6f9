"""A line of the log can hold a group's rolls, and a table says how much its players see of each other."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("log", sa.Column("results", sa.JSON(none_as_null=True)))
    op.add_column("tables", sa.Column("open_party", sa.Boolean, nullable=False, server_default="0"))
