"""What the foot of the board shows: the last event, and the buttons that are no player's."""

from scoreboard import rules
from scoreboard.language import _
from scoreboard.model.games import UNDO
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.web.board import buttons
from scoreboard.web.board.buttons import Button
from scoreboard.wording.actions import narrate, went_along
from scoreboard.wording.looks import marked
from scoreboard.wording.settings import playing_on


def next_round(game: StoredGame) -> Button | None:
    """Return the button that closes the open round, if there is one.

    Its label has `marked` names.
    """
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
    """Return the sentence that tells what happened last, with `marked` names."""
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
    """Return why Undo is dimmed, or "" if it is not.

    Besides undoing an action, it resumes a stopped game, and takes back an edit or a rematch.
    """
    if game.stopped or game.undo_takes_it_back or game.log.edit_to_undo:
        return ""
    return buttons.why_not(game, UNDO)


def play_on(game: StoredGame) -> Button | None:
    """Return the button that raises the limit of a game that has reached it, if there is one."""
    if game.voided or not (limit := rules.limit_to_play_on(game.state)):
        return None
    action = rules.Action(rules.ActionType.SET, rules={"limit": limit})
    button = buttons.button(game, f"set limit {limit}", action)
    return button._replace(label=playing_on(game.state.settings, limit))
