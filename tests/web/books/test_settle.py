import random
from unittest.mock import Mock

import pytest
from sqlalchemy.exc import OperationalError

from scoreboard import settlement
from scoreboard.store.books import plans
from tests.support.effort import cases
from tests.support.groups import PAYMENT, backup, game, record, restored
from tests.support.scorer import Scorer, soup, words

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


def headings(scorer):
    """Of the plan's lines, without what folds out of them."""
    page = scorer.page("/settle")
    for folds in page.select(".folds"):
        folds.decompose()
    return [words(each) for each in page.select(".transfer")]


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
    assert headings(scorer)[1] == "Cor to Eva €0.35 ✓ Paid"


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
        scorer.submit(scorer.page("/settle").select("[data-from] > form")[-1])
        plan.pop()
        assert scorer.transfers() == plan


def test_a_line_of_an_outdated_plan_is_not_recorded(scorer):
    form = line_form(scorer, "Dirk")
    scorer.post("/games/3/void")
    scorer.submit(form)
    assert "The amounts have changed" in words(scorer.page("/settle"))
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
    assert [words(each) for each in page.select("#other [selected]")] == ["Bram", payee]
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


@pytest.mark.parametrize(
    ("iban", "has_code"),
    [
        ("NO9386011117947", True),
        ("LI21088100002324013AA", True),
        ("CH9300762011623852957", False),
        ("GB82WEST12345698765432", False),
        ("TR330006100519786457841326", False),
    ],
)
def test_outside_the_eea_the_iban_stands_without_a_code(scorer, iban, has_code):
    anna = scorer.player_paths()["Anna"]
    scorer.post(anna, iban=iban)
    line = scorer.page("/settle").select_one("[data-to=Anna]")
    assert (bool(line.img), iban in line.text.replace(" ", "")) == (has_code, True)
    code = scorer.get(f"/settle/{anna.removeprefix('/players/')}/95.svg")
    assert code.status_code == (200 if has_code else 404)


def test_a_line_that_is_partly_paid_is_only_due(scorer):
    def first_line():
        lines = headings(scorer)
        assert len(lines) == len(PLAN)
        return lines[0]

    pay(scorer, "Bram", "Eva", "0,05")()
    assert first_line() == "Bram to Eva €0.70 Paid"
    scorer.submit(line_form(scorer, "Bram"))
    assert first_line() == "Bram to Eva €0.75 ✓ Paid"


def test_taking_a_payment_back_says_which(scorer):
    scorer.submit(line_form(scorer, "Bram"))
    scorer.submit(scorer.page("/settle").select_one("#payments li form"))
    assert words(scorer.page("/settle").select_one(".toast")) == "Taken back: Bram to Eva, €0.75."


def test_a_forgotten_comma_is_asked_about_and_rounding_up_is_not(scorer):
    assert pay(scorer, "Cor", "Eva", "1")().status_code == 303
    form = soup(pay(scorer, "Bram", "Eva", "75")()).select_one("#other[open] form")
    assert words(form.select_one(".error")) == "Bram owes €0.75. Is €75.00 really right?"
    typed = {each["name"]: each.select_one("[selected]")["value"] for each in form.select("select")}
    typed["confirmed"] = form.select_one("button[name=confirmed]")["value"]
    assert scorer.submit(form, **typed, amount="750").status_code == 422
    assert [scorer.submit(form, **typed).status_code for _ in range(2)] == [303, 303]
    assert payments(scorer) == [("Cor", "Eva", 100), ("Bram", "Eva", 7500)]


@pytest.mark.parametrize("seed", range(cases(8)))
def test_a_restored_group_proposes_what_its_original_does(client, seed):
    chance, names = random.Random(seed), list("ABCDEFG")
    pairs = [chance.sample(names, 2) for _ in range(25)]
    scorer = restored(client, backup([game(winner=p[0], players=p) for p in pairs], players=names))
    while plan := scorer.transfers():
        assert restored(client, scorer.get("/backup.json").data).transfers() == plan
        paid = chance.randrange(len(plan))
        scorer.submit(scorer.page("/settle").select("[data-from] > form")[paid])
        assert scorer.transfers() == plan[:paid] + plan[paid + 1 :]


def test_the_plan_is_searched_for_only_after_something_else_moved_a_balance(scorer, monkeypatch):
    search = Mock(wraps=settlement.fewest_transfers)
    monkeypatch.setattr(settlement, "fewest_transfers", search)

    def searches():
        search.reset_mock()
        scorer.transfers(), scorer.transfers()
        return search.call_count

    assert searches() == 1
    scorer.submit(line_form(scorer, "Bram"))
    assert (search.call_count, searches()) == (1, 0)
    pay(scorer, "Cor", "Anna", "0,05")()
    assert (searches(), searches()) == (1, 0)


def test_the_settle_page_opens_when_its_plan_cannot_be_stored(scorer, monkeypatch):
    def full_disk():
        raise OperationalError("UPDATE", None, OSError("database or disk is full"))

    monkeypatch.setattr(plans, "transaction", full_disk)
    assert scorer.transfers() == PLAN


def take_back(scorer, index):
    scorer.submit(scorer.page("/settle").select("#payments li form")[index])


def part(scorer, payer, amount):
    form = scorer.page("/settle").select_one(f"[data-from={payer}] [action$=part]")
    scorer.submit(form, rest="off", **{form.select_one("[type=text]")["name"]: amount})


@pytest.mark.parametrize("later", [{}, {"days": 9}], ids=["in the same second", "nine days later"])
def test_a_write_off_of_its_own_stays_when_the_payment_before_it_goes(client, clock, later):
    scorer = Scorer.start(client, ["Anna", "Bram"], cents_per_point=30).finish("A")
    scorer.submit(line_form(scorer, "Bram"))
    clock.run(**later)
    scorer.paper({"Bram": 3, "Anna": 10}, cents_per_point=10)
    part(scorer, "Anna", "")
    for each in (scorer, restored(client, scorer.get("/backup.json").data)):
        take_back(each, 1)
        assert each.transfers() == [("Bram", "Anna", 300)]


@pytest.mark.parametrize("amount", ["0,50", "1"])
def test_a_payment_takes_the_write_off_of_its_rest_along(client, scorer, amount):
    part(scorer, "Bram", amount)
    for each in (restored(client, scorer.get("/backup.json").data), scorer):
        take_back(each, 1)
        assert (each.transfers(), payments(each)) == (PLAN, [])


@pytest.mark.parametrize(("seconds", "left"), [("00", 0), ("01", 1)])
def test_an_older_backup_links_a_write_off_only_within_the_second(client, seconds, left):
    change = {"from": "Anna", "to": "Bram", "cents": 2, "written_off": True}
    paid = [PAYMENT, change | {"paid_at": f"2026-03-06T23:30:{seconds}Z"}]
    scorer = restored(client, backup([game()], paid, format=3))
    take_back(scorer, 1)
    assert len(payments(scorer)) == left
