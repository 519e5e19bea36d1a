"""What a new tap does to a table's current game. It runs inside `changing`."""

from dataclasses import replace

from scoreboard import rules
from scoreboard.language import _
from scoreboard.store import games, staleness
from scoreboard.store.games import StoredGame
from scoreboard.values.errors import BadInput, NeedsConfirming
from scoreboard.values.tables import Table
from scoreboard.values.taps import Command, Tap
from scoreboard.wording.actions import announce


def apply(table: Table, game: StoredGame, tap: Tap) -> StoredGame:
    """Returns the game that is then on the board. Raises `BadInput` if the tap is refused."""
    wish = tap.wish
    if tap.game > game.number:
        raise BadInput(_("The game that this was meant for has not started"))
    is_adjustment = isinstance(wish, rules.Action) and wish.type is rules.ActionType.ADJUST
    if is_adjustment and (tap.game < game.number or staleness.finished_unseen(game.log, tap)):
        if not tap.confirmed:
            raise NeedsConfirming(_("Another phone ended game %(number)d first", number=tap.game))
    elif min(tap.game, tap.sure_game) < game.number:
        raise BadInput(_("Another phone has already started a new game"))
    if isinstance(wish, Command):
        _command(table, game, wish)
    elif is_adjustment and tap.confirmed:
        ended = games.load(table, tap.game, known=game)
        games.correct(table, ended, _reseated(table, ended, wish, tap), tap.id)
    else:
        return _act(table, game, _reseated(table, game, wish, tap), tap)
    return games.load(table, known=game)


def _act(table: Table, game: StoredGame, action: rules.Action, tap: Tap) -> StoredGame:
    if (entry := staleness.overtaken_by(game.log, action, tap)) and entry.action:
        first = announce(entry.action, game.names)
        raise BadInput(_("Another phone was first: %(action)s", action=first))
    return games.act(table, game, action, tap.phone, tap.id)


def _reseated(table: Table, game: StoredGame, action: rules.Action, tap: Tap) -> rules.Action:
    """A tap on the cards of an earlier game means those players, wherever they sit now."""
    if not 0 < tap.seats_of < game.number:
        return action
    shown = games.load(table, tap.seats_of).names
    seats = {seat: game.names.index(name) for seat, name in enumerate(shown) if name in game.names}

    def moved(seat: int | None) -> int | None:
        if seat is not None and seat not in seats:
            raise BadInput(_("That player is not in this game"))
        return None if seat is None else seats[seat]

    return replace(action, player=moved(action.player), checker=moved(action.checker))


def _command(table: Table, game: StoredGame, command: Command) -> None:
    match command:
        case Command.REMATCH if game.over:
            setup = games.next_setup(table, game)
            if len(setup.names) < rules.PLAYERS[0]:
                raise BadInput(_("Too few players are not archived: change the set-up"))
            games.begin(table, game.number + 1, setup)
        case Command.REMATCH | Command.RESUME if not game.over:
            raise BadInput(_("This game is still being played"))
        case Command.STOP if not game.over:
            games.update(game, stopped=True)
        case Command.RESUME if game.stopped:
            games.update(game, stopped=False)
        case _:
            raise BadInput(_("The game is over"))
