"""Starting a game: the first of a new group, or the next at a table."""

import sqlalchemy as sa

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import FINISH, Setup
from scoreboard.model.groups import Group
from scoreboard.model.tables import Table
from scoreboard.store.db import receipts
from scoreboard.store.db.changes import changing
from scoreboard.store.db.transactions import transaction
from scoreboard.store.games import actions, games, seating
from scoreboard.store.games.log import Origin
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.groups import groups, links


def start_group(
    setup: Setup, zone: str, submission: str | None = None, house_rules: str = ""
) -> Group:
    """Make a new group with its first game. The same submission gets the same group."""
    secret = links.first_secret(submission)
    try:
        with transaction():
            group = groups.insert(secret, zone, 1, house_rules)
            games.begin(Table(group), 1, setup)
    except sa.exc.IntegrityError:
        return groups.find(secret)
    return group


def start_game(
    table: Table,
    after: int,
    setup: Setup,
    submission: str | None = None,
    seen: int | None = None,
    count: bool = False,
) -> None:
    """Start a new game at this table, after game number `after`.

    If that game is not over, it is counted (`count`) or thrown away, as the scorer chose when its
    log was `seen` long. If the scorer was not asked (`seen` is None), a game that a correction
    reopened stays open, so that the settle page points it out.
    """
    if table.tournament:
        raise Refusal(Code.NOT_IN_A_TOURNAMENT)
    with changing(table.group.id):
        game = games.load(table)
        if not receipts.claim(table.group.id, submission):
            return
        if game.number != after:
            raise Refusal(Code.NEW_GAME_STARTED)
        if not game.over:
            _leave_unfinished(table, game, seen, count)
        seating.sit_down(table, setup.names)
        games.begin(table, game.number + 1, setup)


def _leave_unfinished(table: Table, game: StoredGame, seen: int | None, count: bool) -> None:
    if seen not in (None, game.log.number):
        raise Refusal(Code.GAME_CHANGED)
    if count:
        actions.act(table.group, game, FINISH, Origin())
    elif seen is not None or not game.ended_at:
        games.update(game, stopped=True)
