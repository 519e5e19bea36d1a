"""Starting and ending a tournament, and who takes part. A group runs one at a time."""

from collections.abc import Collection, Sequence
from contextlib import suppress

import sqlalchemy as sa

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.groups import Group
from scoreboard.model.logbook import Change, Kind
from scoreboard.model.names import name_key
from scoreboard.model.sent import Sent
from scoreboard.model.times import now
from scoreboard.model.tournaments import PLAYERS, PRESENT, ROUNDS, Terms, Tournament, check_players
from scoreboard.store.db import schema
from scoreboard.store.db.changes import arranging, changing
from scoreboard.store.db.recording import Request
from scoreboard.store.db.schema import entrants
from scoreboard.store.db.transactions import insert_all, run, transaction
from scoreboard.store.games import tables
from scoreboard.store.groups import groups, links, roster
from scoreboard.store.tournaments import tournaments
from scoreboard.store.tournaments.tournaments import TableGame


def start(group: Group, terms: Terms, names: Sequence[str], sent: Sent) -> None:
    with arranging(group.id, sent) as request:
        if not request.is_repeat:
            request.check_names(names)
            _insert(group, terms, names)


def start_in_new_group(
    terms: Terms, names: Sequence[str], zone: str, submission: str | None
) -> Group:
    """Make a new group with a tournament. The same submission gets the same group."""
    secret = links.first_secret(submission)
    with suppress(sa.exc.IntegrityError), transaction():
        group = groups.insert(secret, zone, version=1)
        run(schema.groups.update().filter_by(id=group.id).values(name=terms.name))
        _insert(group, terms, names)
    return groups.made_with(secret)


def running(group: Group, number: int) -> Tournament:
    """Return this tournament. Raises `Refusal` if it is over."""
    tournament = tournaments.load(group, number)
    if tournament.ended_at:
        raise Refusal(Code.TOURNAMENT_OVER)
    return tournament


def check_all_done(tournament: Tournament, played: list[TableGame]) -> None:
    """Raise `Refusal` if one of these games has no result yet."""
    if waiting := tournaments.waiting(played):
        raise Refusal(Code.TABLES_PLAYING, waiting=waiting, round=tournament.drawn)


def change_players(
    group: Group, number: int, arriving: Sequence[str], leaving: Collection[str], sent: Sent
) -> None:
    """Let these players come and go, from the next draw on. Whoever leaves keeps their points."""
    with arranging(group.id, sent) as request:
        if request.is_repeat:
            return
        request.check(tournaments.thing(number))
        request.check_names([*arriving, *leaving])
        running(group, number)
        presence, left = tournaments.presence(group, number), set(map(name_key, leaving))
        members = roster.members(group)
        presence |= {id_: False for id_ in presence if name_key(members[id_].name) in left}
        presence |= dict.fromkeys(roster.enrol(group, arriving), True)
        check_players(sum(presence.values()), PRESENT)
        _clear_entrants(group, number)
        enter(number, presence)


def add_round(group: Group, number: int, sent: Sent) -> None:
    with arranging(group.id, sent) as request:
        if request.is_repeat:
            return
        tournament, _played = _as_shown(request, group, number)
        if running(group, number).has_final:
            raise Refusal(Code.NO_ROUND_LEFT)
        if tournament.rounds + 1 not in ROUNDS:
            raise Refusal(Code.TOO_MANY_ROUNDS, most=ROUNDS[-1])
        tournaments.update(group, number, rounds=tournament.rounds + 1)


def finish(group: Group, number: int, sent: Sent) -> None:
    """Finish the tournament, also before its last round."""
    with arranging(group.id, sent) as request:
        if request.is_repeat or tournaments.load(group, number).ended_at:
            return
        tournament, played = _as_shown(request, group, number)
        if not played:
            raise Refusal(Code.SEATING_CHANGED)
        end(group, tournament, played)


def end(group: Group, tournament: Tournament, played: list[TableGame]) -> None:
    """End the tournament, inside a change. Raises `Refusal` if one of its games has no result."""
    check_all_done(tournament, played)
    _set_running(group, tournament.number, False)


def reopen(group: Group, number: int, sent: Sent) -> None:
    with arranging(group.id, sent) as request:
        if not request.is_repeat and tournaments.load(group, number).ended_at:
            _as_shown(request, group, number)
            _check_none_runs(group)
            _set_running(group, number, True)


def cancel(group: Group, number: int, sent: Sent) -> None:
    """Delete a tournament that has no round yet."""
    with changing(group.id, sent) as change:
        if change.is_repeat:
            return
        change.check(tournaments.thing(number))
        tournament = running(group, number)
        if tournament.drawn:
            raise Refusal(Code.ROUND_STARTED)
        links.end_wall(tournaments.secret(group, number))
        _clear_entrants(group, number)
        run(schema.tournaments.delete().filter_by(group_id=group.id, number=number))
        tables.delete_all(group, number)
        set_running_tournament(group, None)
        about = {"name": tournament.terms.name, "number": number}
        change.note(
            tournaments.thing(number), Change(Kind.TOURNAMENT_CANCELLED, about, False, True)
        )


def enter(number: int, presence: dict[int, bool]) -> None:
    """Insert a tournament's entrants: by player id, whether present. Call it in a transaction."""
    rows = [{"player_id": id_, "tournament": number, "present": it} for id_, it in presence.items()]
    insert_all(entrants, rows)


def set_running_tournament(group: Group, number: int | None) -> None:
    """Store which tournament the group is running, if any. Call it inside a transaction."""
    run(schema.groups.update().filter_by(id=group.id).values(tournament=number))


def _as_shown(request: Request, group: Group, number: int) -> tuple[Tournament, list[TableGame]]:
    """Return the tournament and its games. Raises `Refusal` if the page showed them otherwise."""
    request.check(tournaments.thing(number))
    tournament, played = tournaments.load(group, number), tournaments.table_games(group, number)
    request.check_mark(tournaments.seating_mark(played), Code.SEATING_CHANGED)
    request.check_mark(tournaments.mark(tournament, played), Code.TOURNAMENT_CHANGED)
    return tournament, played


def _insert(group: Group, terms: Terms, names: Sequence[str]) -> None:
    _check_none_runs(group)
    check_players(len(names), PLAYERS)
    last = tournaments.newest(group)
    number = last.number + 1 if last else 1
    tournaments.insert(group, Tournament(number, terms, 0, False, now(), None))
    enter(number, dict.fromkeys(roster.enrol(group, names), True))
    set_running_tournament(group, number)


def _clear_entrants(group: Group, number: int) -> None:
    in_group = entrants.c.player_id.in_(sa.select(schema.players.c.id).filter_by(group_id=group.id))
    run(entrants.delete().where(in_group, entrants.c.tournament == number))


def _check_none_runs(group: Group) -> None:
    if run(sa.select(schema.groups.c.tournament).filter_by(id=group.id)).scalar():
        raise Refusal(Code.TOURNAMENT_RUNNING)


def _set_running(group: Group, number: int, is_running: bool) -> None:
    tournaments.update(group, number, ended_at=None if is_running else now())
    tables.set_all_closed(group, number, not is_running)
    set_running_tournament(group, number if is_running else None)
