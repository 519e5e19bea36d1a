"""The one rule for taps from different phones that cross.

A tap counts unless another phone, before this person could have noticed, booked the same thing or
moved play on. A phone's own taps never count against it.

- *Noticed* is what had been on screen for a second, and a knock as soon as it shows.
- *The same thing* is the same action in the same round. For a + or − it is that player's point,
  whichever button gave it.
- *Moved on* is measured against the game as this person knew it, their own taps included. An undo
  or a finish was meant for that very board, a knock or an answer for that knock, and any other play
  for that round. A +, a − or a change of seats or rules was meant only for that game.
"""

from dataclasses import asdict, replace

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import FINISH, UNDO
from scoreboard.model.taps import Tap
from scoreboard.rules import ActionType
from scoreboard.rules.actions import ANSWERS, ARRANGING, COUNTING, KNOCKS
from scoreboard.store.games.log import Entry, still_standing
from scoreboard.store.games.stored_game import StoredGame

_FOR_ONE_KNOCK = KNOCKS | ANSWERS


def check_game(game: StoredGame, tap: Tap) -> None:
    """Raise `Refusal` if the game on the board is not the one that the person knew of."""
    shown = tap.shown
    if shown.game > game.number:
        raise Refusal(Code.GAME_NOT_STARTED)
    if shown.noticed_game > game.number:
        raise Refusal(Code.REMATCH_TAKEN_BACK)
    if shown.game < game.number and tap.moves_a_score:
        raise Refusal(Code.GAME_ENDED_FIRST, number=shown.game)
    if min(shown.game, shown.noticed_game) < game.number:
        raise Refusal(Code.NEW_GAME_STARTED)
    if shown.game_id not in (None, game.id):
        raise Refusal(Code.SEATING_CHANGED)


def check(game: StoredGame, tap: Tap, action: rules.Action) -> None:
    """Raise `Refusal` if another phone crossed this tap's action. Call `check_game` first."""
    since = game.log.since(tap.shown.noticed)
    if not (unnoticed := [entry for entry in since if not tap.is_from(entry.origin.phone)]):
        return
    known = _as_known(since, tap)
    for entry in still_standing(since):
        if entry in unnoticed and known and _is_the_same(entry, action, known):
            again = {"seen": game.log.number, "mark": game.log.mark}
            raise _overtaken(game, entry, again=again if action.type in COUNTING else None)
    if not _has_moved_on(known, game.state, action, unnoticed):
        return
    if tap.moves_a_score:
        raise Refusal(Code.GAME_ENDED_FIRST, number=game.number)
    raise _overtaken(game, unnoticed[-1])


def _as_known(since: list[Entry], tap: Tap) -> rules.Game | None:
    """Return the game as this person knew it, or None if their own taps do not fit in that.

    A knock is heard, so it is known as soon as it shows.
    """

    def is_known(entry: Entry) -> bool:
        is_heard = entry.number <= tap.shown.seen and entry.state.round.knocks
        return tap.is_from(entry.origin.phone) or bool(is_heard and _type(entry) in KNOCKS)

    try:
        return rules.play(
            since[0].before, *(it.action for it in filter(is_known, since) if it.action)
        )
    except (rules.Refused, rules.InvalidAction):
        return None


def _has_moved_on(
    known: rules.Game | None, now: rules.Game, action: rules.Action, unnoticed: list[Entry]
) -> bool:
    """Whether play has left what the action was meant for: a board, knock, round or game."""
    if action in (UNDO, FINISH):
        return True
    if action.type in COUNTING | ARRANGING:
        return now.finished and not (known and known.finished)

    def moment(game: rules.Game) -> object:
        knock = action.type in _FOR_ONE_KNOCK and (game.round.knocks, game.round.knocker)
        return game.finished, game.rounds_played, knock

    return not known or moment(known) != moment(now) or any(it.origin.edit for it in unnoticed)


def _is_the_same(entry: Entry, action: rules.Action, known: rules.Game) -> bool:
    """Whether this entry booked the same thing as the action would.

    A point by hand is the same as that player's point from any other button.
    """
    if COUNTING & {action.type, _type(entry)}:
        try:
            meant = _points(known, rules.play(known, replace(action, batch=None)))
        except (rules.Refused, rules.InvalidAction):
            return False
        return action != UNDO and bool(meant & _points(entry.before, entry.state))
    # Making the same change twice changes nothing, or the rules refuse it.
    is_repeated = entry.action == action and action.type not in ARRANGING
    return is_repeated and entry.before.rounds_played == known.rounds_played


def _points(before: rules.Game, after: rules.Game) -> set[tuple[int, str, bool]]:
    """Return whose points or bitch points moved, each as a seat, a kind and whether it rose."""
    return {
        (seat, kind, getattr(new, kind) > getattr(old, kind))
        for seat, (old, new) in enumerate(zip(before.players, after.players, strict=False))
        for kind in ("left", "bitch_points")
        if getattr(new, kind) != getattr(old, kind)
    }


def _type(entry: Entry) -> ActionType | None:
    return entry.action.type if entry.action else None


def _overtaken(game: StoredGame, by: Entry, again: object = None) -> Refusal:
    """Return the `Refusal` for a tap that the entry `by` has crossed.

    `again` is what the tap must say that it showed, for "Count it anyway".
    """
    if by.origin.edit or not by.action:
        return Refusal(Code.ROUND_EDITED)
    names = game.names_at(by.number)
    return Refusal(Code.OVERTAKEN, action=asdict(by.action), names=names, again=again)
