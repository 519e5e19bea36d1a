"""What the board shows of each player, asked of the rules. Hashable, so its HTML can be kept."""

from functools import lru_cache
from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _
from scoreboard.store.games import StoredGame
from scoreboard.web.board.verbs import action_for
from scoreboard.wording.actions import announce
from scoreboard.wording.refusals import why_refused

_ALWAYS = ("minus", "plus", "knock", "pass", "win")
ANSWERS = ("blind_pass", "blind_call", "buy_in")  # they appear only while they apply
_IN_THE_MENU = (
    *("blind", "late_pass", "win_jack", "whistle", "dealer"),
    *("laundry_honest", "laundry_bluff", "bitch_minus", "bitch_plus"),
)

Verdicts = tuple[tuple[str, rules.Reason | None], ...]  # for each verb, why it is refused


class Button(NamedTuple):
    verb: str
    seat: int
    label: str
    why_not: str  # empty if the rules allow it


class Card(NamedTuple):
    seat: int
    names: tuple[str, ...]
    player: rules.Player
    verdicts: Verdicts
    place: int | None
    status: tuple[str, str] | None  # a style and a word
    away: bool
    dealer: bool
    nearly_out: bool
    has_menu: bool


class Menu(NamedTuple):
    seat: int
    names: tuple[str, ...]
    player: rules.Player
    verdicts: Verdicts
    checkers: tuple[int, ...]  # who could check this player's laundry


def cards(game: StoredGame, watching: bool) -> list[Card]:
    state, places, over = game.state, rules.places(game.state), game.over
    always = () if watching else _ALWAYS
    answers = () if watching or over else _enabled(state.settings, ANSWERS)
    return [
        Card(
            seat,
            game.names,
            player,
            _verdicts(game, seat, always)
            + tuple(each for each in _verdicts(game, seat, answers) if not each[1]),
            place=places[seat] if places else None,
            status=_status(state, seat),
            away=player.out or not (places or state.round.has(seat)),
            dealer=seat == state.dealer,
            nearly_out=not over and state.nearly_out(seat),
            has_menu=not (watching or over),
        )
        for seat, player in enumerate(state.players)
    ]


def menus(game: StoredGame) -> list[Menu]:
    verbs = _enabled(game.state.settings, _IN_THE_MENU)
    # Only the bitch points of a player show here, so that a new score needs no new menu.
    return [
        Menu(
            seat,
            game.names,
            rules.Player(0, player.bitch_points),
            _verdicts(game, seat, verbs),
            _checkers(game.state, seat),
        )
        for seat, player in enumerate(game.state.players)
    ]


def buttons(shown: Card | Menu) -> list[Button]:
    found = []
    for verb, reason in shown.verdicts:
        action = action_for(verb, shown.seat, shown.seat)
        why_not = why_refused(reason, action, shown.player, shown.names) if reason else ""
        found.append(Button(verb, shown.seat, announce(action, shown.names), why_not))
    return found


def captions() -> dict[str, str]:
    """For the buttons that are too small for their whole label."""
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


@lru_cache(maxsize=256)
def _enabled(settings: rules.Settings, verbs: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(verb for verb in verbs if rules.is_enabled(settings, action_for(verb, 0, 1)))


def _checkers(state: rules.Game, seat: int) -> tuple[int, ...]:
    return tuple(other for other in state.round.seats if other != seat)


def _verdicts(game: StoredGame, seat: int, verbs: tuple[str, ...]) -> Verdicts:
    if game.stopped or not verbs:
        return tuple((verb, rules.Reason.GAME_FINISHED) for verb in verbs)
    state = game.state
    checker = next(iter(_checkers(state, seat)), seat)
    return tuple([(verb, rules.refusal(state, action_for(verb, seat, checker))) for verb in verbs])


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
