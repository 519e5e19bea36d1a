"""What the board shows of each player, asked of the rules."""

from collections.abc import Iterator
from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.games import UNDO
from scoreboard.values.looks import Look
from scoreboard.values.shortening import shortened
from scoreboard.web.board import buttons, menus
from scoreboard.web.board.buttons import Button
from scoreboard.wording.actions import narrate
from scoreboard.wording.money import buy_in_price
from scoreboard.wording.settings import playing_on

_ALWAYS = ("minus", "plus", "knock", "pass", "win", "bitch_plus")
_WHILE_ALLOWED = ("blind_pass", "blind_call", "buy_in")
_SHORT_NAME = 14


class Tag(NamedTuple):
    kind: str  # its style
    icon: str
    word: str


class Seat(NamedTuple):
    number: int
    look: Look
    player: rules.Player
    buttons: dict[str, Button]  # by verb
    answers: list[Button]
    tags: list[Tag]  # the most important first
    away: bool
    nearly_out: bool


def seats(game: StoredGame, watching: bool) -> list[Seat]:
    """Clockwise. Whoever has left has no card."""
    state, looks, captions = game.state, game.looks, _captions(game.state.settings)
    always = () if watching else buttons.enabled(state.settings, _ALWAYS)
    answers = () if watching or game.over else buttons.enabled(state.settings, _WHILE_ALLOWED)
    return [
        Seat(
            seat,
            looks[seat],
            state.players[seat],
            buttons=buttons.of_player(game, seat, always, captions),
            answers=[
                button
                for button in buttons.of_player(game, seat, answers, captions).values()
                if not button.why_not
            ],
            tags=list(_tags(game, seat)),
            away=state.players[seat].out or not (state.finished or state.round.has(seat)),
            nearly_out=not game.over and state.nearly_out(seat),
        )
        for seat in state.order
    ]


def last_event(game: StoredGame) -> str:
    log = game.log
    if game.stopped:
        return _("This game was stopped")
    if game.entered_places:
        return _("The organiser has entered the places of this game")
    if edit := log.origin.edit:
        event = _("An earlier round was changed")
        return event if edit > 0 else _("Undone: %(action)s", action=event)
    names = shortened(game.names_at(log.number), _SHORT_NAME)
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


def _captions(settings: rules.Settings) -> dict[str, str]:
    return {
        "minus": "−",
        "plus": "+",
        "bitch_plus": "+",
        "knock": _("Knock"),
        "pass": _("Pass"),
        "win": _("Wins"),
        "blind_pass": _("Blind pass"),
        "blind_call": _("Blind call"),
        "buy_in": _("Buy in %(price)s", price=buy_in_price(settings)),
    }


def _tags(game: StoredGame, seat: int) -> Iterator[Tag]:
    state = game.state
    if status := _status(state, seat):
        yield status
    if not game.over and state.nearly_out(seat):
        yield Tag("alarm", "alarm", _("nearly out"))
    if seat in state.ahead:
        yield Tag("ahead", "crown", _("ahead"))
    if not game.over and seat == state.dealer:
        yield Tag("dealer", "cards", _("dealer"))


def _status(state: rules.Game, seat: int) -> Tag | None:
    """Where this player stands in the round."""
    round_ = state.round
    if state.players[seat].out:
        return Tag("away", "close", _("out"))
    if state.finished:
        return None
    if not round_.has(seat):
        return Tag("away", "pass", _("passed") if seat in round_.passed else _("next round"))
    if round_.on_pelt(seat):
        return Tag("bound", "lock", _("pelt"))
    if round_.knocker == seat:
        return Tag("knock", "knock", _("blind") if round_.blind_open else _("knocks"))
    if rules.must_go_along(state, seat):
        return Tag("bound", "lock", _("must go"))
    if seat in round_.blind_callers:
        return Tag("knock", "win", _("for %(stake)d", stake=round_.stakes[seat]))
    return None
