"""Reading an IBAN as people type it, and whether it can get a payment QR code."""

import re
import unicodedata

from stdnum import iban

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import TYPED_LENGTH

_IBAN_LABEL = re.compile(r"^IBAN:?", re.IGNORECASE)
_EEA = re.compile(
    "AT|BE|BG|CY|CZ|DE|DK|EE|ES|FI|FR|GR|HR|HU|IE|IS|IT|LI|LT|LU|LV|MT|NL|NO|PL|PT|RO|SE|SI|SK"
)


def read_iban(typed: str) -> str | None:
    """Return the IBAN without spaces and in capitals, or None if nothing was typed."""
    visible = "".join(each for each in typed[:TYPED_LENGTH] if unicodedata.category(each) != "Cf")
    compact = _IBAN_LABEL.sub("", "".join(visible.split()))
    if len(typed) > TYPED_LENGTH or (compact and not iban.is_valid(compact)):
        raise Refusal(Code.BAD_IBAN)
    return iban.compact(compact) or None


def takes_payment_code(compact: str) -> bool:
    """Whether this IBAN can get a SEPA payment QR code.

    A code without a BIC is valid only inside the European Economic Area.
    """
    return bool(_EEA.match(compact))
