"""Room in the log for joining, leaving, changed settings, batches of + and −, and edits."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("last_settings", sa.JSON()))
    op.add_column("actions", sa.Column("after", sa.Integer()))
    op.add_column("actions", sa.Column("pays", sa.Boolean()))
    op.add_column("actions", sa.Column("rules", sa.Text()))
    op.add_column(
        "actions", sa.Column("anyway", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("actions", sa.Column("batch", sa.Integer()))
    op.add_column("actions", sa.Column("at_ms", sa.BigInteger()))
    op.add_column("actions", sa.Column("edit", sa.Integer()))
    op.create_table(
        "newcomers",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_newcomers_game_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name=op.f("fk_newcomers_player_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "number", name=op.f("pk_newcomers")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_newcomers_player_id"), "newcomers", ["player_id"])
