"""New games share a pot, stored ones keep their money, and a pot that is not paid is named."""

import pytest

from tests.support.scorer import Scorer, words

LEVEL = "knock A, pass C, pass B, knock B, pass C, pass A"  # 1, 1 and 2
UNPAID = "The pot is not paid: the lead is shared"


def is_shared(scorer):
    return scorer.get("/record.json").json["rules"]["pot_shared"]


def test_only_a_new_game_with_a_pot_gets_the_setting(client, scorer):
    assert (is_shared(Scorer.start(client, pot_cents="1")), is_shared(scorer)) == (True, False)


def test_a_pot_that_is_not_paid_is_named_and_the_next_game_shares_it(client):
    scorer = Scorer.start(client, pot_cents="1", pot_shared="off").play(LEVEL)
    assert scorer.shown(".money").startswith("If it stops now, no pot:")
    assert UNPAID in scorer.shown("#debts")
    assert UNPAID in scorer.play("finish").shown(".hero")
    assert scorer.transfers() == [("Cor", "Anna", 45), ("Cor", "Bram", 45)]
    for path in ("/new", "/paper", "/tables/new", "/tournaments/new"):
        assert scorer.page(path).select("#pot_shared[checked]"), path
    assert is_shared(scorer.play("rematch"))
    assert "The pot is not paid: everyone is level" in scorer.shown("#debts")
    assert "pot" not in scorer.play(LEVEL).shown(".money")


def test_a_stored_result_from_paper_keeps_its_money_but_the_next_one_shares(scorer):
    scorer.paper({"Anna": 4, "Bram": 4, "Cor": 7}, pot_cents="1", pot_shared="off", early="on")
    assert UNPAID in words(scorer.page("/paper/1"))
    assert not scorer.page("/paper/1/edit").select("#pot_shared[checked]")
    assert scorer.page("/paper/1/next").select("#pot_shared[checked]")


@pytest.mark.parametrize(
    ("pot", "switch", "also"),
    [("", "on", {"pot_shared": True}), ("", "off", {"pot_shared": False}), ("1", "off", {})],
)
def test_a_pot_that_is_added_in_a_game_is_shared_unless_that_is_unticked(client, pot, switch, also):
    scorer = Scorer.start(client, pot_cents=pot, pot_shared="off")
    shown = scorer.board.select("[name^=was-pot]")
    fields = {each["name"]: each["value"] for each in shown}
    scorer.tap("set", **fields, **{"set-pot_cents": "2", "set-pot_shared": switch})
    assert scorer.actions() == [{"type": "set", "rules": {"pot_cents": 200, **also}}]


def test_losers_who_pay_different_parts_each_see_their_own_arithmetic(scorer):
    scores = {"Anna": 4, "Bram": 4, "Cor": 4, "Dirk": 6, "Eva": 7}
    buy_ins = {f"buy_ins_{seat}": int(seat == 4) for seat in range(5)}
    scorer.paper(scores, pot_cents="1", buy_in="on", early="on", **buy_ins)
    page = scorer.page("/paper/1")
    assert words(page.select_one(".hero")) == "3 players win! and share €4.77"
    assert [words(each) for each in page.select(".pay")][2:] == [
        "+€1.59",
        "€0.63 to each 6 × 5 ct + €0.33 pot",
        "€0.96 to each 6 × 5 ct + €0.66 pot",
    ]
