"""Other versions of a game, and where a tap that was played apart is kept."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_REFERENCES = {"group_id": "groups", "game_id": "games", "mine_id": "games", "replaced_id": "games"}
_PLACES = ("forked_at", "theirs_from", "later_from", "since")


def upgrade() -> None:
    op.add_column("taps", sa.Column("kept_in", sa.JSON(none_as_null=True)))
    op.create_table(
        "versions",
        sa.Column("id", sa.Integer(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=name == "replaced_id") for name in _REFERENCES),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in _PLACES),
        sa.Column("left_out", sa.JSON(), nullable=False),
        sa.Column("choice", sa.Text()),
        *(
            sa.ForeignKeyConstraint(
                [name], [f"{target}.id"], name=op.f(f"fk_versions_{name}"), ondelete="CASCADE"
            )
            for name, target in _REFERENCES.items()
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_versions")),
        sqlite_autoincrement=True,
    )
    for name in _REFERENCES:
        op.create_index(op.f(f"ix_versions_{name}"), "versions", [name])
