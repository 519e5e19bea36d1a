"""What the board shows of each player, asked of the rules. Hashable, so its HTML can be kept."""

from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _
from scoreboard.store.games import StoredGame
from scoreboard.web.board.verbs import action_for
from scoreboard.wording.actions import announce
from scoreboard.wording.refusals import why_refused

_ALWAYS = ("minus", "plus", "knock", "pass", "win")
_WHILE_THEY_APPLY = ("blind_pass", "blind_call", "buy_in")
_IN_THE_MENU = (
    *("blind", "late_pass", "win_jack", "whistle", "dealer"),
    *("laundry_honest", "laundry_bluff", "bitch_minus", "bitch_plus"),
)


class Button(NamedTuple):
    verb: str
    label: str
    why_not: str  # empty if the rules allow it


class Card(NamedTuple):
    seat: int
    name: str
    score: int
    place: int | None
    status: tuple[str, str] | None  # a style and a word
    away: bool
    dealer: bool
    whistles: bool
    nearly_out: bool
    left: int
    bitch_points: int
    has_menu: bool
    buttons: tuple[Button, ...]


class Menu(NamedTuple):
    seat: int
    name: str
    whistles: bool
    bitch_points: int
    checkers: tuple[tuple[int, str], ...]
    buttons: tuple[Button, ...]


def cards(game: StoredGame, watching: bool) -> list[Card]:
    state, places = game.state, rules.places(game.state)
    found = []
    for seat, (player, score) in enumerate(zip(state.players, state.scores, strict=True)):
        buttons = []
        if not watching:
            buttons = _buttons(game, seat, _ALWAYS)
            buttons += [b for b in _buttons(game, seat, _WHILE_THEY_APPLY) if not b.why_not]
        found.append(
            Card(
                seat=seat,
                name=game.names[seat],
                score=score,
                place=places[seat] if places else None,
                status=_status(state, seat),
                away=player.out or not (state.finished or state.round.has(seat)),
                dealer=seat == state.dealer,
                whistles=player.whistles,
                nearly_out=state.nearly_out(seat) and not game.over,
                left=player.left,
                bitch_points=player.bitch_points,
                has_menu=not (watching or game.over),
                buttons=tuple(buttons),
            )
        )
    return found


def menus(game: StoredGame) -> list[Menu]:
    state, seated = game.state, list(enumerate(game.names))
    return [
        Menu(
            seat,
            name,
            state.players[seat].whistles,
            state.players[seat].bitch_points,
            checkers=tuple(other for other in seated if other[0] != seat),
            buttons=tuple(_buttons(game, seat, _IN_THE_MENU)),
        )
        for seat, name in seated
    ]


def why_not(game: StoredGame, action: rules.Action) -> str:
    if game.stopped:
        return _("This game was stopped")
    reason = rules.refusal(game.state, action)
    return why_refused(reason, action, game.state, game.names) if reason else ""


def _buttons(game: StoredGame, seat: int, verbs: tuple[str, ...]) -> list[Button]:
    """Those of these verbs that exist under the game's settings."""
    checker = next((other for other in game.state.round.seats if other != seat), seat)
    return [
        Button(verb, announce(action, game.names), why_not(game, action))
        for verb in verbs
        if rules.is_enabled(game.state.settings, action := action_for(verb, seat, checker))
    ]


def _status(state: rules.Game, seat: int) -> tuple[str, str] | None:
    """The one thing that the table most needs to know about this player."""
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
