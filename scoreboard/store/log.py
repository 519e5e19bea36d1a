"""A game's append-only log, and the state that replaying it gives."""

from dataclasses import dataclass, field, fields
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.store.database import run
from scoreboard.store.schema import actions
from scoreboard.values.errors import Code, Forbidden
from scoreboard.values.games import UNDO
from scoreboard.values.limits import ACTIONS_A_GAME

_FIELDS = [each.name for each in fields(rules.Action)]
ACTION_COLUMNS = [actions.c[name] for name in _FIELDS]

action_from_columns = lru_cache(maxsize=4096)(rules.Action)  # games share a few hundred actions


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """The log up to one action. Entry 0 is the start. Immutable, so threads can share it."""

    state: rules.Game
    number: int = 0
    action: rules.Action | None = None
    phone: str | None = None
    tap: str | None = None
    earlier: "Entry | None" = field(default=None, repr=False)

    def since(self, number: int) -> list["Entry"]:
        """The entries after this number, oldest first."""
        found, entry = [], self
        while entry.earlier and entry.number > number:
            found.append(entry)
            entry = entry.earlier
        return found[::-1]

    def standing(self) -> list["Entry"]:
        """The entries that no undo has cancelled, oldest first."""
        found: list[Entry] = []
        for entry in self.since(0):
            if entry.action == UNDO:
                found.pop()
            else:
                found.append(entry)
        return found

    @property
    def before(self) -> rules.Game:
        return (self.earlier or self).state


def action_row(game_id: int, number: int, action: rules.Action) -> dict[str, Any]:
    row = {name: getattr(action, name) for name in _FIELDS}
    return row | {"type": action.type.value, "game_id": game_id, "number": number}


_BETWEEN = (
    sa.select(actions.c.phone, actions.c.tap, *ACTION_COLUMNS)
    .where(actions.c.game_id == sa.bindparam("game"))
    .where(actions.c.number.between(sa.bindparam("first"), sa.bindparam("last")))
    .order_by(actions.c.number)
)
_APPEND = actions.insert()


def catch_up(log: Entry, game_id: int, length: int) -> Entry:
    """Replay the stored actions that `log` lacks. They were judged when they were entered."""
    if log.number < length:
        for phone, tap, *columns in run(_BETWEEN, game=game_id, first=log.number + 1, last=length):
            action = action_from_columns(*columns)
            log = Entry(rules.replay(log.state, action), log.number + 1, action, phone, tap, log)
    return log


def append(
    log: Entry, game_id: int, action: rules.Action, phone: str | None, tap: str | None
) -> Entry:
    if log.number >= ACTIONS_A_GAME:
        raise Forbidden(Code.TOO_MANY_ACTIONS, most=ACTIONS_A_GAME)
    entry = Entry(rules.play(log.state, action), log.number + 1, action, phone, tap, log)
    run(_APPEND, **action_row(game_id, entry.number, action), phone=phone, tap=tap)
    return entry
