"""The groups that this phone has opened. They are kept in its own signed cookie, nowhere else."""

from flask import session

from scoreboard.model.groups import Group
from scoreboard.model.links import split_table
from scoreboard.model.tables import (
    FIRST_TABLE,
    TableNumber,
)
from scoreboard.parsing.ids import read_token
from scoreboard.store.games.tables import closed_by_number
from scoreboard.store.groups import groups, links
from scoreboard.web.core.context import Visit, typed

_MOST = 30  # a cookie holds 4 kB
_OPENED = "tables"  # the name under which phones have them


def remember(visit: Visit) -> None:
    """With the table at which this phone sat last, unless that is a tournament's."""
    if visit.is_guest:
        return
    secret = visit.at(FIRST_TABLE).secret
    others = [each for each in session.get(_OPENED, []) if split_table(each)[0] != secret]
    session[_OPENED] = [secret if visit.table.tournament else visit.secret, *others][:_MOST]
    session.permanent = True


def visits() -> list[Visit]:
    """Latest first. A group that was opened by both links is listed by the scorer's."""
    opened = map(split_table, session.get(_OPENED, []))
    tables = {each: table for secret, table in opened for each in (secret, *_successors(secret))}
    secrets = list(tables)
    found = [Visit(each, each.secret not in secrets) for each in groups.find_all(secrets)]
    found.sort(key=lambda visit: secrets.index(visit.secret))
    return [_if_there(visit, tables[visit.secret]) for visit in found]


def _if_there(visit: Visit, table: TableNumber) -> Visit:
    """A number can be mistyped, and a database put back."""
    is_there = table == FIRST_TABLE or table in closed_by_number(visit.group)
    return visit.at(table) if is_there else visit


def remember_versions(ids: list[int]) -> None:
    """As those of this phone, so that their page can call them that."""
    if ids:
        session["versions"] = [*dict.fromkeys([*ids, *session.get("versions", [])])][:_MOST]


def is_own_version(version_id: int) -> bool:
    return version_id in session.get("versions", [])


def phone_key() -> str:
    """What the links that this phone makes are derived from.

    The page that asks puts it in both the cookie and the form, so either leads to the new link.
    """
    key = session["key"] = _known_key() or links.random_secret()
    session.permanent = True
    return key


def moved_group(dead_secret: str) -> Group | None:
    """The group that had this scorer's link, if it was this phone that replaced it."""
    return next(iter(groups.find_all(_successors(dead_secret))), None)


def _known_key() -> str | None:
    return read_token(typed("phone_key")) or session.get("key")


def _successors(secret: str) -> list[str]:
    key = _known_key()
    return links.successors(secret, key) if key and links.SECRET.fullmatch(secret) else []
