"""Tells a form that is sent again from a new one, and an old page from a current one.

A form includes `fields.once()`, which gives it a random id and says what its page showed. Its view
hands `sent()` to the store, which claims the id like a tap's, and so acts only once. The store also
refuses the form if what it is about has changed since; see `store.db.recording`.

A *submission* is that id with all that the form holds. Going Back and sending another amount in the
same form is therefore no repeat.
"""

import hashlib
import secrets

from flask import request

from scoreboard.model.sent import Sent
from scoreboard.parsing.ids import read_token
from scoreboard.web.core.context import typed, typed_number
from scoreboard.web.core.phone_cookie import phone_token


def form_id() -> str:
    return secrets.token_urlsafe(16)


def submission(*files: bytes) -> str | None:
    """Return a hash of the posted form and these files, which is the same for a repeat.

    Return None for a form without an id, which is then never taken for a repeat.
    """
    if not read_token(typed("form_id")):
        return None
    digest = hashlib.sha256(repr((request.path, sorted(request.form.lists()))).encode())
    for content in files:
        digest.update(content)
    return digest.hexdigest()


def sent() -> Sent:
    """Return what the posted form says of itself, for a change to a group."""
    version = typed_number("version") if typed("version") else None
    return Sent(submission(), phone_token(), version, typed("mark") or None)
