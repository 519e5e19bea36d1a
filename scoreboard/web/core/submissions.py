"""Telling a form that is sent again from a new one, without a script or a cookie.

Every page gives its forms a random id. That id with all that the form holds is one submission:
Back, and another amount in the same form, is no repeat.
"""

import hashlib
import secrets

from flask import request

from scoreboard.parsing.ids import read_token
from scoreboard.web.core.context import typed


def form_id() -> str:
    return secrets.token_urlsafe(16)


def submission(*files: bytes) -> str | None:
    """None for a request without an id, which is then never taken for a repeat."""
    if not read_token(typed("form_id")):
        return None
    digest = hashlib.sha256(repr((request.path, sorted(request.form.lists()))).encode())
    for content in files:
        digest.update(content)
    return digest.hexdigest()
