"""The places at a tournament's table as the organiser enters them: from paper, or to correct."""

from dataclasses import replace

from scoreboard.model.errors import Code
from scoreboard.model.games import outcome_of, outcome_with_places
from scoreboard.model.logbook import Kind
from scoreboard.model.sent import Sent, mark_of
from scoreboard.model.tables import Table
from scoreboard.model.times import now
from scoreboard.rules.paper import Places, as_places
from scoreboard.store.books import results
from scoreboard.store.db.changes import changing
from scoreboard.store.games import games, noting, seating
from scoreboard.store.games.stored_game import StoredGame


def mark(game: StoredGame) -> str:
    """Return a mark that changes with the game's seating and result, but not with every tap."""
    return mark_of(game.id, len(game.names), *(game.places or ["open"]))


def enter(table: Table, number: int, order: Places | None, sent: Sent) -> None:
    """Store the places of a table's game, which overrule its log. With None, the log decides."""
    with changing(table.group.id, sent) as change, seating.checking_seats(table):
        if change.is_repeat:
            return
        game = games.load(table, number)
        change.check(noting.thing(game.id), Kind.PLACES)
        change.check_mark(mark(game), Code.GAME_CHANGED)
        places = order and as_places(order)
        outcome = outcome_with_places(places, game.state) if places else outcome_of(game.state)
        after = replace(game, ended_at=(game.ended_at or now()) if outcome else None)
        evening = after.evening(table.group.zone)
        games.update(game, places=places, ended_at=after.ended_at, evening=evening, stopped=False)
        results.rewrite(game.id, outcome)
        games.refresh_totals(table.group, game, after)
        noting.note(
            change, game.id, game.key, Kind.PLACES, game.entered_places, places, names=game.names
        )
