"""The URL paths of a group's links. Each path is also a topic of `live.Live`."""

import re

from scoreboard.model.tables import FIRST_TABLE, TableNumber


def at_table(secret: str, table: TableNumber) -> str:
    """Return the part of a link that names a table: "secret" for the first, then "secret.2"."""
    return secret if table == FIRST_TABLE else f"{secret}.{table}"


def split_table(text: str) -> tuple[str, TableNumber]:
    """Split what `at_table` made into the secret and the table's number.

    Each table has only one spelling, since a phone that waits under another would miss changes.
    """
    found = re.fullmatch(r"(.*)\.([2-9]|[1-9][0-9]{1,8})", text)
    return (found[1], TableNumber(found[2])) if found else (text, FIRST_TABLE)


def link_path(secret: str, watching: bool, table: TableNumber = FIRST_TABLE) -> str:
    return f"/{'w' if watching else 't'}/{at_table(secret, table)}"


def wall_path(watch_secret: str) -> str:
    return f"/w/{watch_secret}/wall"


def ranking_path(watch_secret: str) -> str:
    return f"/w/{watch_secret}/ranking"
