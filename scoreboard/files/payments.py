"""Reading and writing a backup's payments, and its plan for settling up."""

from dataclasses import replace
from typing import Any

from pydantic import Field

from scoreboard.files.games import if_set
from scoreboard.files.json_shapes import Shape, Time, item
from scoreboard.files.record import find_player
from scoreboard.model import limits
from scoreboard.model.errors import at
from scoreboard.model.groups import Payment, check_parties


class TransferShape(Shape, frozen=True):
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    cents: int = Field(ge=1, le=limits.PAYMENT_CENTS)


class PaymentShape(TransferShape, frozen=True):
    paid_at: Time
    written_off: bool = False
    rest: bool = False


def read_payments(found: list[PaymentShape], names: list[str], marks_rests: bool) -> list[Payment]:
    """Read the payments, and put them in the order of their times.

    A rest follows its payment, within the same second. Unless the format `marks_rests`, every
    write-off that does so is one.
    """
    read = []
    for index, each in enumerate(found):
        with at(item("payments", index)):
            flags = each.written_off, each.rest or not marks_rests
            read.append(Payment(*read_transfer(each, names), each.paid_at, None, *flags))
    read.sort(key=lambda payment: payment.paid_at)
    return [
        replace(each, is_rest=each.is_rest and bool(earlier and earlier.can_have_as_rest(each)))
        for earlier, each in zip([None, *read], read, strict=False)
    ]


def read_transfer(found: TransferShape, names: list[str]) -> tuple[str, str, int]:
    payer, payee = (names[find_player(name, names)] for name in (found.payer, found.payee))
    check_parties(payer, payee)
    return payer, payee, found.cents


def transfer_document(payer: str, payee: str, cents: int) -> dict[str, Any]:
    return {"from": payer, "to": payee, "cents": cents}


def payment_document(paid: Payment) -> dict[str, Any]:
    flags = if_set(written_off=paid.written_off, rest=paid.is_rest)
    return transfer_document(paid.payer, paid.payee, paid.cents) | {"paid_at": paid.paid_at} | flags
