"""What each kind of tap does to a game. Call these inside a change."""

from dataclasses import asdict, replace

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import FINISH, Setup
from scoreboard.model.names import name_key
from scoreboard.model.tables import Table
from scoreboard.model.taps import Command, Join, NextRound, Rename, TakeOver, Tap, WentAlong
from scoreboard.parsing.names import new_name
from scoreboard.rules import ActionType, shortcuts
from scoreboard.rules.actions import COUNTING
from scoreboard.store.db.recording import recording
from scoreboard.store.games import actions, corrections, games, giving_way, noting
from scoreboard.store.games.latecomers import Newcomer
from scoreboard.store.games.log import Origin
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.groups import roster
from scoreboard.store.play import crossed_taps, open_rounds
from scoreboard.store.tournaments import tournaments
from scoreboard.store.versions import versions


def on_the_board(table: Table, game: StoredGame | None, tap: Tap) -> StoredGame:
    """Check a tap against other phones' taps, apply it, and return the game then on the board.

    Raises `Refusal` if the tap is refused.
    """
    if game is None:
        raise Refusal(Code.SEATING_CHANGED if table.tournament else Code.GAME_GAVE_WAY)
    if isinstance(tap.intent, NextRound):  # never refused: every scorer's timer sends this tap
        is_for_it = tap.shown.game == game.number and tap.shown.game_id in (None, game.id)
        return apply(table, game, tap) if is_for_it else game
    check_intent(table, tap)
    check_still_open(table, tap)
    if tap.stands_alone:
        _apply_alone(table, game, tap)
        return games.load(table, known=game)
    is_as_shown = (tap.shown.game, tap.shown.mark) == (game.number, game.board_mark)
    if not is_as_shown and giving_way.setup_shown(table, tap):
        raise Refusal(Code.GAME_GAVE_WAY)
    crossed_taps.check_game(game, tap)
    if action := _judged_as(table, game, tap):
        crossed_taps.check(game, tap, action)
    if tap.is_undo and game.undo_takes_it_back:
        # Delete the rematch: nothing stands in it, and the highest number must be on the board.
        for version in versions.of_game(table.group, game.id):
            if version.choice is None:  # the phone's version is the only one left, so it counts
                games.set_voided(table.group, version.mine, False)
        games.delete(game)
        return games.load(table)
    if tap.intent is Command.REMATCH:
        if not game.over:
            raise Refusal(Code.STILL_PLAYING)
        at = actions.played_at(game, tap.waited)
        games.begin(table, game.number + 1, rematch_of(table, game), at)
        return games.load(table)
    if noting.is_past(game, actions.played_at(game, tap.waited)):
        return _change_the_past(table, game, tap)
    return apply(table, game, tap)


def apply(table: Table, game: StoredGame, tap: Tap) -> StoredGame:
    """Apply a tap to this game, whatever other phones did, and return the game after it.

    Raises `Refusal` if the rules refuse the tap.
    """
    match intent := tap.intent:
        case rules.Action():
            return _act(table, game, _as_meant(table, game, intent, tap), tap)
        case NextRound():
            return open_rounds.close(game, intent)
        case Join():
            return _join(table, game, intent, tap)
        case WentAlong():
            return _clear_row(table, game, intent, tap)
        case TakeOver():
            return _take_over(table, game, intent, tap)
        case Command.STOP if not game.over:
            return _with_stopped(game, True)
        case Command.RESUME if game.stopped:
            return _with_stopped(game, False)
    raise Refusal(Code.GAME_OVER if game.over else Code.STILL_PLAYING)


def rematch_of(table: Table, game: StoredGame) -> Setup:
    """Return the set-up of this game's rematch. Raises `Refusal` if too few players are left."""
    setup = games.next_setup(table.group, game)
    if len(setup.names) < rules.PLAYERS[0]:
        raise Refusal(Code.TOO_FEW_PLAYERS)
    return setup


def check_intent(table: Table, tap: Tap) -> None:
    """Refuse a join, a rename, a change of rules or a `Command` at a tournament's table.

    There the organiser says who plays and how.
    """
    match tap.intent:
        case Command() | Join() | Rename() | rules.Action(type=ActionType.SET) if table.tournament:
            raise Refusal(Code.NOT_IN_A_TOURNAMENT)


def check_still_open(table: Table, tap: Tap) -> None:
    """Refuse a tap for a tournament's game that is closed to whoever made it.

    Only the organiser goes back a round, and after the tournament only with a correction.
    """
    if tap.by_guest:
        tournaments.check_open_to_guests(table, tap.shown.game)
    elif table.tournament not in (0, table.group.tournament) and not tap.is_correction:
        raise Refusal(Code.TOURNAMENT_OVER)


