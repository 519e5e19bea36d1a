"""Who plays, where they sit, and by which settings: what can change between rounds (section 11)."""

from dataclasses import replace
from typing import Any

from scoreboard.rules import seating
from scoreboard.rules.move import Move
from scoreboard.rules.settings import RANGES
from scoreboard.rules.state import Game, Player

_LIMIT_STEP = 5


def join(move: Move, seat: int, after: int | None) -> None:
    worst = move.worst_standing()
    if seat == len(move.players):
        move.players.append(Player(left=worst))
    left = max(min(worst, move.players[seat].left), 1)
    move.change(seat, left=left, out_at=None, gone=False, pays=False)
    sit(move, seat, after)


def leave(move: Move, seat: int, pays: bool) -> None:
    out_at = move.players[seat].out_at or move.number
    move.change(seat, gone=True, pays=pays, out_at=out_at, whistles=False)
    if move.dealer == seat:
        move.pass_the_deal()
    move.order = seating.without(move.order, seat)


def sit(move: Move, seat: int, after: int | None) -> None:
    move.order = seating.seated(move.order, seat, after)


def change_settings(move: Move, changes: dict[str, Any]) -> None:
    old_limit = move.settings.limit
    move.settings = replace(move.settings, **changes)
    for seat, player in enumerate(move.players):
        left = max(player.left + move.settings.limit - old_limit, 0)
        keeps_place = player.gone or not left
        move.change(seat, left=left, out_at=player.out_at if keeps_place else None)


def limit_to_play_on(game: Game) -> int | None:
    """The next round number that would reopen a finished game, if there is one."""
    limit = (game.settings.limit // _LIMIT_STEP + 1) * _LIMIT_STEP
    return limit if game.finished and not game.cut_short and limit in RANGES["limit"] else None


def finish(move: Move) -> None:
    move.cut_short = True
    move.clear_whistles()
