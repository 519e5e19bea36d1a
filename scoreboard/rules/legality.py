"""Which actions the rules allow, and which refusals the table may overrule (11.6).

The one check that refuses an action also dims its button.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from scoreboard.rules import arranging
from scoreboard.rules.actions import (
    ARRANGING,
    OVERRULABLE,
    SEAT_FIELDS,
    Action,
    ActionType,
    InvalidAction,
)
from scoreboard.rules.refusals import Reason
from scoreboard.rules.settings import Settings
from scoreboard.rules.state import Game

_SETTING_OF = {
    ActionType.LATE_PASS: "late_pass",
    ActionType.BLIND: "blind",
    ActionType.BLIND_PASS: "blind",
    ActionType.BLIND_CALL: "blind",
    ActionType.BUY_IN: "buy_in",
    ActionType.LAUNDRY: "laundry",
    ActionType.WHISTLE: "whistle",
    ActionType.BITCH: "bitch_limit",
    ActionType.FOUR: "four_of_a_kind",
}
_FROM_OUTSIDE_THE_ROUND = {ActionType.BITCH, ActionType.DEALER, ActionType.BUY_IN}


def refusal(game: Game, action: Action) -> Reason | None:
    """Return why the rules forbid this action now, or None if they allow it."""
    if action.type is ActionType.UNDO:
        return None if game.previous else Reason.NOTHING_TO_UNDO
    if field := _without_a_seat(game, action):
        raise InvalidAction(field, "is not a seat in this game")
    if action.type in ARRANGING:
        return arranging.refusal(game, action)
    seat = action.seat
    if game.players[seat].gone:
        return Reason.HAS_LEFT
    if action.type is ActionType.ADJUST:
        return _adjust(game, action)
    if not is_enabled(game.settings, action):
        return Reason.SETTING_OFF
    if game.finished:
        return Reason.GAME_FINISHED
    if action.type not in _FROM_OUTSIDE_THE_ROUND and not game.round.has(seat):
        return Reason.IS_OUT if game.players[seat].out else Reason.NOT_IN_ROUND
    check = _CHECKS.get(action.type)
    return check(game, action) if check else None


def has_seats(game: Game, action: Action) -> bool:
    """Whether every seat that the action names exists. A join may name the next free seat."""
    return _without_a_seat(game, action) is None


def is_enabled(settings: Settings, action: Action) -> bool:
    """Whether this kind of action exists under these settings."""
    if action.jack:
        return settings.jack_bonus or settings.jack_doubles
    setting = _SETTING_OF.get(action.type)
    return setting is None or bool(getattr(settings, setting))


def must_go_along(game: Game, seat: int) -> Reason | None:
    """Return the limit (section 5) that forbids this player to pass on the open or next knock."""
    settings, player, round_ = game.settings, game.players[seat], game.round
    if not round_.has(seat) or round_.blind_open:
        return None
    if game.has_full_row(seat):
        return Reason.BITCH_LIMIT
    first_knock = round_.knocks <= 1 and round_.knocker != seat
    if first_knock and 0 < settings.first_pass_limit <= player.first_passes:
        return Reason.FIRST_PASS_LIMIT
    return None


@lru_cache(maxsize=256)
def as_overruled(action: Action) -> Action:
    """Return the action with `anyway` set."""
    return replace(action, anyway=True)


def can_overrule(game: Game, action: Action) -> bool:
    """Whether setting `anyway` would make the rules accept this refused action (11.6)."""
    return action.type in OVERRULABLE and not refusal(game, as_overruled(action))


def was_overruled(game: Game) -> bool:
    """Whether the last action stands only because of its `anyway`."""
    action, before = game.last_action, game.previous
    if not (action and action.anyway and before):
        return False
    return refusal(before, replace(action, anyway=False)) is not None


def _without_a_seat(game: Game, action: Action) -> str | None:
    """Return the first field of the action that names a seat which the game lacks, if any."""
    for field in SEAT_FIELDS:
        seat = getattr(action, field)
        may_be_new = action.type is ActionType.JOIN and field == "player"
        if seat is not None and not 0 <= seat < len(game.players) + may_be_new:
            return field
    return None


def _knock(game: Game, action: Action) -> Reason | None:
    if action.anyway:
        return None
    seat = action.seat
    if game.round.on_pelt(seat):
        return Reason.ON_PELT
    if game.round.knocker == seat:
        return Reason.KNOCKED_LAST
    stake = action.points or (game.round.stakes[seat] or 0) + 1
    if game.settings.knock_cap and stake > game.players[seat].left:
        return Reason.OVER_KNOCK_CAP
    return None


def _blind(game: Game, action: Action) -> Reason | None:
    if not game.round.fresh:
        return Reason.ROUND_UNDER_WAY
    own = game.players[action.seat].left
    if sum(game.players[seat].left <= own for seat in game.round.seats) > 1 and not action.anyway:
        return Reason.NOT_LOWEST
    return _knock(game, action)


def _pass(game: Game, action: Action) -> Reason | None:
    seat, round_ = action.seat, game.round
    if round_.on_pelt(seat):
        return Reason.ON_PELT
    if round_.blind_open:
        return _answer_blind(game, action)
    if round_.knocker == seat:
        return Reason.OWN_KNOCK
    if round_.knocks:
        return None if action.anyway else must_go_along(game, seat)
    if not round_.pelt:
        return Reason.NO_KNOCK
    dealer_can_return = game.dealer in round_.passed and not game.players[game.dealer].out
    if round_.is_last_to_face_pelt(seat) and not dealer_can_return:
        return Reason.MUST_TAKE_PELT
    return None


def _late_pass(game: Game, action: Action) -> Reason | None:
    if game.round.on_pelt(action.seat):
        return Reason.ON_PELT
    return None if game.round.knocks else Reason.NO_KNOCK


def _answer_blind(game: Game, action: Action) -> Reason | None:
    if not game.round.blind_open:
        return Reason.NO_BLIND_KNOCK
    if game.round.knocker == action.seat:
        return Reason.OWN_KNOCK
    return Reason.ALREADY_ANSWERED if action.seat in game.round.blind_callers else None


def _buy_in(game: Game, action: Action) -> Reason | None:
    out_at = game.players[action.seat].out_at
    if out_at is None:
        return Reason.NOT_OUT
    if out_at < game.opened_at and not action.anyway:
        return Reason.BUY_IN_TOO_LATE
    return None if game.round.fresh else Reason.ROUND_UNDER_WAY


def _laundry(game: Game, action: Action) -> Reason | None:
    if action.checker == action.seat:
        return Reason.OWN_LAUNDRY
    return None if action.checker in game.round.seats else Reason.CHECKER_NOT_IN_ROUND


def _adjust(game: Game, action: Action) -> Reason | None:
    left = game.players[action.seat].left + game.settings.points_gained(action.delta or 0)
    if left < 0:
        return Reason.IS_OUT
    if game.settings.score(left) < 0:
        return Reason.SCORE_AT_ZERO
    if left == 0 and sum(player.standing for player in game.players) == 1:
        return Reason.LAST_PLAYER
    return None


def _bitch(game: Game, action: Action) -> Reason | None:
    points = game.players[action.seat].bitch_points + (action.delta or 0)
    return Reason.NO_BITCH_POINTS if points < 0 else None


def _dealer(game: Game, action: Action) -> Reason | None:
    if game.players[action.seat].out:
        return Reason.IS_OUT
    return None if game.round.fresh else Reason.ROUND_UNDER_WAY


_CHECKS: dict[ActionType, Callable[[Game, Action], Reason | None]] = {
    ActionType.KNOCK: _knock,
    ActionType.BLIND: _blind,
    ActionType.PASS: _pass,
    ActionType.LATE_PASS: _late_pass,
    ActionType.BLIND_PASS: _answer_blind,
    ActionType.BLIND_CALL: _answer_blind,
    ActionType.BUY_IN: _buy_in,
    ActionType.LAUNDRY: _laundry,
    ActionType.BITCH: _bitch,
    ActionType.DEALER: _dealer,
}
