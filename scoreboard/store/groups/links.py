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
from scoreboard.store.db import notices, receipts
from scoreboard.store.db.changes import OPEN_TABLES, changing
from scoreboard.store.db.schema import groups
from scoreboard.store.db.transactions import run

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


def replace_scorers(group: Group, phone_key: str, watchers_too: bool) -> str:
    """Replace the scorer's link, and return the new secret.

    That secret opens nothing if another phone replaced the link first.
    """
    secret = successors(group.secret, phone_key)[0]
    with changing(group.id):
        replaced = groups.update().where(groups.c.secret == group.secret).values(secret=secret)
        if run(replaced).rowcount:
            end(group, watching=False)
            if watchers_too:
                _new_watch_secret(group)
    return secret


def replace_watchers(group: Group, submission: str | None) -> None:
    """Replace the watching link, once for each submission."""
    with changing(group.id):
        if receipts.claim(group.id, submission):
            _new_watch_secret(group)


def end(group: Group, watching: bool) -> None:
    """Tell the phones that wait at this link that it is gone. Call it inside a transaction."""
    secret = group.watch_secret if watching else group.secret
    for table in run(OPEN_TABLES, group=group.id).all():
        notices.announce(link_path(secret, watching, table.number), GONE)
    if watching:
        notices.announce(wall_path(secret), GONE)
        notices.announce(ranking_path(secret), GONE)


def _new_watch_secret(group: Group) -> None:
    run(groups.update().where(groups.c.id == group.id).values(watch_secret=random_secret()))
    end(group, watching=True)
