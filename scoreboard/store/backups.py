"""A whole group out of the database, as a backup."""

from collections import defaultdict
from typing import Any

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.store import old_scores, paper, payments, roster
from scoreboard.store.database import run
from scoreboard.store.log import ACTION_COLUMNS, action_from_columns
from scoreboard.store.schema import actions, games, newcomers, seats
from scoreboard.values.games import ON_PAPER, Record, Setup
from scoreboard.values.groups import Backup, BackupGame, BackupPaper, BackupPlayer, Group


def export(group: Group) -> Backup:
    """Without the outcomes, which follow from the records. Take a snapshot first."""
    here = games.c.group_id == group.id
    rows = run(sa.select(games).where(here).order_by(games.c.number)).all()
    played: defaultdict[int, list[rules.Action]] = defaultdict(list)
    logs = sa.select(actions.c.game_id, *ACTION_COLUMNS).join(games).where(here)
    for game_id, *columns in run(logs.order_by(games.c.number, actions.c.number)):
        played[game_id].append(action_from_columns(*columns))
    seating = sa.select(seats.c.game_id, seats.c.player_id).join(games).where(here)
    seated = run(seating.order_by(seats.c.seat)).all()
    joins = run(sa.select(newcomers).join(games).where(here)).all()
    paid = payments.listed(group)[::-1]
    members = roster.members(group)
    names: defaultdict[int, list[str]] = defaultdict(list)
    for game_id, player_id in seated:
        names[game_id].append(members[player_id].name)
    joined: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for join in joins:
        joined[join.game_id][join.number - 1] = members[join.player_id].name
        del names[join.game_id][join.seat :]  # which leaves those who started

    def saved(row: sa.Row[*tuple[Any, ...]]) -> BackupGame:
        setup = Setup(rules.Settings(**row.settings), tuple(names[row.id]), row.dealer)
        record = Record(setup, tuple(played[row.id]), joined[row.id])
        times = row.started_at, row.ended_at
        return BackupGame(record, None, *times, row.stopped, row.voided, note=row.note)

    def from_paper(row: sa.Row[*tuple[Any, ...]]) -> BackupPaper:
        result = paper.result_from(row, tuple(names[row.id]))
        return BackupPaper(result, row.ended_at, row.voided, row.note)

    return Backup(
        group.name,
        group.zone,
        group.created_at,
        [BackupPlayer(it.name, it.iban, it.archived, it.pay_link) for it in members.values()],
        [saved(row) for row in rows if row.table_number != ON_PAPER],
        paid,
        [from_paper(row) for row in rows if row.table_number == ON_PAPER],
        old_scores.listed(group),
    )
