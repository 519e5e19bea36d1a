"""What every change passes: refusing a form whose page is out of date, and writing the logbook.

A *thing* is what a line is about, such as "game 12". Only lines that are newer than a page are
looked up by it, so it may hold ids.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.logbook import RENAMES, Change, Kind, Line, new_names
from scoreboard.model.names import name_key
from scoreboard.model.sent import Sent
from scoreboard.model.times import now
from scoreboard.store.db import logbook, schema
from scoreboard.store.db.schema import groups, players
from scoreboard.store.db.transactions import run

_MOST_TOLD = 3  # of the changes that an old page has missed
_BALANCES = sa.select(*players.c["id", "name", "balance_cents"]).order_by(players.c.id)


class Request:
    """A form that is being dealt with, under the group's write lock."""

    def __init__(self, group_id: int, sent: Sent, is_repeat: bool = False) -> None:
        self.group_id, self.sent = group_id, sent
        self.is_repeat = is_repeat  # the same form was dealt with before, so nothing may be done

    def check(self, thing: str | None, *kinds: Kind) -> None:
        """Raise `Refusal` if this thing changed after the page was made, in one of these ways.

        Without `kinds` every way counts, and without `thing` everything in the group.
        """
        if missed := self._missed(thing, kinds):
            raise self._out_of_date(missed)

    def check_mark(self, mark: str, otherwise: Code) -> None:
        """Raise `Refusal` with this code if the page showed another mark; see `Sent`."""
        if not self.sent.showed(mark):
            raise Refusal(otherwise)

    def check_names(self, typed: Iterable[str]) -> None:
        """Raise `Refusal` if one of these names was a player's on the page, and no longer is.

        It would bring in a new player.
        """
        if {*map(name_key, typed)} & {*map(name_key, self._renamed())}:
            raise self._out_of_date(self._missed(None, RENAMES))

    def _renamed(self) -> dict[str, str]:
        """Return what the players are called now whose names have changed since the page."""
        return new_names(self._missed(None, RENAMES))

    def _out_of_date(self, missed: list[Change]) -> Refusal:
        """Return the refusal. It has the new names too, since the form may be sent again."""
        told = missed[-_MOST_TOLD:]
        return Refusal(Code.CHANGED_MEANWHILE, changes=told, renamed=self._renamed())

    def _missed(self, thing: str | None, kinds: Sequence[Kind]) -> list[Change]:
        shown = self.sent.version
        return [] if shown is None else logbook.since(self.group_id, shown, thing, kinds)


class Recorder(Request):
    """A request that changes the past, the money or the people, and so has to say what it did."""

    def __init__(self, group_id: int, sent: Sent, is_repeat: bool = False) -> None:
        super().__init__(group_id, sent, is_repeat)
        self.noted: list[tuple[Change, dict[str, Any]]] = []  # each with its further columns

    def note(
        self, thing: str, change: Change, game_id: int | None = None, way_back: Any = None
    ) -> None:
        """Put a change in the logbook, unless the value has stayed the same.

        `way_back` is what an undo needs beyond the value before, as JSON.
        """
        self.noted.append((change, {"thing": thing, "game_id": game_id, "way_back": way_back}))


@contextmanager
def recording(group_id: int, sent: Sent, is_repeat: bool = False) -> Iterator[Recorder]:
    """Yield a recorder, and after the block write its lines. Use it under the write lock.

    The first line gets what the block did to the balances. A block that notes nothing is a fault
    in the program, and is rolled back.
    """
    recorder, before = Recorder(group_id, sent, is_repeat), _balances(group_id)
    yield recorder
    if is_repeat:
        return
    if not recorder.noted:
        raise RuntimeError("This change noted nothing for the logbook.")
    if sent.undoes:
        _mark_as_undone(sent.undoes)
    moved = _moved(before, _balances(group_id))
    for change, columns in recorder.noted:
        if change.before != change.after:
            _write(group_id, sent, change, moved, columns)
            moved = {}


def _write(
    group_id: int, sent: Sent, change: Change, moved: dict[str, int], columns: dict[str, Any]
) -> None:
    number = logbook.phone_number(group_id, sent.phone) if sent.phone else None
    line = Line(now(), number, change, moved, is_undo=sent.undoes is not None, undone_at=None)
    version = run(sa.select(groups.c.version).filter_by(id=group_id)).scalar_one()
    row = logbook.row(group_id, line) | columns
    run(schema.logbook.insert(), **row, phone=sent.phone, version=version)


def _mark_as_undone(line_id: int) -> None:
    """Mark a line as undone, and drop its way back. Raise `Refusal` if another phone was first."""
    standing = schema.logbook.update().filter_by(id=line_id, undone_at=None)
    if not run(standing.values(undone_at=now(), way_back=None)).rowcount:
        raise Refusal(Code.UNDONE_ALREADY)


def _balances(group_id: int) -> dict[int, tuple[str, int]]:
    rows = run(_BALANCES.filter_by(group_id=group_id))
    return {id_: (name, cents) for id_, name, cents in rows}


def _moved(before: dict[int, tuple[str, int]], after: dict[int, tuple[str, int]]) -> dict[str, int]:
    """Return by how much each balance rose, by name. Players may have come and gone."""
    moved = {}
    for id_, (name, _cents) in (before | after).items():
        if cents := after.get(id_, (name, 0))[1] - before.get(id_, (name, 0))[1]:
            moved[name] = cents
    return moved
