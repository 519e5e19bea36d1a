"""What the board shows of each player and in its foot, asked of the rules."""

from collections.abc import Iterator
from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _
from scoreboard.model.games import UNDO
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.web.board import buttons
from scoreboard.web.board.buttons import Button
from scoreboard.wording.actions import narrate, signed, went_along
from scoreboard.wording.looks import Look, marked
from scoreboard.wording.money import buy_in_price
from scoreboard.wording.settings import playing_on

_ALWAYS = ("minus", "plus", "knock", "pass", "win")
_WHILE_ALLOWED = ("blind_pass", "blind_call", "buy_in")


class Tag(NamedTuple):
    kind: str  # its style
    icon: str
    word: str


class Seat(NamedTuple):
    number: int
    look: Look
    player: rules.Player
    buttons: dict[str, Button]  # by verb
    bitch: Button | None
    answers: list[Button]
    tags: list[Tag]  # the most important first
    away: bool
    warning: str  # the style of a score near the end
    chip: str  # their points in the open round


def seats(game: StoredGame, watching: bool) -> list[Seat]:
    """Clockwise. Whoever has left has no card."""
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
            answers=[
                button
                for button in buttons.of_player(game, seat, answers, captions).values()
                if not button.why_not
            ],
            tags=list(_tags(game, seat)),
            away=state.players[seat].out or not (state.finished or state.round.has(seat)),
            warning=_warning(game, seat),
            chip=signed(points[seat]) if points[seat] else "",
        )
        for seat in state.order
    ]


def at_its_round(game: StoredGame) -> rules.Game:
    """The game whose round and dealer show. An open round has not moved those on yet."""
    batch = game.state.last_batch
    return batch.start if batch and game.batch_is_open else game.state


def next_round(game: StoredGame) -> Button | None:
    """It closes the open round. Its label has `marked` names."""
    if not (counted := game.open_round):
        return None
    if counted.winner is None:
        label = _("Close as a correction")
    elif game.over:
        label = _("%(name)s wins · to the result", name=marked(game.looks)[counted.winner])
    else:
        label = _("%(name)s wins · next round", name=marked(game.looks)[counted.winner])
    return Button("next-round", f"next-round {game.log.number}", label)


def last_event(game: StoredGame) -> str:
    """With `marked` names."""
    log = game.log
    if game.stopped:
        return _("This game was stopped")
    if game.entered_places:
        return _("The organiser has entered the places of this game")
    if edit := log.origin.edit:
        event = _("An earlier round was changed")
        return event if edit > 0 else _("Undone: %(action)s", action=event)
    state = log.before if log.action == UNDO else log.state
    if log.goes_on and state.last_action:
        is_a_row = state.last_action.type is rules.ActionType.BITCH
        name = marked(game.looks)[state.last_action.seat]
        event = went_along(name) if is_a_row else _("The scores were taken over")
    else:
        # Someone whose join was just undone has no look.
        event = narrate(state, [*marked(game.looks), *game.names_at(log.number)[len(game.names) :]])
    return _("Undone: %(action)s", action=event) if log.action == UNDO else event


def why_no_undo(game: StoredGame) -> str:
    """The button also resumes a stopped game, and takes back an edit or a rematch."""
    if game.stopped or game.undo_takes_it_back or game.log.edit_to_undo:
        return ""
    return buttons.why_not(game, UNDO)


def play_on(game: StoredGame) -> Button | None:
    """Of a game that has reached its limit."""
    if game.voided or not (limit := rules.limit_to_play_on(game.state)):
        return None
    action = rules.Action(rules.ActionType.SET, rules={"limit": limit})
    button = buttons.button(game, f"set limit {limit}", action)
    return button._replace(label=playing_on(game.state.settings, limit))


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
    if not game.shows_result and seat == at_its_round(game).dealer:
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
