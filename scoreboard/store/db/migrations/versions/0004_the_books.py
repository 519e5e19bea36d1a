"""Results from paper, notes, old scores, write-offs, payment links, and running totals."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_RESULTS = """
    SELECT seats.player_id, games.evening, results.net_cents, results.place
    FROM games
    JOIN seats ON seats.game_id = games.id
    JOIN results ON results.game_id = games.id AND results.seat = seats.seat
    WHERE NOT games.voided AND NOT games.stopped
    ORDER BY games.evening, games.ended_at, games.id
"""


def upgrade() -> None:
    op.add_column("players", sa.Column("pay_link", sa.Text()))
    op.add_column("payments", _flag("written_off"))
    _widen_games()
    _add_old_scores()
    _keep_running_totals()


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _refers(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{column}")
    return sa.ForeignKeyConstraint([column], [f"{target}.id"], name=name, ondelete="CASCADE")


def _widen_games() -> None:
    connection = op.get_bind()
    on_sqlite = connection.dialect.name == "sqlite"
    counter = "SELECT seq FROM sqlite_sequence WHERE name = 'games'"
    last_id = connection.exec_driver_sql(counter).scalar() if on_sqlite else None
    with op.batch_alter_table("games", table_kwargs={"sqlite_autoincrement": True}) as games:
        games.add_column(
            sa.Column("table_number", sa.Integer(), nullable=False, server_default="1")
        )
        games.add_column(_flag("finished"))
        games.add_column(sa.Column("finals", sa.JSON()))
        games.add_column(sa.Column("note", sa.Text(), nullable=False, server_default=""))
        games.drop_constraint(op.f("uq_games_group_id_number"), type_="unique")
        games.create_unique_constraint(
            op.f("uq_games_group_id_table_number_number"), ["group_id", "table_number", "number"]
        )
    if last_id:  # a rebuilt table would give out the ids of deleted games again
        op.execute(f"UPDATE sqlite_sequence SET seq = {last_id:d} WHERE name = 'games'")
    op.execute("UPDATE games SET finished = true WHERE id IN (SELECT game_id FROM results)")
    op.create_index(
        op.f("ix_games_group_id_finished_voided_evening"),
        "games",
        ["group_id", "finished", "voided", "evening"],
    )


def _add_old_scores() -> None:
    op.create_table(
        "imports",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("settled", sa.Boolean(), nullable=False),
        sa.Column("imported_at", sa.DateTime(), nullable=False),
        _refers("imports", "group_id", "groups"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_imports")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_imports_group_id"), "imports", ["group_id"])
    op.create_table(
        "old_scores",
        sa.Column("import_id", sa.Integer(), nullable=False),
        sa.Column("line", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("evening", sa.Date(), nullable=False),
        sa.Column("cents", sa.BigInteger(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        _refers("old_scores", "import_id", "imports"),
        _refers("old_scores", "player_id", "players"),
        sa.PrimaryKeyConstraint("import_id", "line", "player_id", name=op.f("pk_old_scores")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_old_scores_player_id_evening"), "old_scores", ["player_id", "evening"])


def _keep_running_totals() -> None:
    op.drop_table("evenings")
    evenings = op.create_table(
        "evenings",
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("evening", sa.Date(), nullable=False),
        sa.Column("net_cents", sa.BigInteger(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.Column("cents", sa.BigInteger(), nullable=False),
        sa.Column("turnover_cents", sa.BigInteger(), nullable=False),
        sa.Column("settled_cents", sa.BigInteger(), nullable=False),
        sa.Column("form", sa.Text(), nullable=False),
        _refers("evenings", "player_id", "players"),
        sa.PrimaryKeyConstraint("player_id", "evening", name=op.f("pk_evenings")),
        sqlite_with_rowid=False,
    )
    nothing = dict.fromkeys(evenings.c.keys(), 0) | {"form": ""}
    rows: list[dict[str, Any]] = []
    latest: dict[int, dict[str, Any]] = {}
    played = op.get_bind().execute(sa.text(_RESULTS).columns(evening=sa.Date))
    for player_id, evening, cents, place in played:
        row = latest.get(player_id, nothing)
        if row["evening"] != evening:
            row = row | {"player_id": player_id, "evening": evening, "net_cents": 0}
            latest[player_id] = row
            rows.append(row)
        row["net_cents"] += cents
        row["games"] += 1
        row["wins"] += place == 1
        row["cents"] += cents
        row["turnover_cents"] += abs(cents)
        row["form"] = (row["form"] + ("W" if place == 1 else "-"))[-5:]
    op.bulk_insert(evenings, rows)
