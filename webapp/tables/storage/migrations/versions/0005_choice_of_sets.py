"""A table has house rules and can offer the party's sets to all, and a seat knows which set it keeps."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tables", sa.Column("house_rules", sa.Text, nullable=False, server_default=""))
    op.add_column("tables", sa.Column("party_sets", sa.Boolean, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("kept_set", sa.Integer))
