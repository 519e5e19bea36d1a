"""Several tables in a group, and tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _add_tables()
    _add_tournaments()


def _counter(name: str, start: int) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), nullable=False, server_default=str(start))


def _refers(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=name, ondelete="CASCADE")


def _add_tables() -> None:
    """Each board keeps its version, so a phone that is open through the upgrade plays on."""
    op.add_column("groups", _counter("boards_version", 1))
    op.add_column("groups", _counter("ranking_version", 1))
    op.execute("UPDATE groups SET boards_version = version, ranking_version = version")
    op.create_table(
        "group_tables",
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("taps", sa.Integer(), nullable=False),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("secret", sa.Text()),
        _refers("group_tables", "group_id", "groups"),
        sa.PrimaryKeyConstraint("group_id", "number", name=op.f("pk_group_tables")),
        sa.UniqueConstraint("secret", name=op.f("uq_group_tables_secret")),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO group_tables (group_id, number, taps, closed) "
        "SELECT id, 1, 0, false FROM groups"
    )


def _add_tournaments() -> None:
    op.add_column("groups", sa.Column("tournament", sa.Integer()))
    op.add_column("games", sa.Column("places", sa.JSON()))
    op.add_column("evenings", _counter("tournament_games", 0))
    op.add_column("evenings", _counter("points", 0))
    op.create_table(
        "tournaments",
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("table_size", sa.Integer(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("points", sa.JSON(), nullable=False),
        sa.Column("drawn", sa.Integer(), nullable=False),
        sa.Column("has_final", sa.Boolean(), nullable=False),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("ended_at", sa.DateTime()),
        sa.Column("plan", sa.JSON()),
        _refers("tournaments", "group_id", "groups"),
        sa.PrimaryKeyConstraint("group_id", "number", name=op.f("pk_tournaments")),
    )
    op.create_table(
        "entrants",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("tournament", sa.Integer(), nullable=False),
        sa.Column("present", sa.Boolean(), nullable=False),
        _refers("entrants", "player_id", "players"),
        sa.PrimaryKeyConstraint("player_id", "tournament", name=op.f("pk_entrants")),
        sqlite_with_rowid=False,
    )
