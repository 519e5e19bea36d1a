"""`tables` becomes `groups`, without its unused plan. A refusal becomes a code with its facts."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import sqlalchemy as sa
from alembic import op
from alembic.operations import BatchOperations

revision = "0002"
down_revision = "0001"

_CHILDREN = ("players", "games", "taps", "payments")
_INDEXES = {"players": [], "games": ["evening"], "payments": ["id"]}  # after the group's id


def upgrade() -> None:
    op.rename_table("tables", "groups")
    with _last_ids_kept():
        for child in _CHILDREN:
            _detach(child)
        _update_groups()
        for child in _CHILDREN:
            _attach(child)
    _wrap_refusals()


def _altering(table: str) -> AbstractContextManager[BatchOperations]:
    """On SQLite this rebuilds the table, and must be told its options again."""
    options = {"sqlite_with_rowid": False} if table == "taps" else {"sqlite_autoincrement": True}
    return op.batch_alter_table(table, table_kwargs=options)


@contextmanager
def _last_ids_kept() -> Iterator[None]:
    """A rebuilt table on SQLite would give out the ids of deleted rows again."""
    connection = op.get_bind()
    if connection.dialect.name != "sqlite":
        yield
        return
    sequences = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))
    last_ids = connection.execute(sequences.select()).all()
    yield
    connection.execute(sequences.delete())
    for name, seq in last_ids:
        connection.execute(sequences.insert().values(name=name, seq=seq))


def _detach(child: str) -> None:
    if child in _INDEXES:
        op.drop_index("_".join(["ix", child, "table_id", *_INDEXES[child]]), child)
    with _altering(child) as table:
        table.drop_constraint(f"fk_{child}_table_id", type_="foreignkey")
        if child == "games":
            table.drop_constraint("uq_games_table_id_number", type_="unique")
    op.alter_column(child, "table_id", new_column_name="group_id")


def _update_groups() -> None:
    with _altering("groups") as table:
        table.drop_column("plan")
        for column in ("secret", "watch_secret"):
            table.drop_constraint(f"uq_tables_{column}", type_="unique")
            table.create_unique_constraint(f"uq_groups_{column}", [column])
    if op.get_bind().dialect.name == "postgresql":  # on SQLite these two have no name
        op.execute("ALTER TABLE groups RENAME CONSTRAINT pk_tables TO pk_groups")
        op.execute("ALTER SEQUENCE tables_id_seq RENAME TO groups_id_seq")


def _attach(child: str) -> None:
    with _altering(child) as table:
        name = f"fk_{child}_group_id"
        table.create_foreign_key(name, "groups", ["group_id"], ["id"], ondelete="CASCADE")
        if child == "games":
            table.create_unique_constraint("uq_games_group_id_number", ["group_id", "number"])
    if child in _INDEXES:
        columns = ["group_id", *_INDEXES[child]]
        op.create_index("_".join(["ix", child, *columns]), child, columns)


def _wrap_refusals() -> None:
    """They were sentences. A phone that still retries such a tap gets the same one."""
    connection = op.get_bind()
    taps = sa.table("taps", sa.column("group_id"), sa.column("id"), sa.column("refusal"))
    refused = connection.execute(taps.select().where(taps.c.refusal.is_not(None))).all()
    for group_id, tap_id, sentence in refused:
        refusal = {"kind": "Forbidden", "code": "as_worded", "facts": {"sentence": sentence}}
        this_tap = taps.update().filter_by(group_id=group_id, id=tap_id)
        connection.execute(this_tap.values(refusal=json.dumps(refusal)))
