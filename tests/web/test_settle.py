import pytest

from tests.support.scorer import soup, words
from tests.support.tables import backup, game, record, restored

PLAN = [("Bram", "Eva", 75), ("Cor", "Eva", 35), ("Dirk", "Anna", 95)]


@pytest.fixture
def scorer(client):
    """Balances of +95, −75, −35, −95 and +110 cents."""

    def owes(loser, winner, cents):
        moves = [("win", loser), ("win", winner), ("win", winner)]
        actions = [{"type": kind, "player": name} for kind, name in moves]
        return record(winner, [winner, loser], cents_per_point=cents) | {"actions": actions}

    debts = [("Bram", "Anna", 75), ("Cor", "Anna", 20), ("Dirk", "Eva", 95), ("Cor", "Eva", 15)]
    return restored(client, *(owes(*debt) for debt in debts))


def line_form(scorer, payer):
    return scorer.page("/settle").select_one(f"[data-from={payer}] form")


def pay(scorer, payer, payee, amount):
    form = scorer.page("/settle").select_one("#payments details form")
    ids = {words(option): option["value"] for option in form.select("option")}
    return lambda: scorer.submit(form, payer=ids[payer], payee=ids[payee], amount=amount)


def payments(scorer):
    return [
        (each["from"], each["to"], each["cents"])
        for each in scorer.get("/backup.json").json["payments"]
    ]


def test_the_plan_is_the_true_minimum_and_reads_as_text(scorer):
    assert scorer.transfers() == PLAN
    assert "Bram → Eva: €0.75\nCor → Eva: €0.35" in scorer.page("/settle").pre.text


def test_a_line_is_paid_once_and_leaves_the_others_in_their_place(scorer):
    one_phone, other_phone = line_form(scorer, "Cor"), line_form(scorer, "Cor")
    for form in (one_phone, one_phone, other_phone):
        scorer.submit(form)
    assert payments(scorer) == [PLAN[1]]
    assert scorer.transfers() == [PLAN[0], PLAN[2]]
    assert words(scorer.page("/settle").select(".transfer")[1]) == "Cor to Eva €0.35 ✓ Paid"


def test_two_phones_pay_different_lines_of_the_same_page(scorer):
    for form in [line_form(scorer, payer) for payer, _, _ in PLAN]:
        scorer.submit(form)
    assert payments(scorer) == PLAN
    assert "Everyone is square" in words(scorer.page("/settle"))


def test_lines_stay_put_where_several_plans_are_equally_short(client):
    names = list("ABCDEF")
    games = [
        game(winner=w, players=[w, loser])
        for w, loser in ("AD", "AE", "BE", "BF", "CF", "CD", "AD")
    ]
    scorer = restored(client, backup(games, players=names))
    plan = scorer.transfers()
    while plan:
        scorer.submit(scorer.page("/settle").select("[data-from] form")[-1])
        plan.pop()
        assert scorer.transfers() == plan


def test_a_line_of_an_outdated_plan_is_not_recorded(scorer):
    form = line_form(scorer, "Dirk")
    scorer.post("/games/3/void")
    scorer.submit(form)
    assert "The plan has changed" in words(scorer.page("/settle"))
    assert payments(scorer) == []


def test_a_payment_is_taken_back_once(scorer):
    scorer.submit(line_form(scorer, "Bram"))
    back = scorer.page("/settle").select_one("#payments li form")
    scorer.submit(back)
    assert scorer.transfers() == PLAN
    scorer.submit(line_form(scorer, "Cor"))
    scorer.submit(back)
    assert payments(scorer) == [PLAN[1]]


def test_any_amount_can_be_entered_and_a_form_counts_once(scorer):
    send = pay(scorer, "Bram", "Eva", "0,05")
    assert [send().status_code, send().status_code] == [303, 303]
    assert scorer.transfers() == [("Bram", "Eva", 70), *PLAN[1:]]


@pytest.mark.parametrize(
    ("payee", "amount", "message"),
    [("Bram", "1", "two different"), ("Eva", "0", "from €0.01"), ("Eva", "1.000", "two decimals")],
)
def test_a_bad_payment_keeps_what_was_typed(scorer, payee, amount, message):
    page = soup(pay(scorer, "Bram", payee, amount)())
    assert message in words(page.select_one("details[open] .error"))
    assert page.select_one("#amount")["value"] == amount
    assert [words(each) for each in page.select("[selected]")] == ["Bram", payee]
    assert payments(scorer) == []


def test_a_balance_opens_into_its_games_and_payments(scorer):
    pay(scorer, "Cor", "Eva", "0,10")()
    assert [words(each) for each in scorer.page(scorer.player_paths()["Cor"]).select(".lines li")][
        :4
    ] == [
        "Won and lost in games −€0.35",
        "Paid to others +€0.10",
        "Received from others €0.00",
        "Still to pay −€0.25",
    ]
    text = words(scorer.page(scorer.player_paths()["Cor"]))
    assert all(each in text for each in ("€0.20 to Anna", "€0.15 to Eva", "Cor to Eva"))


def test_only_a_valid_iban_is_kept_and_then_offers_a_code(scorer):
    eva = scorer.player_paths()["Eva"]
    assert scorer.post(eva, name="Eva", iban="NL92 ABNA 0417 1643 00").status_code == 422
    assert not scorer.page("/settle").select("img")
    scorer.post(eva, name="Eva", iban="nl91 abna 0417 1643 00")
    offered = [bool(line.select("img")) for line in scorer.page("/settle").select("[data-from]")]
    assert offered == [True, True, False]
