"""Players who left a game on their table's phone. The organiser says if they play on."""

from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.groups import Group
from scoreboard.model.tables import Table
from scoreboard.model.tournaments import Tournament
from scoreboard.rules import ActionType
from scoreboard.store.db.schema import actions, entrants
from scoreboard.store.db.transactions import run
from scoreboard.store.games import games
from scoreboard.store.tournaments import tournaments
from scoreboard.store.tournaments.tournaments import TableGame

Answers = Mapping[int, bool]  # by player id: whether they play on


class Leaver(NamedTuple):
    player: int
    label: int  # of the table that they left


def of_last_round(group: Group, tournament: Tournament, played: list[TableGame]) -> list[Leaver]:
    """Return who left their table in the last round, and would still be drawn."""
    last = {each.game_id: each for each in tournaments.last_round(tournament, played)}
    leaving = actions.c.game_id.in_(last) & (actions.c.type == ActionType.LEAVE.value)
    found = []
    for game_id in sorted(set(run(sa.select(actions.c.game_id).where(leaving)).scalars())):
        at = last[game_id]
        stayed = games.load(Table(group, at.table), at.round).state.order
        found += [
            Leaver(id_, at.label) for seat, id_ in enumerate(at.players) if seat not in stayed
        ]
    present = tournaments.present(group, tournament.number) if found else []
    return [each for each in found if each.player in present]


def gone_home(leavers: list[Leaver], answers: Answers) -> list[int]:
    """Return those who do not play on. Raises `Refusal` if there is no answer for one of them."""
    if any(each.player not in answers for each in leavers):
        raise Refusal(Code.WHO_PLAYS_ON)
    return [each.player for each in leavers if not answers[each.player]]


def sign_out(number: int, player_ids: list[int]) -> None:
    """Store that these players have left the tournament. Call it inside a change."""
    theirs = (entrants.c.tournament == number) & entrants.c.player_id.in_(player_ids)
    run(entrants.update().where(theirs).values(present=False))
