"""What the board shows of each player, asked of the rules."""

from collections.abc import Iterable
from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _
from scoreboard.store.games import StoredGame
from scoreboard.values.games import UNDO
from scoreboard.web.verbs import action_for
from scoreboard.wording.actions import announce
from scoreboard.wording.refusals import why_refused

_ALWAYS = ("minus", "plus", "knock", "pass", "win")
_WHILE_ALLOWED = ("blind_pass", "blind_call", "buy_in")
_IN_THE_MENU = (
    *("blind", "late_pass", "win_jack", "whistle", "dealer"),
    *("laundry_honest", "laundry_bluff", "bitch_minus", "bitch_plus"),
)


class Button(NamedTuple):
    verb: str
    seat: int
    label: str
    caption: str  # for a button that is too small for its label, else empty
    why_not: str  # empty if the rules allow it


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


class Menu(NamedTuple):
    seat: int
    buttons: dict[str, Button]
    checkers: list[int]  # who could check this player's laundry


def seats(game: StoredGame, watching: bool) -> list[Seat]:
    state, places, captions = game.state, rules.places(game.state), _captions()
    always = () if watching else _ALWAYS
    answers = () if watching or game.over else _enabled(state.settings, _WHILE_ALLOWED)
    return [
        Seat(
            seat,
            game.names[seat],
            player,
            buttons=_buttons(game, seat, always, captions),
            answers=[
                button
                for button in _buttons(game, seat, answers, captions).values()
                if not button.why_not
            ],
            place=places[seat] if places else None,
            status=_status(state, seat),
            away=player.out or not (places or state.round.has(seat)),
            nearly_out=not game.over and state.nearly_out(seat),
        )
        for seat, player in enumerate(state.players)
    ]


def menus(game: StoredGame) -> list[Menu]:
    verbs, captions = _enabled(game.state.settings, _IN_THE_MENU), _captions()
    return [
        Menu(seat, _buttons(game, seat, verbs, captions), _checkers(game.state, seat))
        for seat in game.state.seats
    ]


def why_no_undo(game: StoredGame) -> str:
    """In a stopped game the button resumes it, which is always possible."""
    return "" if game.stopped else _why_not(game, UNDO)


def _buttons(
    game: StoredGame, seat: int, verbs: Iterable[str], captions: dict[str, str]
) -> dict[str, Button]:
    checker = next(iter(_checkers(game.state, seat)), seat)
    buttons = {}
    for verb in verbs:
        action = action_for(verb, seat, checker)
        label = announce(action, game.names)
        buttons[verb] = Button(verb, seat, label, captions.get(verb, ""), _why_not(game, action))
    return buttons


def _why_not(game: StoredGame, action: rules.Action) -> str:
    reason = rules.Reason.GAME_FINISHED if game.stopped else rules.refusal(game.state, action)
    player = game.state.players[action.player or 0]
    return why_refused(reason, action, player, game.names) if reason else ""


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
        "laundry_honest": _("Honest"),
        "laundry_bluff": _("Bluff"),
        "bitch_minus": "−",
        "bitch_plus": "+",
    }


def _enabled(settings: rules.Settings, verbs: Iterable[str]) -> list[str]:
    return [verb for verb in verbs if rules.is_enabled(settings, action_for(verb, 0, 1))]


def _checkers(state: rules.Game, seat: int) -> list[int]:
    return [other for other in state.round.seats if other != seat]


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
