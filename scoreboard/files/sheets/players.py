"""Turning the headings of the players' columns into names."""

import re
from collections.abc import Sequence

from scoreboard.language import _
from scoreboard.model.errors import FileCode, Refusal, at, quoted
from scoreboard.model.limits import SHEET_PLAYERS
from scoreboard.model.names import better_spelling, name_key, near_match
from scoreboard.model.sheets import Answers, Column, Player, Role, Table, column_letters
from scoreboard.parsing.names import new_name

# What accents become in a file of another encoding: "Zo‘", "RenŽ", "ZoÃ«", "Zo?".
_GARBLED = re.compile(r"\w[\x80-\xb3\xb5-\xbf‚ƒ„…†‡ˆ‰‹‘“•˜™›?]|\w[ŠŒŽŸ]|[a-z][À-ÖØ-Þ]|\ufffd")  # noqa: RUF001


def find_players(tables: list[Table], answers: Answers, known: Sequence[str]) -> dict[str, Player]:
    """Return the players of these tables by key. A name that is `known` keeps that spelling."""
    players: dict[str, Player] = {}
    for column in (column for table in tables for column in table.columns_of(Role.PLAYER)):
        written = column.heading if name_key(column.heading) == column.key else column.place
        player = players.setdefault(column.key, Player(column.key, written, column.heading, ""))
        player.as_read = better_spelling(player.as_read, column.heading)
        player.typed = answers.names.get(column.key, player.as_read)
    if len(players) > SHEET_PLAYERS:
        raise Refusal(FileCode.TOO_MANY_COLUMNS, num=SHEET_PLAYERS)
    spellings = {name_key(name): name for name in reversed(known)}
    for table in tables:
        columns = table.columns_of(Role.PLAYER)
        here = {name_key(players[column.key].typed) for column in columns}
        others = [name for key, name in spellings.items() if key not in here]
        taken: list[str] = []
        for column in columns:
            player = players[column.key]
            if not player.name:
                player.near = (
                    None
                    if name_key(player.typed) in spellings
                    else near_match(player.typed, others)
                )
                player.looks_wrong = bool(_GARBLED.search(player.typed))
            typed = player.near if player.near and answers.same.get(player.key) else player.typed
            try:
                name = _name(typed, taken, table, column)
            except Refusal as refusal:
                player.problem, player.name = refusal, column.place
            else:
                player.name = spellings.setdefault(name_key(name), name)
                taken.append(name)
    return players


def _name(typed: str, taken: list[str], table: Table, column: Column) -> str:
    number = (table.header or table.body[0]).number
    with at(*table.where, _("cell %(cell)s", cell=f"{column_letters(column.index)}{number}")):
        if not typed.strip():
            raise Refusal(FileCode.COLUMN_WITHOUT_NAME)
        with at(quoted(typed)):
            return new_name(typed, taken)
