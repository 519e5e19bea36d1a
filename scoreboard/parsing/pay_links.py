"""Reading a player's payment link, such as a Tikkie."""

import re

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import LINK_LENGTH, TYPED_LENGTH

# Only a plain name as the host: with "@", a backslash or a letter from another alphabet in it,
# a browser could go somewhere else than where the reader thinks.
_LINK = re.compile(
    r"(?:https://)?(?P<host>(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+)(?P<rest>[/?#][!-~]*)?",
    re.ASCII | re.IGNORECASE,
)
_IN_A_MESSAGE = re.compile(r"(?<!\S)https://\S+", re.IGNORECASE)


def read_pay_link(typed: str) -> str | None:
    """Return the https address in "bunq.me/anna", or in a whole message with one link.

    Returns None if nothing was typed.
    """
    if not typed.strip():
        return None
    found = [each.rstrip(".,;:!?)") for each in _IN_A_MESSAGE.findall(typed[:TYPED_LENGTH])]
    link = _LINK.fullmatch(found[0] if len(found) == 1 else typed[:TYPED_LENGTH].strip())
    if not link:
        raise Refusal(Code.BAD_PAY_LINK)
    address = f"https://{link['host'].lower()}{link['rest'] or ''}"
    if len(address) > LINK_LENGTH or len(typed) > TYPED_LENGTH:
        raise Refusal(Code.PAY_LINK_TOO_LONG, num=LINK_LENGTH)
    return address
