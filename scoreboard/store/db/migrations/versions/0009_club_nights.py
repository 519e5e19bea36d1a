"""A public link and fair points for a tournament, and tables that may be empty."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

# A group that began with a tournament was given a stopped game, which nobody played.
_UNPLAYED = """
    SELECT id FROM games
    WHERE table_number = 1 AND number = 1 AND stopped AND note = ''
    AND group_id IN (SELECT group_id FROM tournaments)
    AND NOT EXISTS (SELECT 1 FROM actions WHERE game_id = games.id)
    AND NOT EXISTS (SELECT 1 FROM versions WHERE game_id = games.id)
    AND NOT EXISTS (SELECT 1 FROM logbook WHERE game_id = games.id)
    AND NOT EXISTS (
        SELECT 1 FROM games AS later
        WHERE later.group_id = games.group_id AND later.table_number = 1 AND later.number > 1
    )
"""
_GIVE_A_LINK = (
    "UPDATE tournaments SET secret = :secret WHERE group_id = :group AND number = :number"
)


def upgrade() -> None:
    op.add_column("group_tables", sa.Column("gave_way", sa.JSON(none_as_null=True)))
    op.add_column(
        "tournaments",
        sa.Column("fair_points", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.add_column("tournaments", sa.Column("secret", sa.Text()))
    connection = op.get_bind()
    for group, number in connection.execute(
        sa.text("SELECT group_id, number FROM tournaments")
    ).all():
        values = {"secret": secrets.token_urlsafe(16), "group": group, "number": number}
        connection.execute(sa.text(_GIVE_A_LINK), values)
    with op.batch_alter_table("tournaments") as tournaments:
        tournaments.alter_column("secret", existing_type=sa.Text(), nullable=False)
        tournaments.create_unique_constraint(op.f("uq_tournaments_secret"), ["secret"])
    # Or a phone would take the deleted game, which it has kept, for the present one.
    op.execute(
        "UPDATE groups SET boards_version = boards_version + 1 "
        f"WHERE id IN (SELECT group_id FROM games WHERE id IN ({_UNPLAYED}))"
    )
    # Foreign keys are off on SQLite, so the seats do not go by themselves.
    op.execute(f"DELETE FROM seats WHERE game_id IN ({_UNPLAYED})")
    op.execute(f"DELETE FROM games WHERE id IN ({_UNPLAYED})")
