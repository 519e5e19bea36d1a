"""Settling up in words: the plan and a player's part of it as messages, and a link's age."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from scoreboard.language import _, euros, ngettext
from scoreboard.model import pay_links
from scoreboard.model.groups import Member
from scoreboard.model.times import now
from scoreboard.settlement import Transfer
from scoreboard.wording.money import host_of, spaced_iban

_SERVICES = {
    "tikkie.me": "Tikkie",
    "bunq.me": "bunq",
    "paypal.me": "PayPal",
    "paypal.com": "PayPal",
}


class LinkAge(NamedTuple):
    words: str
    is_old: bool


def way_of_settling(treasurer: str | None) -> str:
    return _("Through %(name)s", name=treasurer) if treasurer else _("Fewest transfers")


def service(link: str) -> str | None:
    """Return the name of the service that a payment link belongs to, if it is a known one."""
    return _SERVICES.get(host_of(link).lower().removeprefix("www."))


def pay_with(link: str) -> str:
    """Return the words on a payment link's button. An unknown site shows, so that none can hide."""
    if name := service(link):
        return _("Pay with %(service)s", service=name)
    return _("Pay at %(host)s", host=host_of(link))


def for_the_chat(title: str, plan: Sequence[Transfer], members: Mapping[int, Member]) -> str:
    """Return the whole plan as text, a line for each transfer."""
    lines = [f"{_('Settle up')} · {title}"]
    for payer, payee, cents in plan:
        to = members[payee]
        link = to.pay_link and pay_links.with_amount(to.pay_link, cents)
        line = f"{members[payer].name} → {to.name}: {euros(cents)}"
        lines.append(" ".join(filter(None, (line, to.iban and f"({to.iban})", link))))
    return "\n".join(lines)


def for_one_payer(title: str, own: Sequence[Transfer], members: Mapping[int, Member]) -> str:
    """Return the message that tells one player all that they have to pay, and how."""
    parts = [
        _("%(name)s, to settle up for %(group)s:", name=members[own[0].payer].name, group=title)
    ]
    for _payer, payee, cents in own:
        to = members[payee]
        lines = [
            _("%(amount)s to %(name)s", amount=euros(cents), name=to.name),
            to.pay_link and pay_links.with_amount(to.pay_link, cents),
            to.iban and f"IBAN {spaced_iban(to.iban)}",
        ]
        parts.append("\n".join(filter(None, lines)))
    return "\n\n".join(parts)


def link_age(link: str, stored_at: datetime | None) -> LinkAge | None:
    """Return how old a link is that may expire, and None for one that does not."""
    if not pay_links.may_expire(link):
        return None
    warning = _("It may have expired: a Tikkie lasts two weeks.")
    if not stored_at:
        words = _("The age of this link is not known.")
        return LinkAge(f"{words} {warning}", is_old=True)
    age = now() - stored_at
    if age.days < 1:
        return LinkAge(_("This link is less than a day old."), is_old=False)
    words = ngettext("This link is %(num)d day old.", "This link is %(num)d days old.", age.days)
    is_old = age >= pay_links.GETS_OLD
    return LinkAge(f"{words} {warning}" if is_old else words, is_old)
