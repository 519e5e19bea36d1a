"""What a new tap does to a table's current game. It runs inside `playing`."""

from dataclasses import asdict, replace

from scoreboard import rules
from scoreboard.rules import ActionType, shortcuts
from scoreboard.rules.actions import COUNTING
from scoreboard.store import entering, games, naming, open_rounds, roster, staleness, tournaments
from scoreboard.store.latecomers import Newcomer
from scoreboard.store.log import Entry, Origin
from scoreboard.store.sight import Sight
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.errors import Code, Forbidden, Malformed, NeedsConfirming, Stale
from scoreboard.values.games import FINISH
from scoreboard.values.names import name_key, new_name
from scoreboard.values.tables import Table
from scoreboard.values.taps import Command, Join, NextRound, Rename, TakeOver, Tap, WentAlong


def apply(table: Table, game: StoredGame, tap: Tap) -> StoredGame:
    """Returns the game that is then on the board. Raises `Rejected` if the tap is refused."""
    intent = tap.intent
    if isinstance(intent, NextRound):
        return open_rounds.close(game, intent, tap)
    if isinstance(intent, Rename):
        return _rename(table, game, intent, tap)
    if tap.game > game.number:
        raise Stale(Code.GAME_NOT_STARTED)
    if tap.noticed_game > game.number:
        raise Stale(Code.REMATCH_TAKEN_BACK)
    check_tournament(table, tap)
    if tap.game == game.number and tap.sitting not in (None, game.id):
        raise Stale(Code.SEATING_CHANGED)
    sight = Sight(game.log, tap)
    if isinstance(intent, rules.Action) and intent.type is ActionType.ADJUST:
        if tap.confirmed:
            return _correct(table, game, intent, tap)
        if not tap.needs_all_seen and (tap.game < game.number or sight.missed_the_end()):
            raise NeedsConfirming(Code.GAME_ENDED_FIRST, number=tap.game)
    if min(tap.game, tap.noticed_game) < game.number:
        raise Stale(Code.NEW_GAME_STARTED)
    if tap.needs_all_seen and sight.was_of_another_log():
        raise Stale(Code.ROUND_EDITED)
    _refuse_if_overtaken(game, staleness.played_meanwhile(sight))
    match intent:
        case Command():
            return _command(table, game, intent, tap)
        case Join():
            return _join(table, game, intent, tap)
        case WentAlong():
            return _clear_row(table, game, intent, tap)
        case TakeOver():
            return _take_over(table, game, intent, tap)
    return _act(table, game, intent, tap)


def check_tournament(table: Table, tap: Tap) -> None:
    """There the organiser says who plays and how, and only the organiser goes back a round."""
    if not table.tournament:
        return
    match tap.intent:
        case Command() | Join() | Rename() | rules.Action(type=ActionType.SET):
            raise Forbidden(Code.NOT_IN_A_TOURNAMENT)
    if tap.by_guest:
        tournament = tournaments.load(table.group, table.tournament)
        if tournament.ended_at or tap.game < tournament.drawn:
            raise Forbidden(Code.ROUND_OVER)
    elif table.tournament != table.group.tournament and not tap.confirmed:
        raise Forbidden(Code.TOURNAMENT_OVER)


def _refuse_if_overtaken(game: StoredGame, by: Entry | None) -> None:
    if by and by.action:
        if by.origin.edit:
            raise Stale(Code.ROUND_EDITED)
        raise Stale(Code.OVERTAKEN, action=asdict(by.action), names=game.names_at(by.number))


def _act(table: Table, game: StoredGame, action: rules.Action, tap: Tap) -> StoredGame:
    action = naming.as_meant(table, game, action, tap)
    _refuse_if_overtaken(game, staleness.overtaken_by(Sight(game.log, tap), action))
    if action.type is ActionType.UNDO and game.undo_takes_it_back:
        return games.discard(table, game)
    if _is_so_already(game.state, action):
        return game
    if action.type is ActionType.UNDO:
        undos = [action] * (1 if game.log.edit_to_undo else game.log.moves_to_undo)
        return open_rounds.reopened(game, _enter(table, game, undos, tap))
    if action.type in COUNTING:
        action = replace(action, batch=open_rounds.batch_of(game, tap))
    return open_rounds.opened(_enter(table, game, [action], tap))


