"""Results from paper: games with final scores in place of a log, at table number `ON_PAPER`."""

from dataclasses import asdict, dataclass
from datetime import date
from typing import Any

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.model.backups import BackupPaper
from scoreboard.model.games import PaperResult, Status, outcome_of
from scoreboard.model.groups import Group
from scoreboard.model.logbook import Kind
from scoreboard.model.sent import Sent
from scoreboard.model.tables import ON_PAPER, GameKey, Table
from scoreboard.model.times import during, evening_of
from scoreboard.rules.paper import Final, Places
from scoreboard.store.books import results, totals
from scoreboard.store.db import schema
from scoreboard.store.db.changes import changing
from scoreboard.store.db.recording import Recorder
from scoreboard.store.db.schema import seats
from scoreboard.store.db.transactions import run
from scoreboard.store.games import games, noting
from scoreboard.store.groups import roster
from scoreboard.wording.looks import Look, of_game


@dataclass(frozen=True, slots=True)
class StoredPaper:
    """A stored result from paper. It has what a game's page reads of a `StoredGame`."""

    number: int
    result: PaperResult
    looks: tuple[Look, ...]
    evening: date
    voided: bool
    note: str
    stopped = False  # one that was stopped early counts as it stood
    entered_places = None
    mark = ""  # it changes only with a line in the logbook

    @property
    def state(self) -> rules.Game:
        return self.result.state

    @property
    def names(self) -> tuple[str, ...]:
        return self.result.names

    @property
    def places(self) -> Places | None:
        return rules.places(self.state)

    @property
    def status(self) -> Status:
        return Status.of(True, self.stopped, self.voided)

    def as_json(self) -> dict[str, Any]:
        """Return all that its form can change, as the logbook holds it."""
        return self.result.as_json() | {"evening": str(self.evening), "note": self.note}


def load(group: Group, number: int) -> StoredPaper:
    row = games.row(Table(group, ON_PAPER), number)
    names = tuple(run(games.NAMES, game=row.id).scalars())
    looks = of_game(roster.names(group), names)
    return StoredPaper(number, result_from(row, names), looks, row.evening, row.voided, row.note)


def result_from(row: sa.Row[*tuple[Any, ...]], names: tuple[str, ...]) -> PaperResult:
    finals = tuple(Final(**each) for each in row.finals)
    return PaperResult(rules.Settings(**row.settings), names, finals)


def add(group: Group, result: PaperResult, evening: date, note: str, sent: Sent) -> int:
    """Store a result from paper, and return its number.

    A repeat of the same form stores nothing, and returns the number of the newest result.
    """
    with changing(group.id, sent) as change:
        number = games.last_number(Table(group, ON_PAPER))
        if change.is_repeat:
            return number
        change.check_names(result.names)
        entry = BackupPaper(result, during(evening, group.zone), note=note)
        game_id = insert(group, number + 1, entry, roster.find_or_add(group, result.names))
        totals.refresh(group.id, evening)
        _note(change, game_id, None, load(group, number + 1))
    return number + 1


def insert(group: Group, number: int, entry: BackupPaper, player_ids: list[int]) -> int:
    """Insert a result's rows, and return its id. Call it inside a transaction."""
    game_id: int = run(
        schema.games.insert().returning(schema.games.c.id),
        group_id=group.id,
        table_number=ON_PAPER,
        number=number,
        dealer=0,
        started_at=entry.played_at,
        ended_at=entry.played_at,
        evening=evening_of(entry.played_at, group.zone),
        voided=entry.voided,
        note=entry.note,
        **_columns(entry.result),
    ).scalar_one()
    games.seat(game_id, player_ids)
    results.rewrite(game_id, outcome_of(entry.result.state))
    return game_id


def edit(
    group: Group, number: int, result: PaperResult, evening: date, note: str, sent: Sent
) -> None:
    with changing(group.id, sent) as change:
        if change.is_repeat:
            return
        game, was = games.row(Table(group, ON_PAPER), number), load(group, number)
        change.check(noting.thing(game.id), Kind.PAPER)
        change.check_names(result.names)
        changed = schema.games.update().where(schema.games.c.id == game.id)
        run(changed.values(note=note, **_columns(result)))
        unseated = seats.delete().where(seats.c.game_id == game.id).returning(seats.c.player_id)
        before = run(unseated).scalars().all()
        games.seat(game.id, roster.find_or_add(group, result.names))
        results.rewrite(game.id, outcome_of(result.state))
        games.move(group, game, evening)
        roster.forget_if_without_trace(before)
        _note(change, game.id, was, load(group, number))


def _note(change: Recorder, game_id: int, before: StoredPaper | None, after: StoredPaper) -> None:
    key = GameKey(ON_PAPER, after.number)
    noting.note(change, game_id, key, Kind.PAPER, before and before.as_json(), after.as_json())


def _columns(result: PaperResult) -> dict[str, Any]:
    finals = [each._asdict() for each in result.finals]
    return {"settings": asdict(result.settings), "finals": finals}
