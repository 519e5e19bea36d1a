"""What the board shows on each player's card, as the rules have it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _
from scoreboard.parsing.taps import action_for
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.web.board import buttons
from scoreboard.web.board.buttons import Button
from scoreboard.wording.actions import signed
from scoreboard.wording.looks import Look
from scoreboard.wording.money import buy_in_price

_ALWAYS = ("minus", "plus", "knock", "pass", "win")
_WHILE_ALLOWED = ("blind_pass", "blind_call", "buy_in")


class Tag(NamedTuple):
    """A small label on a card, such as "dealer" or "passed"."""

    kind: str  # its style
    icon: str
    word: str


class Seat(NamedTuple):
    """Everything on one player's card."""

    number: int
    look: Look
    player: rules.Player
    buttons: dict[str, Button]  # by verb
    bitch: Button | None
    answers: list[Button]  # to a blind knock, or a buy-in
    tags: list[Tag]  # the most important first
    away: bool  # out of the game, or of this round
    warning: str  # the style of a score near the end
    chip: str  # their points in the open round


def seats(game: StoredGame, watching: bool) -> list[Seat]:
    """Return the cards, clockwise. Whoever has left has none."""
    state, looks, captions = game.state, game.looks, _captions(game.state.settings)
    points = game.open_round.points if game.open_round else [0] * len(looks)
    has_bitch = state.settings.bitch_limit and not watching
    always = () if watching else buttons.enabled(state.settings, _ALWAYS)
    answers = () if watching or game.over else buttons.enabled(state.settings, _WHILE_ALLOWED)
    return [
        Seat(
            seat,
            looks[seat],
            state.players[seat],
            buttons=buttons.of_player(game, seat, always, captions),
            bitch=buttons.for_bitch_points(game, seat) if has_bitch else None,
            answers=_allowed(game, seat, answers, captions),
            tags=list(_tags(game, seat)),
            away=state.players[seat].out or not (state.finished or state.round.has(seat)),
            warning=_warning(game, seat),
            chip=signed(points[seat]) if points[seat] else "",
        )
        for seat in state.order
    ]


def _allowed(
    game: StoredGame, seat: int, verbs: Iterable[str], captions: dict[str, str]
) -> list[Button]:
    """Return the buttons of those verbs that the rules allow. The others need no words."""
    verbs = [verb for verb in verbs if not rules.refusal(game.state, action_for(verb, seat, 0))]
    return [*buttons.of_player(game, seat, verbs, captions).values()] if verbs else []


def state_shown(game: StoredGame) -> rules.Game:
    """Return the state whose round number and dealer the board shows.

    While a round of + and − is open, that is the state from before its first point.
    """
    batch = game.state.last_batch
    return batch.start if batch and game.batch_is_open else game.state


def _captions(settings: rules.Settings) -> dict[str, str]:
    return {
        "minus": "−",
        "plus": "+",
        "knock": _("Knock"),
        "pass": _("Pass"),
        "win": _("Wins"),
        "blind_pass": _("Blind pass"),
        "blind_call": _("Blind call"),
        "buy_in": _("Buy in %(price)s", price=buy_in_price(settings)),
    }


def _warning(game: StoredGame, seat: int) -> str:
    """Return the style of a score near the end: "amber", then "low". Otherwise return ""."""
    if game.over:
        return ""
    if game.state.nearly_out(seat):
        return "low"
    return "amber" if game.state.getting_close(seat) else ""


def _tags(game: StoredGame, seat: int) -> Iterator[Tag]:
    state = game.state
    if status := _status(state, seat):
        yield status
    if (warning := _warning(game, seat)) == "low":
        yield Tag("alarm", "alarm", _("nearly out"))
    elif warning:
        yield Tag("caution", "alarm", _("%(num)d to go", num=state.players[seat].left))
    if seat in state.ahead:
        yield Tag("ahead", "crown", _("ahead"))
    if not game.shows_result and seat == state_shown(game).dealer:
        yield Tag("dealer", "cards", _("dealer"))


def _status(state: rules.Game, seat: int) -> Tag | None:
    """Return the tag that says where this player stands in the round, if any."""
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
