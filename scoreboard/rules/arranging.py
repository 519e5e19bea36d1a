"""The actions that rearrange a game between rounds: join, leave, move, set, finish (section 11)."""

from dataclasses import replace
from typing import Any

from scoreboard.rules import order
from scoreboard.rules.actions import Action, ActionType
from scoreboard.rules.move import Move
from scoreboard.rules.refusals import Reason
from scoreboard.rules.settings import PLAYERS, RANGES
from scoreboard.rules.state import Game, Player

_LIMIT_STEP = 5


def refusal(game: Game, action: Action) -> Reason | None:
    """Return why the rules forbid this arranging action now, or None if they allow it.

    Raises `SettingsClash` for a setting that this game could not have started with.
    """
    if action.type is ActionType.SET:
        replace(game.settings, **action.changes)
    elif game.finished:
        return Reason.GAME_FINISHED
    if not game.round.fresh:
        return Reason.FINISH_ROUND_FIRST
    match action.type:
        case ActionType.JOIN if action.seat in game.order:
            return Reason.ALREADY_PLAYING
        case ActionType.JOIN if action.seat >= PLAYERS[-1]:
            return Reason.TABLE_FULL
        case ActionType.LEAVE | ActionType.MOVE if action.seat not in game.order:
            return Reason.HAS_LEFT
        case ActionType.JOIN | ActionType.MOVE if action.after == action.seat:
            return Reason.OWN_NEIGHBOUR
        case ActionType.JOIN | ActionType.MOVE if action.after not in (None, *game.order):
            return Reason.NEIGHBOUR_HAS_LEFT
        case ActionType.LEAVE if len(set(game.round.seats) - {action.seat}) < PLAYERS[0]:
            return Reason.TWO_MUST_STAY
        case ActionType.SET if _puts_someone_out(game, action.changes):
            return Reason.LIMIT_TOO_LOW
    return None


def limit_to_play_on(game: Game) -> int | None:
    """Return the next multiple of five above the limit, if that would reopen a finished game."""
    limit = (game.settings.limit // _LIMIT_STEP + 1) * _LIMIT_STEP
    return limit if game.finished and not game.cut_short and limit in RANGES["limit"] else None


def apply(move: Move, action: Action) -> None:
    """Carry out an arranging action on `move`, without judging it."""
    match action.type:
        case ActionType.JOIN:
            _join(move, action.seat, action.after)
        case ActionType.LEAVE:
            _leave(move, action.seat, bool(action.pays))
        case ActionType.MOVE:
            move.order = order.seated(move.order, action.seat, action.after)
        case ActionType.SET:
            _change_settings(move, action.changes)
        case ActionType.FINISH:
            move.cut_short = True
            move.clear_whistles()


def _puts_someone_out(game: Game, changes: dict[str, Any]) -> bool:
    lowered_by = game.settings.limit - changes.get("limit", game.settings.limit)
    return any(player.standing and player.left <= lowered_by for player in game.players)


def _join(move: Move, seat: int, after: int | None) -> None:
    worst = move.worst_standing()
    if seat == len(move.players):
        move.players.append(Player(left=worst))
    left = max(min(worst, move.players[seat].left), 1)
    move.change(seat, left=left, out_at=None, gone=False, pays=False)
    move.order = order.seated(move.order, seat, after)


def _leave(move: Move, seat: int, pays: bool) -> None:
    out_at = move.players[seat].out_at or move.number
    move.change(seat, gone=True, pays=pays, out_at=out_at, whistles=False)
    if move.dealer == seat:
        move.pass_the_deal()
    move.order = order.without(move.order, seat)


def _change_settings(move: Move, changes: dict[str, Any]) -> None:
    old_limit = move.settings.limit
    move.settings = replace(move.settings, **changes)
    for seat, player in enumerate(move.players):
        left = max(player.left + move.settings.limit - old_limit, 0)
        keeps_place = player.gone or not left
        move.change(seat, left=left, out_at=player.out_at if keeps_place else None)
