"""Whom a tap means. It names seats, but someone else may have that seat number by now."""

from dataclasses import replace

from scoreboard import rules
from scoreboard.store import games, roster
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.errors import Code, Malformed
from scoreboard.values.tables import Table
from scoreboard.values.taps import Tap


def as_meant(table: Table, game: StoredGame, action: rules.Action, tap: Tap) -> rules.Action:
    if 0 < tap.seats_of < game.number:
        seats = (action.player, action.checker, action.after)
        player, checker, after = (seat_now(table, game, seat, tap) for seat in seats)
        action = replace(action, player=player, checker=checker, after=after)
    if not tap.who or action.player is None or (action.player, tap.who) in enumerate(game.names):
        return action
    if tap.who in game.names:
        return replace(action, player=game.names.index(tap.who))
    if any(member.name == tap.who for member in roster.members(table.group).values()):
        raise Malformed(Code.NO_SUCH_SEAT)  # their join, or their game, was taken back
    return action  # they have been renamed


def seat_now(table: Table, game: StoredGame, seat: int | None, tap: Tap) -> int | None:
    """A tap on the cards of an earlier game means those players, wherever they sit now."""
    if seat is None or not 0 < tap.seats_of < game.number:
        return seat
    shown = games.load(table, tap.seats_of).names
    if seat >= len(shown) or shown[seat] not in game.names:
        raise Malformed(Code.NO_SUCH_SEAT)
    return game.names.index(shown[seat])
