"""The board's buttons, each with whether the rules allow its action, and why not."""

from collections.abc import Iterable
from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _
from scoreboard.parsing.taps import action_for
from scoreboard.rules import shortcuts
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.wording.actions import announce, went_along
from scoreboard.wording.money import buy_in_price
from scoreboard.wording.refusals import why_refused


class Button(NamedTuple):
    """A button that sends a tap. With a `why_not` it is dimmed."""

    verb: str
    value: str  # what it sends, such as "knock 2": see `parsing.taps`
    label: str
    caption: str = ""  # for a button that is too small for its label
    why_not: str = ""  # empty if the rules allow it
    can_overrule: bool = False  # the scorer is offered "Book it anyway"


def button(game: StoredGame, value: str, action: rules.Action, caption: str = "") -> Button:
    """Return the button that sends `value`, labelled and judged as this action."""
    why = why_not(game, action)
    can_overrule = bool(why) and not game.stopped and rules.can_overrule(game.state, action)
    verb = value.partition(" ")[0]
    label = announce(action, game.names, game.state.settings.for_money)
    if action.type is rules.ActionType.BUY_IN:
        label = f"{label}: {buy_in_price(game.state.settings)}"
    return Button(verb, value, label, caption, why, can_overrule)


def of_player(
    game: StoredGame, seat: int, verbs: Iterable[str], captions: dict[str, str]
) -> dict[str, Button]:
    """Return one player's buttons for these verbs, by verb."""
    checker = next(iter(checkers(game.state, seat)), seat)
    return {
        verb: button(
            game, f"{verb} {seat}", action_for(verb, seat, checker), captions.get(verb, "")
        )
        for verb in verbs
    }


def for_bitch_points(game: StoredGame, seat: int) -> Button:
    """Return the button that adds a bitch point, or that clears the row once it is full."""
    if not game.state.has_full_row(seat):
        return of_player(game, seat, ["bitch_plus"], {"bitch_plus": "+"})["bitch_plus"]
    why = _in_words(
        game, shortcuts.minus_bitch_point(seat), shortcuts.why_not_cleared(game.state, seat)
    )
    label = went_along(game.names[seat])
    return Button("went_along", f"went_along {seat}", label, _("went along?"), why)


def why_not(game: StoredGame, action: rules.Action) -> str:
    """Return the sentence that says why the action is refused, or "" if it is allowed."""
    return _in_words(game, action, rules.refusal(game.state, action))


def _in_words(game: StoredGame, action: rules.Action, refusal: rules.Reason | None) -> str:
    reason = rules.Reason.GAME_FINISHED if game.stopped else refusal
    return why_refused(reason, action, game.state.player_of(action), game.names) if reason else ""


def enabled(settings: rules.Settings, verbs: Iterable[str]) -> list[str]:
    """Return those of the verbs that exist under these settings."""
    return [verb for verb in verbs if rules.is_enabled(settings, action_for(verb, 0, 1))]


def checkers(state: rules.Game, seat: int) -> list[int]:
    """Return the seats of those who could check this player's laundry."""
    return [other for other in state.round.seats if other != seat]