def _judged_as(table: Table, game: StoredGame, tap: Tap) -> rules.Action | None:
    """Return the action that stands for this tap when taps cross.

    Return None for a tap that means the same at any time.
    """
    match intent := tap.intent:
        case rules.Action():
            return _as_meant(table, game, intent, tap)
        case TakeOver():
            return FINISH  # like a finish, it would settle scores that its phone never showed
    return None


def _as_meant(table: Table, game: StoredGame, action: rules.Action, tap: Tap) -> rules.Action:
    """Return the action with the seat of the player whom the tap named.

    While a tap waits, an undone join or rematch can give its seat number to someone else.
    """
    if not tap.who or action.player is None or (action.player, tap.who) in enumerate(game.names):
        return action
    if tap.who in game.names:
        return replace(action, player=game.names.index(tap.who))
    if tap.who in roster.names(table.group):
        raise Refusal(Code.NO_SUCH_SEAT)  # their join, or their game, was taken back
    return action  # they have been renamed


def _change_the_past(table: Table, game: StoredGame, tap: Tap) -> StoredGame:
    """Apply a tap to a game that ended long ago. Like a correction, it keeps the game's date."""
    with recording(table.group.id, tap.sent) as change:
        after = apply(table, game, tap)
        if (after.started_at, after.ended_at) != (game.started_at, game.ended_at):
            after = actions.set_times_and_result(table.group, after, game.started_at, game.ended_at)
        noting.note_scores(change, game, after)
    return after


def _apply_alone(table: Table, board: StoredGame, tap: Tap) -> None:
    """Apply a tap that does not depend on the board: a rename, or a correction of an ended game."""
    if isinstance(rename := tap.intent, Rename):
        shown = dict(enumerate(board.names if tap.shown.game == board.number else ()))
        name = tap.who or shown.get(rename.seat, "")
        roster.rename_in_play(table.group, name, rename.name, tap.sent)
    elif isinstance(action := tap.intent, rules.Action):
        ended = games.find(table, tap.shown.game, known=board)
        if ended is None:
            raise Refusal(Code.GAME_NOT_STARTED)
        with recording(table.group.id, tap.sent) as change:
            meant = _as_meant(table, ended, action, tap)
            corrections.enter(change, table.group, ended, meant, _origin(tap))


def _act(table: Table, game: StoredGame, action: rules.Action, tap: Tap) -> StoredGame:
    if _is_so_already(game.state, action):
        return game
    if action.type is ActionType.UNDO:
        undos = [action] * (1 if game.log.edit_to_undo else game.log.moves_to_undo)
        return open_rounds.reopened(game, _enter(table, game, undos, tap))
    if action.type in COUNTING:
        action = replace(action, batch=open_rounds.batch_of(game, tap))
    return open_rounds.opened(_enter(table, game, [action], tap))


def _enter(table: Table, game: StoredGame, steps: list[rules.Action], tap: Tap) -> StoredGame:
    for action in steps:
        game = actions.act(table.group, game, action, _origin(tap), waited=tap.waited)
    return game


def _clear_row(table: Table, game: StoredGame, intent: WentAlong, tap: Tap) -> StoredGame:
    """Clear a player's full row of bitch points, because they went along."""
    state, action = (
        game.state,
        _as_meant(table, game, shortcuts.minus_bitch_point(intent.seat), tap),
    )
    if action.seat not in state.seats:
        raise Refusal(Code.NO_SUCH_SEAT)
    if not state.has_full_row(action.seat):
        return game  # another phone has cleared it
    if reason := shortcuts.why_not_cleared(state, action.seat):
        raise actions.refused(state, action, reason, game.names)
    steps = shortcuts.clearing_row(state, action.seat, open_rounds.batch_of(game, tap))
    return open_rounds.opened(_enter(table, game, steps, tap))


def _take_over(table: Table, game: StoredGame, intent: TakeOver, tap: Tap) -> StoredGame:
    """Enter the + and − that give the players the scores that they have on paper."""
    if not intent.scores.keys() <= {*game.names}:
        raise Refusal(Code.NO_SUCH_SEAT)
    if not game.state.round.fresh:
        raise actions.refused(game.state, FINISH, rules.Reason.FINISH_ROUND_FIRST, game.names)
    scores = {game.names.index(name): score for name, score in intent.scores.items()}
    return _enter(table, game, shortcuts.to_scores(game.state, scores, game.batch_off_board), tap)


def _is_so_already(state: rules.Game, action: rules.Action) -> bool:
    """Whether this change of rules or seats changes nothing, as when two phones both make it.

    Such an action is not entered, because Undo would seem to do nothing after it.
    """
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
    action = rules.Action(ActionType.JOIN, seat, after=join.after)
    return actions.act(table.group, game, action, _origin(tap), newcomer, tap.waited)


def _with_stopped(game: StoredGame, stopped: bool) -> StoredGame:
    games.update(game, stopped=stopped)
    return replace(game, stopped=stopped)


def _origin(tap: Tap) -> Origin:
    return Origin(tap.phone, tap.id, tap.at_ms)
