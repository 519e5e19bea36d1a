"""Starting a game: the first of a new group, or the next at a table."""

import sqlalchemy as sa

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import FINISH, Setup
from scoreboard.model.groups import Group
from scoreboard.model.sent import Sent, mark_of
from scoreboard.model.tables import Table
from scoreboard.model.times import now
from scoreboard.store.db.changes import arranging
from scoreboard.store.db.recording import Request, recording
from scoreboard.store.db.transactions import transaction
from scoreboard.store.games import actions, corrections, games, giving_way, noting, seating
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
        return groups.made_with(secret)
    return group


def start_game(
    table: Table, setup: Setup, sent: Sent, count: bool = False, house_rules: str | None = None
) -> None:
    """Start a new game at this table, and give the group these `house_rules` if there are any.

    If the game before is not over, it is counted (`count`) or thrown away, as the scorer chose. If
    the scorer was not asked (`sent` has no mark), a game that a correction reopened stays open, so
    that the settle page points it out.
    """
    if table.tournament:
        raise Refusal(Code.NOT_IN_A_TOURNAMENT)
    with arranging(table.group.id, sent) as request:
        if request.is_repeat:
            return
        request.check_names(setup.names)
        if (game := games.find(table)) and not game.over:
            request.check_mark(mark_of(game.id), Code.NEW_GAME_STARTED)
            _leave_unfinished(request, table, game, count)
        seating.sit_down(table, setup.names)
        games.begin(table, games.last_number(table) + 1, setup)
        if house_rules is not None:
            with recording(table.group.id, sent) as change:
                groups.describe(change, {"house_rules": house_rules})


def _leave_unfinished(request: Request, table: Table, game: StoredGame, count: bool) -> None:
    request.check_mark(game.mark, Code.GAME_CHANGED)
    if giving_way.is_possible(game):
        giving_way.remove(table, game)
    elif count and noting.is_past(game, now()):
        with recording(table.group.id, request.sent) as change:
            corrections.enter(change, table.group, game, FINISH, Origin())
    elif count:
        actions.act(table.group, game, FINISH, Origin())
    elif request.sent.mark is not None or not game.ended_at:
        games.update(game, stopped=True)
