"""A game's append-only log, and the state that replaying it gives.

An action is judged once, when it is accepted, and replayed without judging. Undo is one more entry.
An action *stands* until an undo cancels it, and a state's `moves` counts those that stand. Actions
name seats, so a rename changes no history.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import UNDO
from scoreboard.model.limits import ACTIONS_A_GAME
from scoreboard.store.db.schema import actions
from scoreboard.store.db.transactions import run, run_each

ACTION_FIELDS = [each.name for each in fields(rules.Action)]
_MARK_LENGTH = 4
ACTION_COLUMNS = [actions.c[name] for name in ACTION_FIELDS]


class Origin(NamedTuple):
    """Where an entry came from: the phone, the tap and its time, and the edit that it is part of.

    An edit, the change of an earlier round, is many entries: undos back to the round, and all that
    is played again. So the log stays append-only, and a game record needs no new kind of action.

    Those entries carry the number of the first of them as `edit`, by which Undo finds them all.
    Those that take the edit back carry minus that number. A game record leaves `edit` out.
    """

    phone: str | None = None
    tap: str | None = None
    at_ms: int | None = None
    edit: int | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """One action, with the state after it and a link to the entry before: the log up to there.

    Entry 0 is the start of the game. Entries are immutable, so threads can share them.
    """

    state: rules.Game
    number: int = 0
    action: rules.Action | None = None
    origin: Origin = field(default_factory=Origin)
    edits: Mapping[int, int] = field(default_factory=dict)  # each standing edit: the moves after it
    tied: frozenset[int] = frozenset()  # standing moves that came in one tap with the one before
    earlier: "Entry | None" = field(default=None, repr=False)

    def followed_by(self, action: rules.Action, origin: Origin) -> "Entry":
        """Return the next entry, for this action. The action is not judged here."""
        state, edits = rules.replay(self.state, action), self.edits
        if origin.edit:
            edits = {edit: moves for edit, moves in edits.items() if edit != abs(origin.edit)}
            edits |= {origin.edit: state.moves} if origin.edit > 0 else {}
        elif action == UNDO and self.edit_to_undo:  # a choice between two versions goes past it
            edits = {}
        tied = self.tied
        if action == UNDO:
            tied -= {self.state.moves}
        elif _are_one_tap(self.origin, origin):
            tied |= {state.moves}
        return Entry(state, self.number + 1, action, origin, edits, tied, self)

    def since(self, number: int) -> list["Entry"]:
        """Return the entries after this number, oldest first."""
        found, entry = [], self
        while entry.earlier and entry.number > number:
            found.append(entry)
            entry = entry.earlier
        return found[::-1]

    def standing(self) -> list["Entry"]:
        """Return the entries that no undo has cancelled, oldest first."""
        return still_standing(self.since(0))

    @property
    def mark(self) -> str:
        """The start of the id of this entry's tap, which tells it from another with its number.

        The number is not enough: a rematch can be made anew, and a whole database put back.
        """
        return (self.origin.tap or "")[:_MARK_LENGTH]

    @property
    def before(self) -> rules.Game:
        """The state before this entry's action."""
        return (self.earlier or self).state

    @property
    def goes_on(self) -> bool:
        """Whether this entry came in one tap with the entry before it."""
        return self.earlier is not None and _are_one_tap(self.earlier.origin, self.origin)

    @property
    def moves_to_undo(self) -> int:
        """The number of actions that the last standing tap entered. They are undone together."""
        return next(size for size in count(1) if self.state.moves - size + 1 not in self.tied)

    @property
    def edit_to_undo(self) -> int | None:
        """The number of the last edit, if nothing that was entered after it still stands."""
        last = max(self.edits, default=None)
        return last if last and self.edits[last] == self.state.moves else None


def still_standing(entries: Iterable[Entry]) -> list[Entry]:
    """Return those of these entries that no undo among them has cancelled."""
    found: list[Entry] = []
    for entry in entries:
        if entry.action == UNDO:
            del found[-1:]
        else:
            found.append(entry)
    return found


def _are_one_tap(first: Origin, second: Origin) -> bool:
    return second.tap is not None and second.tap == first.tap and not second.edit


@lru_cache(maxsize=4096)  # games share a few hundred actions
def action_from_columns(*columns: Any) -> rules.Action:
    """Return the action that the values of `ACTION_COLUMNS` hold."""
    values = dict(zip(ACTION_FIELDS, columns, strict=True))
    return rules.Action(**values | {"rules": values["rules"] and json.loads(values["rules"])})


def action_row(game_id: int, number: int, action: rules.Action) -> dict[str, Any]:
    row = {name: getattr(action, name) for name in ACTION_FIELDS}
    changes = json.dumps(action.changes) if action.rules else None
    return row | {"type": action.type.value, "rules": changes, "game_id": game_id, "number": number}


_BETWEEN = (
    sa.select(*(actions.c[name] for name in Origin._fields), *ACTION_COLUMNS)
    .where(actions.c.game_id == sa.bindparam("game"))
    .where(actions.c.number.between(sa.bindparam("first"), sa.bindparam("last")))
    .order_by(actions.c.number)
)
_APPEND = actions.insert()


def catch_up(log: Entry, game_id: int, length: int) -> Entry:
    """Replay the stored actions that `log` lacks. They were judged when they were entered."""
    if log.number < length:
        rows = run(_BETWEEN, game=game_id, first=log.number + 1, last=length)
        for phone, tap, at_ms, edit, *columns in rows:
            log = log.followed_by(action_from_columns(*columns), Origin(phone, tap, at_ms, edit))
    return log


def append(log: Entry, game_id: int, judged: Sequence[rules.Action], origin: Origin) -> Entry:
    """Store actions that were already judged at the end of the log, and return the last entry."""
    if log.number + len(judged) > ACTIONS_A_GAME:
        raise Refusal(Code.TOO_MANY_ACTIONS, most=ACTIONS_A_GAME)
    rows = []
    for action in judged:
        log = log.followed_by(action, origin)
        rows.append(action_row(game_id, log.number, action) | origin._asdict())
    run_each(_APPEND, rows)
    return log


def copy(game_id: int, to_id: int, first: int, last: int) -> None:
    """Copy the entries from `first` to `last` into a game that has the entries before them."""
    columns = [column for column in actions.c if column.name != "game_id"]
    entries = sa.select(sa.literal(to_id), *columns).filter_by(game_id=game_id)
    run(
        actions.insert().from_select(
            ["game_id", *columns], entries.where(actions.c.number.between(first, last))
        )
    )
