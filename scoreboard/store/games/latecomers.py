"""Players who were given a seat during a game. Their rows in `seats` follow the log.

An undone join frees its seat number for someone else, so the table `newcomers` records whom each
join brought in. A *newcomer* is any of those; a *latecomer* is one whose join stands.
"""

from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard.store.db.schema import newcomers, players, seats
from scoreboard.store.db.transactions import insert_all, run
from scoreboard.store.groups import roster


class Newcomer(NamedTuple):
    seat: int
    player_id: int
    name: str


_OF_GAME = (
    sa.select(newcomers.c.number, newcomers.c.seat, players.c.id, players.c.name)
    .join(players)
    .where(newcomers.c.game_id == sa.bindparam("game"))
    .order_by(newcomers.c.number)
)


def of_game(game_id: int) -> dict[int, Newcomer]:
    """Return a game's newcomers by the number of their join in the log, undone joins included."""
    return {number: Newcomer(*row) for number, *row in run(_OF_GAME, game=game_id)}


def add(game_id: int, joined: Mapping[int, Newcomer]) -> None:
    """Record whom these joins brought in. `joined` is by the number of the join in the log."""
    insert_all(
        newcomers,
        [
            {"game_id": game_id, "number": number, "seat": each.seat, "player_id": each.player_id}
            for number, each in joined.items()
        ],
    )


def reseat(game_id: int, before: set[Newcomer], after: set[Newcomer]) -> None:
    """Change the game's seats from the latecomers `before` to those `after`.

    Whoever comes returns from the archive. Whoever goes is archived if they never played.
    """
    left, came = before - after, after - before
    freed = seats.c.seat.in_([each.seat for each in left])
    run(seats.delete().where(seats.c.game_id == game_id, freed))
    rows = [{"game_id": game_id, "seat": each.seat, "player_id": each.player_id} for each in came]
    insert_all(seats, rows)
    roster.bring_back([each.player_id for each in came])
    roster.archive_if_never_seated([each.player_id for each in left])
