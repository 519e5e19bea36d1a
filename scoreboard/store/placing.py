"""The places at a tournament's table as the organiser enters them: from paper, or to correct."""

from dataclasses import replace

from scoreboard.rules.paper import Places, as_places
from scoreboard.store import games, receipts, results
from scoreboard.store.changes import changing
from scoreboard.values.errors import Code, Stale
from scoreboard.values.games import outcome_by, outcome_of
from scoreboard.values.tables import Table
from scoreboard.values.times import now


def enter(
    table: Table, number: int, game_id: int, order: Places | None, submission: str | None
) -> None:
    """With None, the board decides again. `game_id` is that of the game whose seats were shown."""
    with changing(table.group.id):
        if not receipts.claim(table.group.id, submission):
            return
        game = games.load(table, number)
        if game.id != game_id:
            raise Stale(Code.SEATING_CHANGED)
        places = order and as_places(order)
        outcome = outcome_by(places, game.state) if places else outcome_of(game.state)
        after = replace(game, ended_at=(game.ended_at or now()) if outcome else None)
        evening = after.evening(table.group.zone)
        games.update(game, places=places, ended_at=after.ended_at, evening=evening, stopped=False)
        results.rewrite(game.id, outcome)
        games.refresh_totals(table.group, game, after)
