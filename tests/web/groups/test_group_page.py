import pytest

from tests.support.scorer import soup, words


def unfolded(page):
    return [each["id"] for each in page.select("details[open]")]


def test_its_first_rows_lead_to_what_the_boards_menu_leaves_out(scorer):
    rows = {words(each): each["href"] for each in scorer.page("/table").select("main nav a")}
    assert list(rows) == [
        *("I am …", "New game", "Tables or a tournament", "Rules", "Scoresheet", "Start page")
    ]
    assert {scorer.client.get(address).status_code for address in rows.values()} == {200}


def test_only_a_form_with_an_error_is_unfolded(scorer):
    assert unfolded(scorer.page("/table")) == []
    assert unfolded(soup(scorer.post("/table", name="x" * 200))) == ["describe"]
    assert unfolded(soup(scorer.post("/delete", confirm="Another group"))) == ["delete"]


@pytest.mark.parametrize(
    ("link", "label"),
    [
        ("bunq.me/anna", "Pay with bunq"),
        ("https://www.paypal.com/paypalme/anna", "Pay with PayPal"),
        ("https://tikkie.me.example.org/pay", "Pay at tikkie.me.example.org"),
    ],
)
def test_a_payment_link_shows_its_host_unless_that_is_a_known_service(scorer, link, label):
    scorer.finish().post(scorer.player_paths()["Anna"], pay_link=link)
    assert words(scorer.page("/settle").select_one("[data-link=pay]")) == label
