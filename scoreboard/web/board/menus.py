"""What the board's menus offer: each player's rare actions, joining, and changing the rules."""

import zlib
from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _
from scoreboard.model.groups import Member
from scoreboard.parsing.settings import as_typed
from scoreboard.rules import Action, ActionType
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.web.board import buttons
from scoreboard.web.board.buttons import Button

_VERBS = (
    *("win", "blind", "late_pass", "win_jack", "four", "whistle", "dealer", "buy_in"),
    *("laundry_honest", "laundry_bluff", "bitch_minus", "bitch_plus", "leave_free", "leave_pays"),
)


class PlayerMenu(NamedTuple):
    """The menu behind a player's name."""

    seat: int
    buttons: dict[str, Button]  # by verb
    checkers: list[int]  # the seats of those who could check this player's laundry
    moves: list[Button]  # one for each other place to sit


def key(game: StoredGame) -> int:
    """Return a checksum that changes when a phone needs new menus.

    That is when the game, its names, seats or settings change, or when its end brings the chart.
    """
    state = game.state
    return zlib.crc32(repr((game.id, game.over, game.names, state.order, state.settings)).encode())


def of_players(game: StoredGame) -> list[PlayerMenu]:
    """Return each player's menu, clockwise."""
    verbs = buttons.enabled(game.state.settings, _VERBS)
    captions = {
        "dealer": _("Deals"),
        "late_pass": _("Passes late"),
        "win_jack": _("Wins with a jack"),
        "four": _("Shows four of a kind"),
        "whistle": _("Whistles"),
        "win": _("Wins"),
        "blind": _("Knocks blind"),
        "laundry_honest": _("Honest"),
        "laundry_bluff": _("Bluff"),
        "bitch_minus": "−",
        "bitch_plus": "+",
    }
    return [
        PlayerMenu(
            seat,
            buttons.of_player(game, seat, verbs, captions),
            buttons.checkers(game.state, seat),
            _moves(game, seat),
        )
        for seat in game.state.order
    ]


def _moves(game: StoredGame, seat: int) -> list[Button]:
    return [
        buttons.button(
            game,
            f"move {seat} {after}",
            Action(ActionType.MOVE, seat, after=after),
            _("After %(name)s", name=name),
        )
        for after, name in game.names_in_order.items()
        if after not in (seat, game.state.sits_after(seat))
    ]


def places_to_join(game: StoredGame) -> list[Button]:
    """Return a button for each player after whom a latecomer can sit.

    None is ever dimmed: whether someone can join depends on the name that is typed.
    """
    return [
        Button("join", f"join {seat}", _("After %(name)s", name=name))
        for seat, name in game.names_in_order.items()
    ]


def who_could_join(game: StoredGame, members: list[Member]) -> list[str]:
    """Return the names to offer for joining.

    With every seat taken, those are of players who left.
    """
    playing = game.names_in_order.values()
    known = [each.name for each in members if not each.archived]
    return [it for it in (known if game.state.has_free_seat else game.names) if it not in playing]


def settings(game: StoredGame) -> dict[str, str]:
    """Return the settings that can change in this game, with their values as they are typed."""
    chosen = game.state.settings
    changeable = rules.changeable(chosen)
    return {name: typed for name, typed in as_typed(chosen).items() if name in changeable}
