"""The logbook, stored plans, deleted groups, and write-offs that name their payment.

Old scores leave the running totals, so that an import need not rewrite those.
"""

import hashlib
from itertools import groupby, pairwise

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_WITHOUT_OLD_SCORES = """
    UPDATE evenings SET
        net_cents = net_cents - old.on_the_evening,
        cents = evenings.cents - old.cents,
        turnover_cents = turnover_cents - old.turnover
    FROM (
        SELECT player_id, evening, on_the_evening,
            SUM(on_the_evening) OVER so_far AS cents, SUM(turnover) OVER so_far AS turnover
        FROM (
            SELECT e.player_id, e.evening,
                COALESCE(SUM(o.cents), 0) AS on_the_evening,
                COALESCE(SUM(ABS(o.cents)), 0) AS turnover
            FROM evenings e
            LEFT JOIN old_scores o ON o.player_id = e.player_id AND o.evening = e.evening
            WHERE e.player_id IN (SELECT player_id FROM old_scores)
            GROUP BY e.player_id, e.evening
        ) AS by_evening
        WINDOW so_far AS (PARTITION BY player_id ORDER BY evening)
    ) AS old
    WHERE old.player_id = evenings.player_id AND old.evening = evenings.evening
"""
_EVENINGS_WITHOUT_A_GAME = """
    DELETE FROM evenings WHERE games = COALESCE((
        SELECT earlier.games FROM evenings earlier
        WHERE earlier.player_id = evenings.player_id AND earlier.evening < evenings.evening
        ORDER BY earlier.evening DESC LIMIT 1
    ), 0)
"""
_IMPORTED_ROWS = """
    SELECT DISTINCT imports.id, imported_at, line, old_scores.fingerprint
    FROM imports JOIN old_scores ON import_id = imports.id ORDER BY imports.id, line
"""


def upgrade() -> None:
    op.add_column("groups", sa.Column("plan", sa.JSON()))
    op.add_column("groups", sa.Column("deleted_at", sa.DateTime()))
    _link_write_offs()
    _tell_imports_apart()
    op.execute(_WITHOUT_OLD_SCORES)
    op.execute(_EVENINGS_WITHOUT_A_GAME)
    with op.batch_alter_table("evenings", table_kwargs={"sqlite_with_rowid": False}) as evenings:
        evenings.drop_column("settled_cents")
    op.drop_index(op.f("ix_old_scores_player_id_evening"))
    with op.batch_alter_table("old_scores", table_kwargs={"sqlite_with_rowid": False}) as scores:
        scores.drop_constraint(op.f("pk_old_scores"), type_="primary")
        scores.create_primary_key(op.f("pk_old_scores"), ["import_id", "player_id", "line"])
    _index("old_scores", "player_id", "evening", "cents")
    _add_logbook()


def _index(table: str, *columns: str) -> None:
    op.create_index(op.f(f"ix_{table}_{'_'.join(columns)}"), table, columns)


def _link_write_offs() -> None:
    """Link a write-off to the payment just before it, if they share their second and players."""
    op.add_column("payments", sa.Column("rest_of", sa.Integer()))
    op.drop_index(op.f("ix_payments_group_id_id"))
    _index("payments", "group_id", "paid_at")
    connection = op.get_bind()
    rows = connection.execute(sa.text("SELECT * FROM payments ORDER BY group_id, id")).all()
    for paid, rest in pairwise(rows):
        was_too_little = (rest.payer_id, rest.payee_id) == (paid.payer_id, paid.payee_id)
        is_change = (rest.payee_id, rest.payer_id) == (paid.payer_id, paid.payee_id)
        fits = was_too_little or (is_change and rest.cents < paid.cents)
        if rest.written_off and not paid.written_off and rest.paid_at == paid.paid_at and fits:
            op.execute(f"UPDATE payments SET rest_of = {paid.id:d} WHERE id = {rest.id:d}")


def _tell_imports_apart() -> None:
    op.add_column("imports", sa.Column("fingerprint", sa.Text(), nullable=False, server_default=""))
    op.add_column("imports", sa.Column("pending_since", sa.DateTime()))
    rows = op.get_bind().execute(sa.text(_IMPORTED_ROWS).columns(imported_at=sa.DateTime)).all()
    for (id_, imported_at), own in groupby(rows, lambda row: (row.id, row.imported_at)):
        text = f"{imported_at:%Y%m%d%H%M%S}" + "".join(row.fingerprint for row in own)
        fingerprint = hashlib.sha256(text.encode()).hexdigest()[:16]
        op.execute(f"UPDATE imports SET fingerprint = '{fingerprint}' WHERE id = {id_:d}")


def _add_logbook() -> None:
    op.create_table(
        "logbook",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("phone", sa.Text()),
        sa.Column("phone_number", sa.Integer()),
        sa.Column("kind", sa.Text(), nullable=False),
        *(sa.Column(it, sa.JSON(), nullable=False) for it in ("about", "before", "after")),
        sa.Column("balances", sa.JSON(), nullable=False),
        sa.Column("is_undo", sa.Boolean(), nullable=False),
        sa.Column("undone_at", sa.DateTime()),
        sa.Column("game_id", sa.Integer()),
        sa.Column("thing", sa.Text(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("way_back", sa.JSON()),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name=op.f("fk_logbook_group_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_logbook_game_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_logbook")),
        sqlite_autoincrement=True,
    )
    _index("logbook", "game_id")
    for column in ("id", "version", "kind", "phone_number"):
        _index("logbook", "group_id", column)
