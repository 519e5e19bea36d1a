"""Starting a game and playing actions. Every action returns a new game.

An action is judged once, by `play`, when it is accepted. A stored game's state is its log run
through `replay`, which does not judge. Undo is one more action in that log.
"""

from scoreboard.rules import arranging, by_hand
from scoreboard.rules.actions import ARRANGING, BESIDE_THE_COUNT, Action, ActionType
from scoreboard.rules.legality import refusal
from scoreboard.rules.move import Move, fresh_round
from scoreboard.rules.refusals import Reason, Refused
from scoreboard.rules.settings import PLAYERS, Settings
from scoreboard.rules.state import Game, Player

BLIND_PASS_COST = 1
PASS_ON_BLIND_COST = 2
PELT_PASS_COST = 1


def new_game(settings: Settings, players: int, dealer: int = 0) -> Game:
    if players not in PLAYERS:
        raise ValueError(f"a game has {PLAYERS[0]} to {PLAYERS[-1]} players")
    if dealer not in range(players):
        raise ValueError("the dealer is not a seat in this game")
    seated = (Player(left=settings.limit),) * players
    return Game(
        settings, seated, fresh_round(settings, seated), dealer, order=tuple(range(players))
    )


def play(game: Game, *actions: Action) -> Game:
    """Return the game after these actions. Raises `Refused` at the first that the rules forbid."""
    for action in actions:
        if reason := refusal(game, action):
            raise Refused(reason, action, game.player_of(action))
        game = replay(game, action)
    return game


def replay(game: Game, *actions: Action) -> Game:
    """Return the game after actions that were accepted once, without judging them again.

    A rule that has become stricter thus locks no old game. Only an undo with nothing before it
    raises `Refused`.
    """
    for action in actions:
        if action.type is not ActionType.UNDO:
            move = Move(game)
            if action.type in ARRANGING:
                arranging.apply(move, action)
            else:
                _apply(move, action)
            if action.batch and game.round.fresh:
                by_hand.add_to_batch(move, action.batch)
            elif action.type in BESIDE_THE_COUNT:
                by_hand.pause_batch(move)
            game = move.result(action)
        elif game.previous:
            game = game.previous
        else:
            raise Refused(Reason.NOTHING_TO_UNDO, action, game.players[0])
    return game


def _apply(move: Move, action: Action) -> None:
    seat = action.seat
    player = move.players[seat]
    match action.type:
        case ActionType.KNOCK:
            _knock(move, seat)
        case ActionType.BLIND:
            _knock(move, seat, blind_for=action.points)
        case ActionType.PASS:
            _pass(move, seat)
        case ActionType.LATE_PASS:
            move.go_along(seat)
            move.leave_round(seat, cost=move.stake(seat))
        case ActionType.BLIND_PASS:
            move.leave_round(seat, cost=BLIND_PASS_COST)
        case ActionType.BLIND_CALL:
            move.set_stake(seat, move.stake(seat) - 1)
            move.round = move.round._replace(blind_callers=move.round.blind_callers | {seat})
        case ActionType.WIN:
            move.begin_play()
            move.win(seat, jack=action.jack)
        case ActionType.FOUR:
            move.begin_play()
            move.win(seat, at_least=move.settings.four_of_a_kind)
        case ActionType.BUY_IN:
            move.add_points(seat, move.worst_standing())
            move.change(seat, buy_ins=player.buy_ins + 1)
        case ActionType.LAUNDRY if action.checker is not None:
            move.add_points(action.checker if action.honest else seat, -1)
        case ActionType.WHISTLE:
            move.change(seat, whistles=not player.whistles)
        case ActionType.ADJUST if action.delta:
            move.add_points(seat, move.settings.points_gained(action.delta))
        case ActionType.BITCH if action.delta:
            move.change(seat, bitch_points=player.bitch_points + action.delta)
        case ActionType.DEALER:
            move.dealer = seat


def _knock(move: Move, seat: int, blind_for: int | None = None) -> None:
    move.begin_play()
    move.close_knock()
    round_ = move.round
    move.round = round_._replace(
        stakes=tuple(stake and (blind_for or stake + 1) for stake in round_.stakes),
        knocks=round_.knocks + 1,
        knocker=seat,
        blind_knocker=seat if blind_for else round_.blind_knocker,
    )


def _pass(move: Move, seat: int) -> None:
    move.begin_play()
    round_, player = move.round, move.players[seat]
    if round_.blind_open:
        move.leave_round(seat, cost=PASS_ON_BLIND_COST)
    elif round_.knocks:
        if move.settings.bitch_limit:
            move.change(seat, bitch_points=player.bitch_points + 1)
        if move.settings.first_pass_limit and round_.knocks == 1:
            move.change(seat, first_passes=player.first_passes + 1)
        move.leave_round(seat, cost=move.stake(seat) - 1)
    else:
        if round_.is_last_to_face_pelt(seat):
            # Someone must take the pelt: the dealer is called back (6.3).
            move.add_points(move.dealer, PELT_PASS_COST)
            move.set_stake(move.dealer, move.stake(seat))
            move.round = move.round._replace(passed=round_.passed - {move.dealer})
        move.leave_round(seat, cost=PELT_PASS_COST)
