"""What a new tap does to a group's current game. It runs inside `changing`."""

from dataclasses import asdict, replace

from scoreboard import rules
from scoreboard.store import games, staleness
from scoreboard.store.games import StoredGame
from scoreboard.store.sight import Sight
from scoreboard.values.errors import Code, Forbidden, Malformed, NeedsConfirming, Stale
from scoreboard.values.groups import Group
from scoreboard.values.taps import Command, Tap


def apply(group: Group, game: StoredGame, tap: Tap) -> StoredGame:
    """Returns the game that is then on the board. Raises `Rejected` if the tap is refused."""
    intent = tap.intent
    if tap.game > game.number:
        raise Stale(Code.GAME_NOT_STARTED)
    if isinstance(intent, rules.Action) and intent.type is rules.ActionType.ADJUST:
        if tap.confirmed:
            return _correct(group, game, intent, tap)
        if tap.game < game.number or Sight(game.log, tap).missed_the_end():
            raise NeedsConfirming(Code.GAME_ENDED_FIRST, number=tap.game)
    if min(tap.game, tap.noticed_game) < game.number:
        raise Stale(Code.NEW_GAME_STARTED)
    if isinstance(intent, Command):
        return _command(group, game, intent)
    return _act(group, game, intent, tap)


def _act(group: Group, game: StoredGame, action: rules.Action, tap: Tap) -> StoredGame:
    action = _reseated(group, game, action, tap)
    if (entry := staleness.overtaken_by(Sight(game.log, tap), action)) and entry.action:
        raise Stale(Code.OVERTAKEN, action=asdict(entry.action), names=game.names)
    return games.act(group, game, action, tap.phone, tap.id)


def _correct(group: Group, game: StoredGame, action: rules.Action, tap: Tap) -> StoredGame:
    """A + or − that the scorer wants to count, although its game has ended."""
    ended = games.load(group, tap.game, known=game)
    games.correct(group, ended, _reseated(group, ended, action, tap), tap.id)
    return games.load(group, known=game)


def _command(group: Group, game: StoredGame, command: Command) -> StoredGame:
    match command:
        case Command.REMATCH if game.over:
            setup = games.next_setup(group, game)
            if len(setup.names) < rules.PLAYERS[0]:
                raise Forbidden(Code.TOO_FEW_PLAYERS)
            games.begin(group, game.number + 1, setup)
        case Command.REMATCH | Command.RESUME if not game.over:
            raise Forbidden(Code.STILL_PLAYING)
        case Command.STOP if not game.over:
            games.update(game, stopped=True)
        case Command.RESUME if game.stopped:
            games.update(game, stopped=False)
        case _:
            raise Forbidden(Code.GAME_OVER)
    return games.load(group, known=game)


def _reseated(group: Group, game: StoredGame, action: rules.Action, tap: Tap) -> rules.Action:
    """A tap on the cards of an earlier game means those players, wherever they sit now."""
    if not 0 < tap.seats_of < game.number:
        return action
    shown = games.load(group, tap.seats_of).names
    seats = {seat: game.names.index(name) for seat, name in enumerate(shown) if name in game.names}

    def moved(seat: int | None) -> int | None:
        if seat is not None and seat not in seats:
            raise Malformed(Code.NO_SUCH_SEAT)
        return None if seat is None else seats[seat]

    return replace(action, player=moved(action.player), checker=moved(action.checker))
