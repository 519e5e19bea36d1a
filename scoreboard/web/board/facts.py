"""The facts: a table's games, roster and totals as JSON, from which a phone plays on by itself.

The twin, the copy of the rules in static/js/twin, plays the waiting taps over them.
"""

from dataclasses import asdict
from datetime import date
from typing import Any

from flask import url_for

from scoreboard.model.groups import Member
from scoreboard.model.standings import Period
from scoreboard.model.tables import (
    GameKey,
)
from scoreboard.model.times import now, tonight
from scoreboard.rules import Action
from scoreboard.store.books import statistics
from scoreboard.store.games import games, noting
from scoreboard.store.games.log import ACTION_FIELDS, Entry
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.groups import roster
from scoreboard.web.board import tournament_round
from scoreboard.web.core.context import group, table, visit

_LATEST_ENTRIES = 5  # come with every board, so that a phone seldom has to ask for the facts


def of_table(game: StoredGame) -> dict[str, Any]:
    """Return the facts of the table at which this game is on the board.

    They include the game before, to which Undo can return. In a tournament each game stands alone.
    """
    first = game.number if game.tournament else max(game.number - 1, 1)
    played = [*(games.load(table(), number) for number in range(first, game.number)), game]
    members, zone, start = roster.members(group()), group().zone, GameKey(game.table, first)
    evenings = () if game.tournament else {tonight(zone), *(each.evening(zone) for each in played)}
    in_round = tournament_round.of_game(game)
    if visit().is_guest and in_round and in_round.over:  # its link lasts, and has no more to draw
        members = {id_: it for id_, it in members.items() if it.name in game.names}
    veterans = roster.played_before(group(), start)
    return {
        "title": visit().title,
        "zone": zone,
        "label": game.table_label,
        "sitting": game.id if game.tournament else None,
        "round": in_round and in_round._asdict(),
        "guest": visit().is_guest,
        "roster": [
            {"id": it.id, "name": it.name, "archived": it.archived, "veteran": it.id in veterans}
            for it in members.values()
        ],
        "games": [_game(each) for each in played],
        "earlier": {day.isoformat(): _totals(day, start, members) for day in evenings},
    }


def choice_address(game: StoredGame) -> str:
    """Return the address of the open choice between two versions of this game, or else "".

    A watching link is never asked to choose.
    """
    is_asked = game.open_choice and not visit().watching
    return url_for("versions.show", version=game.open_choice) if is_asked else ""


def latest_entries(game: StoredGame) -> list[dict[str, Any]]:
    """Return the last few entries of the game's log, written as in the facts."""
    return _entries(game, after=game.log.number - _LATEST_ENTRIES)


def _game(game: StoredGame) -> dict[str, Any]:
    return {
        "number": game.number,
        "settings": asdict(game.setup.settings),
        "names": game.setup.names,
        "dealer": game.setup.dealer,
        "log": _entries(game, after=0),
        "blank": game.blank_mark,
        "open": game.open_batch,
        "stopped": game.stopped,
        "voided": game.voided,
        "placed": game.entered_places is not None,
        "ended": game.ended_at is not None,
        "past": noting.is_past(game, now()),
        "evening": game.evening(group().zone).isoformat(),
    }


def _entries(game: StoredGame, after: int) -> list[dict[str, Any]]:
    return [_entry(game, each, each.action) for each in game.log.since(after) if each.action]


def _entry(game: StoredGame, entry: Entry, action: Action) -> dict[str, Any]:
    """Return a log entry as JSON: the action's fields that are set, and what the log adds."""
    values = {name: getattr(action, name) for name in ACTION_FIELDS}
    newcomer = game.newcomers.get(entry.number)
    values |= {
        "rules": action.changes or None,
        "name": newcomer and newcomer.name,
        "mark": entry.mark or None,
        "edit": entry.origin.edit,
        "tied": entry.goes_on,
    }
    return {name: it for name, it in values.items() if it is not None and it is not False}


def _totals(day: date, before: GameKey, members: dict[int, Member]) -> dict[str, Any]:
    """Return an evening's totals, without this table's games from `before` on."""
    players = [
        {
            "name": members[each.player_id].name,
            "cents": each.net_cents,
            "wins": each.wins,
            "losses": each.losses,
        }
        for each in statistics.of_evening(group(), day, before)
    ]
    counted = statistics.games_counted(group(), Period.around(day, "evening"), before)
    return {"games": counted, "players": players}
