"""What the board shows of each player, asked of the rules."""

from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _
from scoreboard.store.games import StoredGame
from scoreboard.values.games import UNDO
from scoreboard.values.names import shortened
from scoreboard.web.board import buttons, menus
from scoreboard.web.board.buttons import Button
from scoreboard.wording.actions import narrate
from scoreboard.wording.settings import playing_on

_ALWAYS = ("minus", "plus", "knock", "pass", "win")
_WHILE_ALLOWED = ("blind_pass", "blind_call", "buy_in")
SHORT_NAME = 14


class Seat(NamedTuple):
    number: int
    name: str
    player: rules.Player
    buttons: dict[str, Button]  # by verb
    answers: list[Button]
    place: int | None
    status: tuple[str, str] | None  # a style and a word
    away: bool
    nearly_out: bool


def seats(game: StoredGame, watching: bool) -> list[Seat]:
    """Clockwise. Whoever has left has no card."""
    state, places, captions = game.state, rules.places(game.state), _captions()
    always = () if watching else _ALWAYS
    answers = () if watching or game.over else buttons.enabled(state.settings, _WHILE_ALLOWED)
    return [
        Seat(
            seat,
            name,
            state.players[seat],
            buttons=buttons.of_player(game, seat, always, captions),
            answers=[
                button
                for button in buttons.of_player(game, seat, answers, captions).values()
                if not button.why_not
            ],
            place=places[seat] if places else None,
            status=_status(state, seat),
            away=state.players[seat].out or not (places or state.round.has(seat)),
            nearly_out=not game.over and state.nearly_out(seat),
        )
        for seat, name in game.names_in_order.items()
    ]


def last_event(game: StoredGame) -> str:
    log = game.log
    if game.stopped:
        return _("This game was stopped")
    if edit := log.origin.edit:
        event = _("An earlier round was changed")
        return event if edit > 0 else _("Undone: %(action)s", action=event)
    names = [shortened(name, SHORT_NAME) for name in game.names_at(log.number)]
    if log.action == UNDO:
        return _("Undone: %(action)s", action=narrate(log.before, names))
    return narrate(game.state, names)


def why_no_undo(game: StoredGame) -> str:
    """The button also resumes a stopped game, and takes back an edit or a rematch."""
    if game.stopped or game.undo_takes_it_back or game.log.edit_to_undo:
        return ""
    return buttons.why_not(game, UNDO)


def play_on(game: StoredGame) -> Button | None:
    """Of a game that has reached its limit."""
    if game.voided or not (limit := rules.limit_to_play_on(game.state)):
        return None
    label = playing_on(game.state.settings, limit)
    return menus.choice(game, "limit", limit)._replace(label=label, caption="")


def _captions() -> dict[str, str]:
    return {
        "minus": "−",
        "plus": "+",
        "knock": _("Knock"),
        "pass": _("Pass"),
        "win": _("Wins"),
        "blind_pass": _("Blind pass"),
        "blind_call": _("Blind call"),
        "buy_in": _("Buy in"),
    }


def _status(state: rules.Game, seat: int) -> tuple[str, str] | None:
    """The one thing that the others most need to know about this player."""
    round_ = state.round
    if state.players[seat].out:
        return "plain", _("out")
    if state.finished:
        return None
    if not round_.has(seat):
        return "plain", _("passed") if seat in round_.passed else _("next round")
    if round_.on_pelt(seat):
        return "alarm", _("pelt")
    if round_.knocker == seat:
        return "knock", _("blind") if round_.blind_open else _("knocks")
    if rules.must_go_along(state, seat):
        return "alarm", _("must go")
    if seat in round_.blind_callers:
        return "knock", _("for %(stake)d", stake=round_.stakes[seat])
    return ("alarm", _("nearly out")) if state.nearly_out(seat) else None
