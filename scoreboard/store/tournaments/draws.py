"""Seating a tournament's rounds: drawing, swapping, the final, and taking a round back.

A draw or a swap makes new games. Each change comes with the mark of the seating that its page
showed, so two organisers who ask the same thing get it once. A tap names the id of the
game that it saw, so one that waited never lands on other players.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import Setup
from scoreboard.model.groups import Group
from scoreboard.model.sent import Sent
from scoreboard.model.tables import (
    Table,
    TableNumber,
)
from scoreboard.model.times import now
from scoreboard.model.tournaments import PRESENT, Tournament, check_players
from scoreboard.store.db import receipts, schema
from scoreboard.store.db.changes import arranging
from scoreboard.store.db.recording import Request
from scoreboard.store.db.transactions import NotFound, release, run
from scoreboard.store.games import games, seating, tables
from scoreboard.store.groups import roster
from scoreboard.store.tournaments import leavers, organiser, tournaments
from scoreboard.store.tournaments.leavers import Answers
from scoreboard.store.tournaments.tournaments import TableGame, last_round
from scoreboard.tournament import draw

Round = list[list[int]]  # player ids, by table


class _Draw(NamedTuple):
    """All that a draw depends on."""

    players: list[int]
    size: int
    rounds: int
    earlier: list[Round]
    planned: list[Round]
    gone_home: list[int]

    def plan(self) -> list[Round]:
        """Return the seating of all the rounds that are left: the kept plan, if it still fits.

        They are drawn together, or the last would be stuck with the pairs that the first leave.
        """
        seated = [player for table in self.planned[0] for player in table] if self.planned else []
        if len(self.planned) == self.rounds and sorted(seated) == self.players:
            return self.planned
        return draw(self.players, self.size, self.rounds, earlier=self.earlier)


def next_round(group: Group, number: int, sent: Sent, again: bool, answers: Answers) -> None:
    """Draw and seat the next round, or with `again` redraw one that has not started.

    It is refused until `answers` says of everyone who left their table whether they play on.

    The draw is worked out before the write lock is taken, and checked under it: the largest takes
    up to a second, in which no table could tap.
    """
    if receipts.is_claimed(group.id, sent.submission):
        return
    tournament, played = as_shown(Request(group.id, sent), group, number)
    asked = _draw(group, tournament, played, again, answers)
    release()
    plan = asked.plan()
    with arranging(group.id, sent) as request:
        if request.is_repeat:
            return
        tournament, played = as_shown(request, group, number)
        wanted = _draw(group, tournament, played, again, answers)
        first, *later = plan if wanted == asked else wanted.plan()
        if again:
            _unseat(group, last_round(tournament, played))
        leavers.sign_out(number, wanted.gone_home)
        drawn = len(wanted.earlier) + 1
        _seat(group, tournament, drawn, dict(enumerate(first, 1)))
        tournaments.update(group, number, drawn=drawn, plan=later)


def final(group: Group, number: int, finalists: Sequence[int], sent: Sent) -> None:
    """Seat these finalists at one table, for a final that replaces the rounds that are left."""
    with arranging(group.id, sent) as request:
        if request.is_repeat:
            return
        tournament, played = as_shown(request, group, number)
        if tournament.has_final:
            raise Refusal(Code.NO_ROUND_LEFT)
        organiser.check_all_done(tournament, played)
        seated = [each for each in tournaments.present(group, number) if each in finalists]
        check_players(len(seated), rules.PLAYERS)
        _seat(group, tournament, tournament.drawn + 1, {1: sorted(seated, key=finalists.index)})
        tournaments.update(group, number, drawn=tournament.drawn + 1, has_final=True)


def take_back(group: Group, number: int, sent: Sent) -> None:
    """Take back the last round that was drawn. Raises `Refusal` if it has started."""
    with arranging(group.id, sent) as request:
        if request.is_repeat:
            return
        tournament, played = as_shown(request, group, number)
        _unseat(group, last_round(tournament, played))
        drawn = max(tournament.drawn - 1, 0)
        tournaments.update(group, number, drawn=drawn, has_final=False, plan=None)


def swap(group: Group, number: int, one: int, other: int, sent: Sent) -> None:
    """Swap two players whose tables have not started. One of them may be without a seat."""
    with arranging(group.id, sent) as request:
        if request.is_repeat:
            return
        tournament, played = as_shown(request, group, number)
        if not {one, other} <= tournaments.presence(group, number).keys():
            raise NotFound
        both = [it for it in last_round(tournament, played) if {one, other} & set(it.players)]
        if not both or one == other or {one, other} <= set(both[0].players):
            raise Refusal(Code.SAME_TABLE)
        _unseat(group, both)
        instead = {one: other, other: one}
        seats = {it.label: [instead.get(each, each) for each in it.players] for it in both}
        _seat(group, tournament, tournament.drawn, seats)
        tournaments.update(group, number, plan=None)


def as_shown(request: Request, group: Group, number: int) -> tuple[Tournament, list[TableGame]]:
    """Return the running tournament and its games. Raises `Refusal` if the seating has changed."""
    request.check(tournaments.thing(number))
    tournament, played = organiser.running(group, number), tournaments.table_games(group, number)
    request.check_mark(tournaments.seating_mark(played), Code.SEATING_CHANGED)
    return tournament, played


def _draw(
    group: Group, tournament: Tournament, played: list[TableGame], again: bool, answers: Answers
) -> _Draw:
    standing = [each for each in played if not (again and each.round == tournament.drawn)]
    organiser.check_all_done(tournament, standing)
    by_round = groupby(standing, lambda each: each.round)
    earlier = [[each.players for each in table_games] for _number, table_games in by_round]
    left = tournament.terms.rounds - len(earlier)
    if tournament.has_final or left < 1:
        raise Refusal(Code.NO_ROUND_LEFT)
    gone = leavers.gone_home(leavers.of_last_round(group, tournament, standing), answers)
    present = [each for each in tournaments.present(group, tournament.number) if each not in gone]
    check_players(len(present), PRESENT)
    planned = [] if again else tournaments.plan(group, tournament.number)
    return _Draw(present, tournament.terms.table_size, left, earlier, planned, gone)


def _seat(group: Group, tournament: Tournament, number: int, seats: dict[int, list[int]]) -> None:
    """Make the games of round `number`. `seats` has the player ids by table label."""
    members = roster.members(group)
    names = [members[each].name for table in seats.values() for each in table]
    seating.call_away(group, names, now())
    known = tables.secrets(group, tournament.number)
    for label, seated in seats.items():
        table = Table(group, TableNumber.in_tournament(tournament.number, label))
        if table.number not in known:
            tables.insert(table)
        setup = Setup(tournament.terms.settings, tuple(members[each].name for each in seated))
        games.seat(games.insert(table, number, setup, now()), seated)


def _unseat(group: Group, table_games: list[TableGame]) -> None:
    """Delete these games. Raises `Refusal` if one of them has started."""
    for table_game in table_games:
        if not games.load(Table(group, table_game.table), table_game.round).untouched:
            raise Refusal(Code.ROUND_STARTED)
        run(schema.games.delete().filter_by(id=table_game.game_id))
