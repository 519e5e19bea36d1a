"""A tournament's rows: its terms, who has entered, who sat where, and the ranking."""

from dataclasses import asdict, dataclass
from datetime import timedelta
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from scoreboard import rules, tournament
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.groups import Group
from scoreboard.model.sent import mark_of
from scoreboard.model.tables import (
    Table,
    TableNumber,
)
from scoreboard.model.times import now
from scoreboard.model.tournaments import Terms, Tournament
from scoreboard.store.books.results import OF_SEAT
from scoreboard.store.db.schema import (
    LATEST_TOURNAMENT,
    entrants,
    games,
    of_tournament,
    players,
    results,
    seats,
    tournaments,
)
from scoreboard.store.db.transactions import NotFound, run
from scoreboard.store.groups import links, roster

# Without the plan, which is every table of every round: too much to read for a tap.
_NUMBERED = sa.select(*(each for each in tournaments.c if each.name != "plan")).filter_by(
    group_id=sa.bindparam("group"), number=sa.bindparam("number")
)


@dataclass(frozen=True, slots=True)
class TableGame:
    """The game at one table in one round, read from its result rows."""

    game_id: int
    round: int
    table: TableNumber
    players: list[int]  # by seat
    places: dict[int, int]  # by player id; empty unless the game counts
    done: bool  # finished, voided, or stopped when its round was closed

    @property
    def label(self) -> int:
        return self.table.label


def load(group: Group, number: int) -> Tournament:
    return _from_row(_row(group, number))


def with_secret(group: Group, number: int) -> tuple[Tournament, str]:
    """Return what `load` and `secret` do, from one reading."""
    row = _row(group, number)
    return _from_row(row), row.secret


def listed(group: Group, most: int | None = None) -> list[Tournament]:
    """Return the group's tournaments, newest first."""
    query = sa.select(tournaments).filter_by(group_id=group.id).limit(most)
    return [_from_row(row) for row in run(query.order_by(tournaments.c.number.desc()))]


def newest(group: Group) -> Tournament | None:
    """Return the tournament that was started last."""
    return next(iter(listed(group, most=1)), None)


def latest(group: Group) -> Tournament | None:
    """Return the tournament that is running, or else the one that ended last.

    That need not be the newest, because an older one may have been reopened.
    """
    row = run(LATEST_TOURNAMENT, group=group.id).first()
    return _from_row(row) if row else None


def secret(group: Group, number: int) -> str:
    """Return the secret of the tournament's public link."""
    return str(_row(group, number).secret)


def plan(group: Group, number: int) -> list[list[list[int]]]:
    """Return the rounds that were drawn ahead: player ids by round and table."""
    query = sa.select(tournaments.c.plan).filter_by(group_id=group.id, number=number)
    return run(query).scalar() or []


def presence(group: Group, number: int) -> dict[int, bool]:
    """Return whether each entrant is present, by player id. Whoever is archived has left."""
    query = sa.select(entrants.c.player_id, entrants.c.present & ~players.c.archived).join(players)
    here = (players.c.group_id == group.id) & (entrants.c.tournament == number)
    return dict(run(query.where(here).order_by(players.c.id)).all())


def present(group: Group, number: int) -> list[int]:
    return [player_id for player_id, is_here in presence(group, number).items() if is_here]


def table_games(group: Group, number: int) -> list[TableGame]:
    """Return the tournament's games, by round and then by table."""
    game = games.c["id", "number", "table_number", "voided"]
    done = games.c.finished | games.c.voided | games.c.stopped
    rows = run(
        sa.select(*game, done, seats.c.player_id, results.c.place)
        .select_from(games.join(seats).outerjoin(results, OF_SEAT))
        .where(games.c.group_id == group.id, of_tournament(games.c.table_number, number))
        .order_by(games.c.number, games.c.table_number, seats.c.seat)
    )
    found = []
    for (id_, round_, table, voided, is_done), seated in groupby(rows, lambda row: row[:5]):
        places = {row.player_id: row.place for row in seated}
        counted = {player: place for player, place in places.items() if place and not voided}
        found.append(TableGame(id_, round_, table, list(places), counted, bool(is_done)))
    return found


def last_round(of: Tournament, played: list[TableGame]) -> list[TableGame]:
    return [each for each in played if each.round == of.drawn]


def seated(played: list[TableGame]) -> set[int]:
    return {player for each in played for player in each.players}


def waiting(played: list[TableGame]) -> list[tuple[int, int]]:
    """Return the round and the label of each table that has no result."""
    return [(each.round, each.label) for each in played if not each.done]


def seating_mark(played: list[TableGame]) -> str:
    """Return a mark that changes with every draw and swap; see `Sent`."""
    return mark_of(max((table_game.game_id for table_game in played), default=0))


def mark(of: Tournament, played: list[TableGame]) -> str:
    """Return the seating's mark, followed by the number of rounds and when the tournament ended."""
    return mark_of(seating_mark(played), of.rounds, of.ended_at and of.ended_at.timestamp())


def thing(number: int) -> str:
    """Return what the logbook calls this tournament, and the next if this one is cancelled."""
    return f"tournament {number}"


def ranking(
    group: Group, of: Tournament, played: list[TableGame] | None = None
) -> list[tournament.Row[int]]:
    """Return the ranking, with player ids. Someone who left before playing is not in it."""
    played = table_games(group, of.number) if played is None else played
    ordinary = [each.places for each in played if not of.is_final(each.round)]
    final = next((each.places for each in played if of.is_final(each.round)), None)
    here, terms = present(group, of.number), of.terms
    return tournament.ranking(
        ordinary, terms.points, players=here, final=final, table_size=terms.full_table
    )


def ranking_by_name(group: Group, of: Tournament) -> list[tournament.Row[str]]:
    members = roster.members(group)
    return [
        tournament.Row(members[it.player].name, it.rank, it.points, it.wins, it.games)
        for it in ranking(group, of)
    ]


def insert(group: Group, new: Tournament) -> None:
    row = asdict(new)
    row |= row.pop("terms") | {"secret": links.random_secret()}
    run(tournaments.insert(), group_id=group.id, **row)


def update(group: Group, number: int, **values: object) -> None:
    run(tournaments.update().filter_by(group_id=group.id, number=number).values(values))


def _row(group: Group, number: int) -> sa.Row[*tuple[Any, ...]]:
    if row := run(_NUMBERED, group=group.id, number=number).first():
        return row
    raise NotFound


def _from_row(row: sa.Row[*tuple[Any, ...]]) -> Tournament:
    settings = rules.Settings(**row.settings)
    terms = Terms(
        row.name, settings, row.table_size, row.rounds, tuple(row.points), row.fair_points
    )
    return Tournament(row.number, terms, row.drawn, row.has_final, row.started_at, row.ended_at)


def check_open_to_guests(table: Table, number: int) -> None:
    """Raise `Refusal` if only the organiser may still change this table's game `number`.

    A guest is a phone that has only the table's own link.
    """
    tournament = _row(table.group, table.tournament)
    if tournament.ended_at or number < tournament.drawn:
        raise Refusal(Code.TOURNAMENT_OVER if tournament.ended_at else Code.ROUND_OVER)


def check_made_in_time(table: Table, waited: timedelta) -> None:
    """Raise `Refusal` for a guest's tap that was made after this table's tournament had ended."""
    ended_at = load(table.group, table.tournament).ended_at
    if ended_at and now() - waited >= ended_at:
        raise Refusal(Code.TOURNAMENT_OVER)
