"""The tables that this phone has opened. They are kept in its own signed cookie, nowhere else."""

from flask import session

from scoreboard.store import tables
from scoreboard.web.context import Visit

_MOST = 30  # a cookie holds 4 kB


def remember(visit: Visit) -> None:
    secret = visit.link["secret"]
    others = [each for each in session.get("tables", []) if each != secret]
    session["tables"] = [secret, *others][:_MOST]
    session.permanent = True


def visits() -> list[Visit]:
    """Latest first. A table that was opened by both links is listed by the scorer's."""
    secrets: list[str] = session.get("tables", [])
    found = [Visit(each, each.secret not in secrets) for each in tables.find_all(secrets)]
    return sorted(found, key=lambda visit: secrets.index(visit.link["secret"]))
