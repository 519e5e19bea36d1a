"""The places at a tournament's table as the organiser enters them: from paper, or to correct."""

import zlib
from dataclasses import replace

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import outcome_of, outcome_with_places
from scoreboard.model.tables import Table
from scoreboard.model.times import now
from scoreboard.rules.paper import Places, as_places
from scoreboard.store.books import results
from scoreboard.store.db import receipts
from scoreboard.store.db.changes import changing
from scoreboard.store.games import games, seating
from scoreboard.store.games.stored_game import StoredGame


def mark(game: StoredGame) -> int:
    """Return a number that changes with the game's seating and result.

    A form sends it back to say what its page showed.
    """
    return zlib.crc32(repr((game.id, game.names, game.places)).encode()) % 10**9


def enter(
    table: Table, number: int, seen: int, order: Places | None, submission: str | None
) -> None:
    """Store the places of a table's game, which overrule its log. With None, the log decides.

    `seen` is the `mark` of the game as the organiser's page showed it.
    """
    with changing(table.group.id), seating.checking_seats(table):
        if not receipts.claim(table.group.id, submission):
            return
        game = games.load(table, number)
        if mark(game) != seen:
            raise Refusal(Code.GAME_CHANGED)
        places = order and as_places(order)
        outcome = outcome_with_places(places, game.state) if places else outcome_of(game.state)
        after = replace(game, ended_at=(game.ended_at or now()) if outcome else None)
        evening = after.evening(table.group.zone)
        games.update(game, places=places, ended_at=after.ended_at, evening=evening, stopped=False)
        results.rewrite(game.id, outcome)
        games.refresh_totals(table.group, game, after)
