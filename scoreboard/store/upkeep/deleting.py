"""Deleting a group. It becomes a draft at once, and its rows then go in turns; see `drafts`."""

import sqlalchemy as sa

from scoreboard.model.groups import Group
from scoreboard.store.db.changes import changing
from scoreboard.store.db.schema import DRAFT, games, groups
from scoreboard.store.db.transactions import let_others_write, run, transaction
from scoreboard.store.groups import links

_GAMES_A_TURN = 200


def delete(group: Group) -> None:
    nobodys = {"secret": links.random_secret(), "watch_secret": links.random_secret()}
    with changing(group.id):
        run(groups.update().where(groups.c.id == group.id).values(**nobodys, version=DRAFT))
        links.end(group, watching=False)
        links.end(group, watching=True)
    discard_draft(group.id)


def discard_draft(group_id: int) -> None:
    """Delete a draft group's rows, in turns. A group that is no draft is left alone."""
    is_draft = (groups.c.id == group_id) & (groups.c.version == DRAFT)
    some_games = sa.select(games.c.id).join(groups).where(is_draft).limit(_GAMES_A_TURN)
    while True:
        with transaction():
            if run(games.delete().where(games.c.id.in_(some_games))).rowcount < _GAMES_A_TURN:
                run(groups.delete().where(is_draft))
                return
        let_others_write()
