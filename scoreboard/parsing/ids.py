"""Reading the ids that our own pages put in a form: of a tap, a phone, a form or an option."""

import re

from scoreboard.model.errors import Code, Refusal

WHOLE_NUMBERS = range(10**9)  # the numbers that fit a database column
_TOKEN = re.compile(r"[\w-]{1,64}", re.ASCII)


def read_token(text: str | None) -> str | None:
    """Return the random id of a tap, a phone or a form, or None if none was sent."""
    if text and not _TOKEN.fullmatch(text):
        raise Refusal(Code.NOT_UNDERSTOOD)
    return text or None


def read_choice(typed: str) -> int:
    """Read the id of the option that was chosen from a list."""
    if not re.fullmatch(r"\s*[0-9]{1,9}\s*", typed):
        raise Refusal(Code.NOTHING_CHOSEN)
    return int(typed)
