"""A seat remembers whether its hit dice were typed in, and whether the GM brought its character."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in ("typed_hit_dice", "brought_by_gm"):
        op.add_column("seats", sa.Column(name, sa.Boolean, nullable=False, server_default="0"))