def _enter(table: Table, game: StoredGame, actions: list[rules.Action], tap: Tap) -> StoredGame:
    for action in actions:
        game = entering.act(table.group, game, action, _origin(tap), waited=tap.waited)
    return game


def _clear_row(table: Table, game: StoredGame, intent: WentAlong, tap: Tap) -> StoredGame:
    state, action = game.state, naming.as_meant(table, game, shortcuts.one_off(intent.seat), tap)
    if action.seat not in state.seats:
        raise Malformed(Code.NO_SUCH_SEAT)
    if not state.has_full_row(action.seat):
        return game  # another phone has cleared it
    if reason := shortcuts.why_not_cleared(state, action.seat):
        raise entering.refused(state, action, reason, game.names)
    steps = shortcuts.clearing_row(state, action.seat, open_rounds.batch_of(game, tap))
    return open_rounds.opened(_enter(table, game, steps, tap))


def _take_over(table: Table, game: StoredGame, intent: TakeOver, tap: Tap) -> StoredGame:
    """It would wipe what another phone has entered unseen."""
    _refuse_if_overtaken(game, staleness.last_unseen(Sight(game.log, tap)))
    if not intent.scores.keys() <= {*game.names}:
        raise Malformed(Code.NO_SUCH_SEAT)
    if not game.state.round.fresh:
        raise entering.refused(game.state, FINISH, rules.Reason.FINISH_ROUND_FIRST, game.names)
    scores = {game.names.index(name): score for name, score in intent.scores.items()}
    return _enter(table, game, shortcuts.to_scores(game.state, scores, game.batch_apart), tap)


def _rename(table: Table, game: StoredGame, rename: Rename, tap: Tap) -> StoredGame:
    """It means the same in any game, so nothing overtakes it."""
    check_tournament(table, tap)
    shown = dict(enumerate(game.names if tap.game == game.number else ()))
    roster.rename_in_play(table.group, tap.who or shown.get(rename.seat, ""), rename.name)
    return games.load(table, known=game)


def _is_so_already(state: rules.Game, action: rules.Action) -> bool:
    """As when two phones make the same change. Undo would seem to do nothing after it."""
    if action.type is ActionType.SET:
        return action.changes.items() <= asdict(state.settings).items()
    return action.type is ActionType.MOVE and state.sits_after(action.seat) == action.after


def _join(table: Table, game: StoredGame, join: Join, tap: Tap) -> StoredGame:
    name, seated = new_name(join.name, ()), [*map(name_key, game.names)]
    newcomer = None
    if name_key(name) in seated:
        seat = seated.index(name_key(name))
    else:
        (player_id,) = roster.enrol(table.group, [name])
        seat = len(game.names)
        newcomer = Newcomer(seat, player_id, roster.member(table.group, player_id).name)
    after = naming.seat_now(table, game, join.after, tap)
    action = rules.Action(ActionType.JOIN, seat, after=after)
    return entering.act(table.group, game, action, _origin(tap), newcomer, tap.waited)


def _correct(table: Table, game: StoredGame, action: rules.Action, tap: Tap) -> StoredGame:
    """A + or − that the scorer wants to count, although its game has ended."""
    ended = games.load(table, tap.game, known=game)
    entering.correct(table.group, ended, naming.as_meant(table, ended, action, tap), _origin(tap))
    return games.load(table, known=game)


def _origin(tap: Tap) -> Origin:
    return Origin(tap.phone, tap.id, tap.at_ms)


def _command(table: Table, game: StoredGame, command: Command, tap: Tap) -> StoredGame:
    match command:
        case Command.REMATCH if game.over:
            setup = games.next_setup(table.group, game)
            if len(setup.names) < rules.PLAYERS[0]:
                raise Forbidden(Code.TOO_FEW_PLAYERS)
            games.begin(table, game.number + 1, setup, entering.played_at(game, tap.waited))
        case Command.REMATCH | Command.RESUME if not game.over:
            raise Forbidden(Code.STILL_PLAYING)
        case Command.STOP if not game.over:
            games.update(game, stopped=True)
        case Command.RESUME if game.stopped:
            games.update(game, stopped=False)
        case _:
            raise Forbidden(Code.GAME_OVER)
    return games.load(table, known=game)
