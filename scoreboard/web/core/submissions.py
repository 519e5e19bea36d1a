"""Tells a form that is sent again from a new one, without a script or a cookie.

A form that would have an effect twice includes `fields.once()`, which gives it a random id. Its
view hands `submission()` to the store, which claims that like a tap's id, and so acts only once.

A *submission* is that id with all that the form holds. Going Back and sending another amount in the
same form is therefore no repeat.
"""

import hashlib
import secrets

from flask import request

from scoreboard.parsing.ids import read_token
from scoreboard.web.core.context import typed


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
