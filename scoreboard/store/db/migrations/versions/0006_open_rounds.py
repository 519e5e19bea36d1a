"""The round by hand that is open on a board, and a group's own house rules."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("open_batch", sa.Integer()))
    op.add_column("groups", sa.Column("house_rules", sa.Text(), nullable=False, server_default=""))
