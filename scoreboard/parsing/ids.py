"""The ids that our own pages put in a form: of a tap, a phone, a form or an option."""

import re

from scoreboard.language import _
from scoreboard.model.errors import BadInput

WHOLE_NUMBERS = range(10**9)  # that fit a column
_TOKEN = re.compile(r"[\w-]{1,64}", re.ASCII)


def not_understood() -> BadInput:
    """For a request that none of our pages can have made."""
    return BadInput(_("The server did not understand this request."))


def read_token(text: str | None) -> str | None:
    """The random id of a tap, a phone or a form, if one was sent."""
    if text and not _TOKEN.fullmatch(text):
        raise not_understood()
    return text or None


def read_choice(typed: str) -> int:
    """The id behind an option of a list."""
    if not re.fullmatch(r"\s*[0-9]{1,9}\s*", typed):
        raise BadInput(_("Choose one of these."))
    return int(typed)
