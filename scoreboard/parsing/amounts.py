"""Numbers, money and bank accounts as people type them. Money is whole cents everywhere."""

import re
import unicodedata

from stdnum import iban

from scoreboard.language import _, euros
from scoreboard.model.errors import BadInput
from scoreboard.model.limits import TYPED_LENGTH

_EURO_SIGN = re.compile(r"^\s*(€|euro?s?)|(€|euro?s?)\s*$", re.IGNORECASE)
_CENT_SIGN = re.compile(r"(ct|cents?|c)\s*$", re.IGNORECASE)
_AMOUNT = re.compile(r"(\d{0,12})(?:[.,](?:(\d{1,2})|-)?)?", re.ASCII)
# A thousands mark is certain only before the other mark: "1.000" alone could be one euro.
_THOUSANDS = re.compile(r"^(\d{1,3})(?:\.(\d{3})(?=,)|,(\d{3})(?=\.))", re.ASCII)
_IBAN_LABEL = re.compile(r"^IBAN:?", re.IGNORECASE)
_EEA = re.compile(
    "AT|BE|BG|CY|CZ|DE|DK|EE|ES|FI|FR|GR|HR|HU|IE|IS|IT|LI|LT|LU|LV|MT|NL|NO|PL|PT|RO|SE|SI|SK"
)


def read_number(typed: str, allowed: range) -> int:
    digits = typed.strip()
    if not re.fullmatch(r"\d{1,9}", digits) or int(digits) not in allowed:
        raise BadInput(
            _("Type a whole number from %(low)d to %(high)d.", low=allowed[0], high=allowed[-1])
        )
    return int(digits)


def read_euros(typed: str, allowed: range) -> int:
    """Cents from "2,50", "2.50", "€ 2,5" or "2,-"."""
    text = _THOUSANDS.sub(r"\1\2\3", _EURO_SIGN.sub("", typed, count=1).strip())
    amount = _AMOUNT.fullmatch(text)
    if not amount or not any(amount.groups()):
        raise BadInput(_("Type an amount in euros with at most two decimals, such as 2.50."))
    cents = int(amount[1] or 0) * 100 + int((amount[2] or "").ljust(2, "0"))
    if cents not in allowed:
        low, high = euros(allowed[0]), euros(allowed[-1])
        raise BadInput(_("Type an amount from %(low)s to %(high)s.", low=low, high=high))
    return cents


def read_cents(typed: str, allowed: range) -> int:
    """Cents from "5" or "5 ct", and from what can only be euros: "€ 0,05" or "0,05"."""
    if _EURO_SIGN.search(typed) or re.fullmatch(r"\s*0?[.,]\d\d\s*", typed):
        return read_euros(typed, allowed)
    return read_number(_CENT_SIGN.sub("", typed), allowed)


def read_iban(typed: str) -> str | None:
    """The IBAN without spaces and in capitals, or None if nothing was typed."""
    visible = "".join(each for each in typed[:TYPED_LENGTH] if unicodedata.category(each) != "Cf")
    compact = _IBAN_LABEL.sub("", "".join(visible.split()))
    if len(typed) > TYPED_LENGTH or (compact and not iban.is_valid(compact)):
        raise BadInput(_("This is not a valid IBAN. Check it for a typing error."))
    return iban.compact(compact) or None


def takes_payment_code(compact: str) -> bool:
    """A SEPA code without a BIC is valid only inside the European Economic Area."""
    return bool(_EEA.match(compact))


def spaced_iban(compact: str) -> str:
    return iban.format(compact)
