"""Entering actions in a game, with all that is derived from them. Call these inside a change."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from datetime import datetime, timedelta

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import UNDO, outcome_of
from scoreboard.model.groups import Group
from scoreboard.model.times import ago, now
from scoreboard.rules import ActionType
from scoreboard.rules.actions import COUNTING
from scoreboard.rules.by_hand import incomplete_batch
from scoreboard.rules.versions import Side, shared_moves
from scoreboard.store.books import results
from scoreboard.store.games import games, latecomers, log
from scoreboard.store.games.latecomers import Newcomer
from scoreboard.store.games.log import Origin
from scoreboard.store.games.stored_game import AFTERWARDS, StoredGame
from scoreboard.store.groups import roster

_MENDING = {ActionType.ADJUST, ActionType.UNDO, ActionType.SET}  # these keep a game's end time


def act(
    group: Group,
    game: StoredGame,
    action: rules.Action,
    origin: Origin,
    newcomer: Newcomer | None = None,
    waited: timedelta = timedelta(),
) -> StoredGame:
    """Judge and enter an action that was made on the board, and return the game after it."""
    if game.stopped:
        raise Refusal(Code.GAME_STOPPED)
    after = _entered(group, game, action, origin, newcomer)
    at = played_at(game, waited)
    if not (game.state.moves or game.ended_at):
        # A game starts with its first action: the rematch may have been tapped a week ago.
        after = replace(after, started_at=at)
        games.update(game, started_at=after.started_at, evening=after.evening(group.zone))
    return _with_result(group, game, after, (action.type in _MENDING and game.ended_at) or at)


def played_at(game: StoredGame, waited: timedelta) -> datetime:
    """Return when a tap was made, from how long it `waited` on its phone.

    Whatever that phone's clock says, this is not in the future, nor before what the tap follows.
    """
    return ago(waited, not_before=game.ended_at or game.started_at)


def correct(group: Group, game: StoredGame, action: rules.Action, origin: Origin) -> None:
    """Judge and enter a correction: an action that is made afterwards.

    A correction leaves the game on its evening, and can finish a stopped game.
    """
    if action.type in COUNTING and game.state.round.fresh:
        action = replace(action, batch=_batch_of_corrections(game))
    after = _entered(group, game, action, origin._replace(phone=AFTERWARDS))
    _with_result(group, game, after, game.ended_at or game.started_at)


def _batch_of_corrections(game: StoredGame) -> int:
    """Return the batch for a correction with + or −: the board's open round, if there is one.

    Corrections in a row share a batch, so that − and then + costs nobody their place.
    """
    if game.batch_is_open:
        return game.batch_on_board
    last, origin = game.log.action, game.log.origin
    goes_on = origin.phone == AFTERWARDS and not origin.edit
    return last.batch if goes_on and last and last.batch else game.batch_off_board


def edit(
    group: Group,
    game: StoredGame,
    kept: int,
    revised: rules.Game,
    tap: str | None,
    seated_as_of: int,
) -> None:
    """Store a changed round, as one edit that Undo takes back whole.

    The game becomes `revised`, which has its first `kept` moves in common with it. Its joins seat
    whom they did at entry `seated_as_of` of the log.
    """
    origin = Origin(AFTERWARDS, tap, edit=game.log.number + 1)
    after = _rewritten(group, game, kept, revised, game.seated_by(seated_as_of), origin)
    _with_result(group, game, after, game.ended_at or (game.started_at if game.stopped else None))


def rewrite(group: Group, game: StoredGame, wanted: Side) -> StoredGame:
    """Turn the game into `wanted`, which began as it did.

    Call `set_times_and_result` next, for its result.

    This serves a choice between versions, which is no edit: Undo then takes back the last round, as
    people expect. The choice is changed on its own page.
    """
    ids = roster.find_or_add(group, wanted.names)
    joining = {seat: Newcomer(seat, ids[seat], name) for seat, name in enumerate(wanted.names)}
    kept = shared_moves(game.side, wanted)
    after = _rewritten(group, game, kept, wanted.game, joining, Origin())
    games.update(game, stopped=wanted.stopped, open_batch=incomplete_batch(wanted.game))
    return games.reload(group, after)


def set_times_and_result(
    group: Group, game: StoredGame, started: datetime, ended: datetime | None
) -> StoredGame:
    """Give a game its times, and derive its result afresh."""
    after = replace(game, started_at=started, ended_at=ended)
    settings = asdict(game.state.settings) if game.state.settings != game.setup.settings else None
    times = {"started_at": started, "ended_at": ended, "evening": after.evening(group.zone)}
    games.update(game, **times, last_settings=settings)
    results.rewrite(game.id, outcome_of(game.state))
    games.refresh_totals(group, game, after)
    return after


def _entered(
    group: Group,
    game: StoredGame,
    action: rules.Action,
    origin: Origin,
    newcomer: Newcomer | None = None,
) -> StoredGame:
    """Judge an action and append it to the log. An undo just after an edit takes all that back."""
    if action.type is ActionType.UNDO and (edit := game.log.edit_to_undo):
        return _without_edit(group, game, edit, origin)
    joining = {newcomer.seat: newcomer} if newcomer else {}
    _judge(game.state, action, game.names + tuple(each.name for each in joining.values()))
    return _appended(group, game, [action], joining, origin)


def _judge(state: rules.Game, action: rules.Action, names: tuple[str, ...]) -> None:
    try:
        reason = rules.refusal(state, action)
    except rules.InvalidAction:
        raise Refusal(Code.NO_SUCH_SEAT) from None
    except rules.SettingsClash:
        raise Refusal(Code.SETTINGS_CLASH) from None
    if reason:
        raise refused(state, action, reason, names)


def refused(
    state: rules.Game, action: rules.Action, reason: rules.Reason, names: tuple[str, ...]
) -> Refusal:
    """Return the `Refusal` for an action that the rules forbid for this reason."""
    return Refusal(
        Code.AGAINST_THE_RULES,
        reason=reason,
        action=asdict(action),
        player=state.player_of(action)._asdict(),
        names=names,
        can_overrule=rules.can_overrule(state, action),
    )


def _without_edit(group: Group, game: StoredGame, edit: int, origin: Origin) -> StoredGame:
    """Take back a whole edit, by entering again what the game held before it."""
    entries = [entry for entry in game.log.since(edit - 1) if entry.origin.edit == edit]
    kept, original = min(entry.state.moves for entry in entries), entries[0].before
    then = game.seated_by(edit - 1)
    return _rewritten(group, game, kept, original, then, origin._replace(edit=-edit))


def _rewritten(
    group: Group,
    game: StoredGame,
    kept: int,
    wanted: rules.Game,
    joining: Mapping[int, Newcomer],
    origin: Origin,
) -> StoredGame:
    """Append undos back to the first `kept` moves, and then the rest of `wanted`."""
    again = [state.last_action for state in wanted.history()[kept + 1 :] if state.last_action]
    return _appended(group, game, [UNDO] * (game.state.moves - kept) + again, joining, origin)


def _appended(
    group: Group,
    game: StoredGame,
    judged: Sequence[rules.Action],
    joining: Mapping[int, Newcomer],
    origin: Origin,
) -> StoredGame:
    """Append actions that were already judged, and keep the settings and seats rows in step.

    `joining` says who takes each seat that these actions open.
    """
    if game.entered_places:
        raise Refusal(Code.PLACES_ENTERED)
    after = replace(game, log=log.append(game.log, game.id, judged, origin))
    if after.state.settings != game.state.settings:
        games.update(game, last_settings=asdict(after.state.settings))
    if not joining and len(after.state.players) == len(game.state.players):
        return after
    joined = {
        entry.number: joining[len(entry.before.players)]
        for entry in after.log.since(game.log.number)
        if len(entry.state.players) > len(entry.before.players)
    }
    after = replace(after, newcomers={**game.newcomers, **joined}, roster=roster.names(group))
    latecomers.add(game.id, joined)
    latecomers.reseat(game.id, game.latecomers, after.latecomers)
    return after


def _with_result(
    group: Group, before: StoredGame, after: StoredGame, ended_at: datetime | None
) -> StoredGame:
    """Keep the result rows in step. A finished game ended at `ended_at`, or else just now."""
    if after.state.finished:
        after = replace(after, ended_at=ended_at or now(), stopped=False)
        evening = after.evening(group.zone)
        games.update(after, ended_at=after.ended_at, evening=evening, stopped=False)
    if after.state.finished or before.state.finished:
        results.rewrite(after.id, outcome_of(after.state))
        games.refresh_totals(group, before, after)
    return after
