import pytest

from tests.support.scorer import Scorer, soup, words


def test_the_cards_are_drawn_in_their_order_in_both_languages(client):
    for spoken, letters in [("nl", "10987AHVB"), ("en", "10987AKQJ")]:
        page = soup(client.get("/rules", headers={"Accept-Language": spoken}))
        assert "".join(face.contents[0] for face in page.select("ol .face")) == letters


def test_from_a_game_it_shows_that_games_rules_and_no_others(client):
    scorer = Scorer.start(client, limit=17, bitch_limit=4, pot_cents="2,50", laundry="off")
    scorer.finish().post("/new", player=["A", "B"], preset="classic")
    text = words(scorer.page("/games/1/rules")).lower()
    assert all(each in text for each in ("at 17 you are out", "with 4 you must", "€2.50"))
    assert not any(each in text for each in ("laundry", "pelt", "blind"))
    assert "pelt" in words(scorer.page("/rules"))


@pytest.mark.parametrize(
    ("query", "verdict"),
    [
        ("led=clubs&card=spades-10&card=diamonds-10", "The 10 of spades wins"),
        ("led=clubs&card=hearts-10&card=clubs-J", "The jack of clubs wins"),
        ("led=clubs", "Choose the suit"),
        ("judge=", "Choose the suit"),
        ("led=stars&card=clubs-J", "Choose the suit"),
    ],
)
def test_who_wins_the_trick(client, query, verdict):
    assert words(soup(client.get(f"/rules?{query}")).select_one("#verdict")).startswith(verdict)


def test_it_says_when_and_why_one_whistles_where_that_is_played(client, scorer):
    why = "three or four jacks. It warns the table"
    assert why in words(soup(client.get("/rules")))
    assert why in words(Scorer.start(client, preset="classic").page("/rules"))
    assert why not in words(scorer.page("/rules"))
