"""A table's two secret links, and replacing them.

A request that makes a scorer's link can lose its reply. So the secret is derived from something
random that only the asking phone has, and that phone can always come back for it.
"""

import hashlib
import re
import secrets
from base64 import urlsafe_b64encode

from scoreboard.store import receipts
from scoreboard.store.database import changing, run
from scoreboard.store.schema import tables
from scoreboard.values.tables import Table

SECRET = re.compile(r"[\w-]{22}", re.ASCII)
_SECRET_BYTES = 16
_REPLACEMENTS_FOLLOWED = 5


def random_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


def derived_secret(seed: str) -> str:
    digest = hashlib.sha256(seed.encode()).digest()
    return urlsafe_b64encode(digest[:_SECRET_BYTES]).decode().rstrip("=")


def successors(secret: str, phone_key: str) -> list[str]:
    """What a scorer's secret becomes if this phone replaces it, and again, and again."""
    found = []
    for _ in range(_REPLACEMENTS_FOLLOWED):
        secret = derived_secret(f"{phone_key} {secret}")
        found.append(secret)
    return found


def replace_scorers(table: Table, phone_key: str, watchers_too: bool) -> str:
    """Returns this phone's new secret. It opens nothing if another phone was first."""
    values = {"secret": successors(table.secret, phone_key)[0]}
    if watchers_too:
        values["watch_secret"] = random_secret()
    with changing(table.id):
        run(tables.update().where(tables.c.secret == table.secret).values(values))
    return values["secret"]


def replace_watchers(table: Table, submission: str | None) -> None:
    with changing(table.id):
        if receipts.claim(table.id, submission):
            run(tables.update().where(tables.c.id == table.id).values(watch_secret=random_secret()))
