"""The page for settling up: the plan of who pays whom, and recording or taking back payments."""

from collections import Counter
from datetime import timedelta

from flask import Blueprint, Response, abort, flash, render_template, request
from flask.typing import ResponseReturnValue
from segno.helpers import make_epc_qr

from scoreboard.language import _, euros, in_euros
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.groups import check_parties
from scoreboard.model.limits import PAYMENT_CENTS
from scoreboard.model.times import now
from scoreboard.parsing.amounts import read_euros
from scoreboard.parsing.bank_accounts import takes_payment_code
from scoreboard.parsing.ids import read_choice
from scoreboard.settlement import Transfer
from scoreboard.store.books import payments, plans
from scoreboard.store.books.payments import Amounts
from scoreboard.store.games import history
from scoreboard.store.groups import roster
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import group, page_number, typed, visit
from scoreboard.web.core.forms import Form, telling
from scoreboard.web.core.replies import qr_image, see
from scoreboard.web.core.submissions import sent
from scoreboard.wording.errors import explain

blueprint = Blueprint("settle", __name__, url_prefix=f"{GROUP}/settle")

PAYMENTS_A_PAGE = 20
# A paid line keeps its place for a while, so that the others stay where they were.
_STAYS_TICKED = timedelta(minutes=10)
_AMOUNTS = range(1, PAYMENT_CENTS + 1)


@blueprint.get("")
def show() -> ResponseReturnValue:
    plan = plans.current(group())
    page = _page(Form({}), plan=plan)
    plans.keep(group(), plan)
    return page


@blueprint.post("/lines/<id:payer>/<id:payee>/<int:cents>")
def pay_line(payer: int, payee: int, cents: int) -> ResponseReturnValue:
    """Record a line of the plan as paid."""
    with telling():
        payments.pay_line(group(), Transfer(payer, payee, cents), Amounts(cents), sent())
    return see(".show", _anchor=f"line-{payer}-{payee}")


@blueprint.post("/lines/<id:payer>/<id:payee>/<int:cents>/part")
def pay_part(payer: int, payee: int, cents: int) -> ResponseReturnValue:
    """Record another amount for a line of the plan.

    With `rest=off` the rest is written off. The amount may then be empty, for the whole line.
    """
    form, field = Form(request.form), f"part-{payer}-{payee}"
    line, write_off = Transfer(payer, payee, cents), typed("rest") == "off"
    paid = form.read(field, lambda amount: _read_part(amount, write_off))
    if paid is None:
        return _page(form)
    confirmed = typed("confirmed") == str(paid)
    amounts = Amounts(paid, cents - paid if write_off else 0)
    try:
        payments.pay_line(group(), line, amounts, sent(), confirmed)
    except Refusal as refusal:
        form.blame(field, refusal)
        if refusal.code is Code.LARGE_PAYMENT:
            return _page(form, to_confirm=paid)
        if any(it[:2] == line[:2] for it in plans.current(group()).transfers):
            return _page(form)  # the two still have a line, under which the amount is kept
        flash(explain(refusal))
    return see(".show", _anchor=f"line-{payer}-{payee}")


def _read_part(typed: str, write_off: bool) -> int:
    if write_off:
        return read_euros(typed.strip() or "0", range(_AMOUNTS.stop))
    return read_euros(typed, _AMOUNTS)


@blueprint.post("")
def pay() -> ResponseReturnValue:
    """Record a payment that is typed in, whatever the plan says."""
    form = Form(request.form)
    payer, payee = form.read("payer", read_choice), form.read("payee", read_choice)
    cents = form.read("amount", lambda amount: read_euros(amount, _AMOUNTS))
    if not form.errors.keys() & {"payer", "payee"}:
        with form.blaming("payee"):
            check_parties(payer, payee)
    if payer is None or payee is None or cents is None or form.errors:
        return _page(form)
    confirmed = typed("confirmed") == str(cents)
    try:
        payments.pay(group(), Transfer(payer, payee, cents), sent(), confirmed)
    except Refusal as refusal:
        form.blame("amount", refusal)
        return _page(form, to_confirm=cents if refusal.code is Code.LARGE_PAYMENT else None)
    flash(_("Recorded: %(amount)s.", amount=euros(cents)))
    return see(".show", _anchor="payments")


@blueprint.post("/payments/<id:payment_id>/back")
def take_back(payment_id: int) -> ResponseReturnValue:
    if paid := payments.take_back(group(), payment_id, sent()):
        who = _("%(payer)s to %(payee)s", payer=paid.payer, payee=paid.payee)
        flash(_("Taken back: %(who)s, %(amount)s.", who=who, amount=euros(paid.cents)))
    else:
        flash(_("That payment has been taken back."))
    return see(".show", page=request.args.get("page", type=int), _anchor="payments")


@blueprint.get("/<id:payee>/<int:cents>.svg")
def payment_code(payee: int, cents: int) -> Response:
    """Return the SEPA QR code that pays this amount to this player's IBAN."""
    member = roster.member(group(), payee)
    if not (member.iban and takes_payment_code(member.iban)) or cents not in _AMOUNTS:
        abort(404)
    amount = in_euros(cents)
    return qr_image(make_epc_qr(member.name, member.iban, amount, "Toepen", encoding="utf-8"))


def _page(
    form: Form, to_confirm: int | None = None, plan: plans.Plan | None = None
) -> ResponseReturnValue:
    page, plan = page_number(), plan or plans.current(group())
    listed = payments.listed(group(), skip=(page - 1) * PAYMENTS_A_PAGE, most=PAYMENTS_A_PAGE + 1)
    html = render_template(
        "books/settle.html",
        form=form,
        to_confirm=to_confirm,
        members=plan.members,
        options=[(each.id, each.name) for each in plan.members.values()],
        transfers=plan.transfers,
        lines=_lines(plan.transfers, payments.settled(group(), now() - _STAYS_TICKED, now())),
        reopened=history.reopened(group()),
        as_text=_as_text(plan),
        payments=listed[:PAYMENTS_A_PAGE],
        page=page,
        more=len(listed) > PAYMENTS_A_PAGE,
    )
    return html, form.status


def _lines(due: list[Transfer], latest: list[payments.Settled]) -> list[tuple[Transfer, str]]:
    """Return a line for each pair that is due or was just squared, with its label.

    The label is "Paid" or "Written off", and empty while anything is still due.
    """
    squared: Counter[tuple[int, int]] = Counter()
    paid = set()
    for each in latest:
        squared[each.payer, each.payee] += each.amounts.squared
        if each.amounts.paid:
            paid.add((each.payer, each.payee))
    lines = {
        pair: (Transfer(*pair, cents), _("Paid") if pair in paid else _("Written off"))
        for pair, cents in squared.items()
    }
    lines |= {line[:2]: (line, "") for line in due}
    return sorted(lines.values())


def _as_text(plan: plans.Plan) -> str:
    """Return the plan as text for the group's chat."""
    lines = [f"{_('Settle up')} · {visit().title}"]
    for payer, payee, cents in plan.transfers:
        to = plan.members[payee]
        line = f"{plan.members[payer].name} → {to.name}: {euros(cents)}"
        lines.append(" ".join(filter(None, (line, to.iban and f"({to.iban})", to.pay_link))))
    return "\n".join(lines)
