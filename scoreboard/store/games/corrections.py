"""Putting a past game right from its page: correcting, voiding or moving it."""

from contextlib import nullcontext
from datetime import date

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.model.errors import Code
from scoreboard.model.groups import Group
from scoreboard.model.logbook import Kind
from scoreboard.model.sent import Sent
from scoreboard.model.tables import ON_PAPER, GameKey, Table
from scoreboard.model.times import now_ms
from scoreboard.rules.versions import shared_moves
from scoreboard.store.books import totals
from scoreboard.store.db.changes import changing
from scoreboard.store.db.recording import Recorder
from scoreboard.store.db.schema import games, versions
from scoreboard.store.db.transactions import run
from scoreboard.store.games import actions, noting, seating
from scoreboard.store.games import games as stored
from scoreboard.store.games.log import Origin
from scoreboard.store.games.stored_game import StoredGame


def correct(table: Table, number: int, action: rules.Action, sent: Sent) -> None:
    """Enter a correction in a game.

    A + or − adds up with what other phones did. Anything else needs the game as its page showed it.
    """
    with changing(table.group.id, sent) as change, seating.checking_seats(table):
        if change.is_repeat:
            return
        game = stored.load(table, number)
        if action.type is not rules.ActionType.ADJUST:
            noting.check_as_shown(change, game)
        enter(change, table.group, game, action, Origin(tap=sent.submission, at_ms=now_ms()))


def enter(
    change: Recorder, group: Group, game: StoredGame, action: rules.Action, origin: Origin
) -> None:
    """Judge and enter a correction, and note it. Call it inside a change."""
    actions.correct(group, game, action, origin)
    noting.note_scores(change, game, stored.reload(group, game))


def go_back(table: Table, number: int, length: int, stopped: bool, sent: Sent) -> None:
    """Make a game what it was when its log had this length, by one more edit."""
    with changing(table.group.id, sent) as change, seating.checking_seats(table):
        if change.is_repeat:
            return
        game = stored.load(table, number)
        change.check_mark(game.mark, Code.GAME_CHANGED)
        earlier = game.up_to(length)
        kept = shared_moves(game.side, earlier.side)
        actions.edit(table.group, game, kept, earlier.state, sent.submission, seated_as_of=length)
        stored.update(game, stopped=stopped and not earlier.state.finished)
        noting.note_scores(change, game, stored.reload(table.group, game))


def set_voided(table: Table, number: int, voided: bool, sent: Sent) -> None:
    is_paper = table.number == ON_PAPER
    apart = nullcontext() if is_paper else seating.checking_seats(table)
    with changing(table.group.id, sent) as change, apart:
        if change.is_repeat:
            return
        change.check(noting.thing(stored.row(table, number).id))
        if not is_paper:
            change.check_mark(stored.load(table, number).mark, Code.GAME_CHANGED)
        void(change, table, number, voided)


def void(change: Recorder, table: Table, number: int, voided: bool) -> None:
    """Void a game or let it count again, and note that. Call it inside a change.

    A tournament's unfinished game stops and resumes with that, as its board cannot do either.
    """
    game, key = stored.row(table, number), GameKey(table.number, number)
    stopped = voided and not game.finished if table.tournament else game.stopped
    run(games.update().where(games.c.id == game.id).values(voided=voided, stopped=stopped))
    totals.refresh(table.group.id, game.evening)
    noting.note(change, game.id, key, Kind.VOIDED, game.voided, voided)


def set_evening_and_note(
    table: Table, number: int, evening: date | None, note: str | None, sent: Sent
) -> None:
    """Move a game to another evening, give it a note, or both. What is None stays as it is."""
    with changing(table.group.id, sent) as change:
        if change.is_repeat:
            return
        game, key = stored.row(table, number), GameKey(table.number, number)
        if note is not None:
            change.check(noting.thing(game.id), Kind.NOTE)
            run(games.update().where(games.c.id == game.id).values(note=note))
            noting.note(change, game.id, key, Kind.NOTE, game.note, note)
        if evening:
            change.check(noting.thing(game.id), Kind.EVENING)
            stored.move(table.group, game, evening)
            _move_its_versions(table.group, game.id, evening)
            noting.note(
                change,
                game.id,
                key,
                Kind.EVENING,
                str(game.evening),
                str(stored.row(table, number).evening),
            )


def _move_its_versions(group: Group, game_id: int, evening: date) -> None:
    """Move the game's other versions to this evening too, because a choice dates it by them.

    A version that counts as a game of its own stays where it is.
    """
    is_a_side = games.c.id.in_([versions.c.mine_id, versions.c.replaced_id])
    sides = sa.select(games).join(versions, is_a_side).where(versions.c.game_id == game_id)
    for side in run(sides.where(games.c.voided)).all():
        stored.move(group, side, evening)
