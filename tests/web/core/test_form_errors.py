"""Every fault in a form is shown at once, each beside its own field."""

import pytest

from tests.support.scorer import setup_form, soup


def blamed(reply):
    assert reply.status_code == 422
    return {field["name"] for field in soup(reply).select("[aria-invalid=true]")}


@pytest.mark.parametrize(
    ("name", "iban", "faults"),
    [("bram", "NL00", {"name", "iban"}), ("Ann", "NL00", {"iban"}), ("", "", {"name"})],
)
def test_a_player(scorer, name, iban, faults):
    assert blamed(scorer.post(scorer.player_paths()["Anna"], name=name, iban=iban)) == faults


@pytest.mark.parametrize(
    ("payer", "payee", "amount", "faults"),
    [
        ("1", "1", "much", {"payee", "amount"}),
        ("1", "1", "1", {"payee"}),
        ("", "2", "1", {"payer"}),
    ],
)
def test_a_payment(scorer, payer, payee, amount, faults):
    assert blamed(scorer.post("/settle", payer=payer, payee=payee, amount=amount)) == faults


def test_a_set_up(client):
    reply = client.post("/", data=setup_form(["Anna", "anna"], limit="1", pot_cents="x"))
    assert blamed(reply) == {"player", "toepapp-limit-other", "pot_cents"}
