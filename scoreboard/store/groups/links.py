"""A group's two secret links of 128 bits, the scorer's and the watching one, and replacing them.

A request that makes a scorer's link can lose its reply. So the secret is a hash of something random
that only the asking phone has: that phone can work it out again, and nobody else can.
"""

import hashlib
import re
import secrets
from base64 import urlsafe_b64encode

from scoreboard.live import GONE
from scoreboard.model.groups import Group
from scoreboard.model.links import link_path, ranking_path, wall_path
from scoreboard.model.logbook import Change, Kind
from scoreboard.model.sent import Sent
from scoreboard.store.db import notices
from scoreboard.store.db.changes import OPEN_TABLES, changing
from scoreboard.store.db.recording import Recorder
from scoreboard.store.db.schema import groups
from scoreboard.store.db.transactions import NotFound, run

SECRET = re.compile(r"[\w-]{22}", re.ASCII)
_SECRET_BYTES = 16
_REPLACEMENTS_FOLLOWED = 5


def random_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


def derived_secret(seed: str) -> str:
    digest = hashlib.sha256(seed.encode()).digest()
    return urlsafe_b64encode(digest[:_SECRET_BYTES]).decode().rstrip("=")


def first_secret(submission: str | None) -> str:
    """Return a new group's scorer's secret. The same submission gives the same secret."""
    return derived_secret(submission) if submission else random_secret()


def successors(secret: str, phone_key: str) -> list[str]:
    """Return the secrets that a scorer's secret becomes if this phone replaces it repeatedly."""
    found = []
    for _ in range(_REPLACEMENTS_FOLLOWED):
        secret = derived_secret(f"{phone_key} {secret}")
        found.append(secret)
    return found


def replace_scorers(group: Group, phone_key: str, watchers_too: bool, sent: Sent) -> str:
    """Replace the scorer's link, and return the new secret.

    Raises `NotFound` if another phone replaced the link first.
    """
    secret = successors(group.secret, phone_key)[0]
    with changing(group.id, sent) as change:
        if change.is_repeat:
            return secret
        replaced = groups.update().where(groups.c.secret == group.secret).values(secret=secret)
        if not run(replaced).rowcount:
            raise NotFound
        _ended(group, change, watching=False)
        if watchers_too:
            _new_watch_secret(group, change)
    return secret


def replace_watchers(group: Group, sent: Sent) -> None:
    with changing(group.id, sent) as change:
        if not change.is_repeat:
            change.check(_thing(watching=True))
            _new_watch_secret(group, change)


def end(group: Group, watching: bool) -> None:
    """Tell the phones that wait at this link that it is gone. Call it inside a transaction."""
    secret = group.watch_secret if watching else group.secret
    for table in run(OPEN_TABLES, group=group.id).all():
        notices.announce(link_path(secret, watching, table.number), GONE)
    if watching:
        end_wall(secret)


def end_wall(secret: str) -> None:
    """Tell the screens that show the wall under this link that it is gone."""
    notices.announce(wall_path(secret), GONE)
    notices.announce(ranking_path(secret), GONE)


def _new_watch_secret(group: Group, change: Recorder) -> None:
    run(groups.update().where(groups.c.id == group.id).values(watch_secret=random_secret()))
    _ended(group, change, watching=True)


def _ended(group: Group, change: Recorder, watching: bool) -> None:
    end(group, watching)
    change.note(_thing(watching), Change(Kind.LINK_REPLACED, {"watching": watching}, False, True))


def _thing(watching: bool) -> str:
    return "watching link" if watching else "scorer's link"
