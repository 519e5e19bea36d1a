import gc
import gzip

import pytest

from scoreboard.parsing.taps import VERBS
from scoreboard.rules import ActionType
from scoreboard.store.games import log
from scoreboard.web.board.player_cards import Seat
from tests.support.scorer import BY_SCRIPT, Scorer, setup_form, soup, words


def card(scorer, name):
    return scorer.board.select_one(f'[data-player="{name}"]')


def shown(scorer, selector):
    return words(scorer.board.select_one(selector))


def test_a_tap_returns_the_fragment_that_the_page_holds(scorer):
    fragment = scorer.tap("knock B").text
    assert "<html" not in fragment
    assert fragment in scorer.get("").text


def test_the_board_tells_the_round_the_last_action_and_the_money(scorer):
    scorer.play("win A, knock B, pass C")
    assert shown(scorer, ".title").startswith("Round 2 limit 10 Bram plays first")
    assert shown(scorer, ".stake") == "stake 1 knock 2"
    assert shown(scorer, "#status") == "Cor passes for 1 point If it stops now: Anna gets €1.00"
    assert "Bram to Anna 10 × 5 ct €0.50" in shown(scorer, "#debts")
    assert [words(card(scorer, name).select_one(".who")) for name in ("Anna", "Bram", "Cor")] == [
        "Anna , ahead dealer",
        "Bram , knocks",
        "Cor , passed",
    ]
    bitch = card(scorer, "Cor").select_one(".bitch")
    assert (words(bitch.span), len(bitch.select(".full"))) == ("bitch points", 1)
    assert shown(scorer.play("undo"), "#said") == "Undone: Cor passes for 1 point"


def test_a_forced_player_is_warned_before_the_knock_and_told_why_after(client):
    scorer = Scorer.start(client, bitch_limit=1).play("knock A, pass B, win A")
    assert "must go" in words(card(scorer, "Bram"))
    button = card(scorer.play("knock A"), "Bram").select_one("[data-action=pass]")
    assert (button["aria-disabled"], button["aria-label"]) == ("true", "Bram passes")
    refused = scorer.tap("pass B")
    assert refused.status_code == 409
    assert refused.text == button["data-why"] == "Bram must go along: 1 bitch point"


def test_pelt_whistling_the_called_back_dealer_and_eight_cards_show(client):
    scorer = Scorer.start(client, preset="classic", limit=2).play("minus B, whistle B")
    assert words(card(scorer, "Bram")).startswith("Bram , pelt nearly out − 1 #")
    assert "nearly out" in words(card(scorer, "Cor"))
    assert "Dealer Anna must take the pelt" in shown(scorer.play("pass A, pass C"), "#said")
    assert "Eight cards" in shown(scorer.play("undo, undo, minus C, pass A"), "header")


def test_every_action_has_a_button_and_answers_appear_only_while_they_apply(client):
    on = dict.fromkeys(["blind", "late_pass", "whistle", "jack_bonus", "buy_in"], "on")
    scorer = Scorer.start(client, limit=2, four_of_a_kind=3, **on)

    def offered():
        return {button["data-action"] for button in scorer.board.select("[data-action]")}

    assert set(VERBS) - offered() == {"blind_pass", "blind_call"}
    others = {"undo", "join", "move", "set"}
    assert others <= offered()
    assert {each["type"] for each in VERBS.values()} == set(ActionType) - others - {"finish"}
    scorer.tap("laundry_bluff A", **{"checker-0": "2"})
    scorer.tap("blind A", **{"points-0": " 5"})
    assert {"blind_pass", "blind_call"} <= offered()
    scorer.play("blind_pass C, win_jack B")
    assert "buy_in" in offered()
    assert scorer.play("buy_in A").scores == [1, 0, 1]
    assert scorer.actions()[:2] == [
        {"type": "laundry", "player": "Anna", "checker": "Cor", "honest": False},
        {"type": "blind", "player": "Anna", "points": 5},
    ]


def test_without_a_script_a_tap_redirects_and_a_refusal_shows_on_the_board(client, scorer):
    form = scorer.board.select_one("#board")
    assert scorer.submit(form, tap="win 1").status_code == 303
    scorer.submit(form, tap="win 1")  # from another page that shows the same board
    assert scorer.look().scores == [1, 0, 1]
    assert "Another phone was first" in shown(scorer, "#notice")


def test_nobody_is_ahead_while_all_are_level_and_a_lead_can_be_shared(scorer):
    def ahead():
        return [each["data-player"] for each in scorer.board.select(".card:has(.ahead)")]

    assert ahead() == []
    scorer.play("plus C")
    assert ahead() == ["Anna", "Bram"]
    scorer.play("win B")
    assert ahead() == ["Bram"]


@pytest.mark.parametrize(("pot", "price"), [("2,50", "€2.50"), ("0", "free")])
def test_a_buy_in_shows_its_price(client, pot, price):
    scorer = Scorer.start(client, limit=2, buy_in="on", pot_cents=pot).play("plus A, win C")
    assert shown(scorer, ".answers") == f"Buy in {price}"
    assert shown(scorer.look(), "#m0 [data-action=buy_in]") == f"Anna buys in: {price}"


def test_the_simple_board_is_remembered_on_the_phone_that_chose_it(app, client):
    def board_of(phone, path):
        return soup(phone.get(path, follow_redirects=True)).select_one("#stage")["class"]

    path = client.post("/", data=setup_form() | {"simple": ["off", "on"]}).location
    assert (board_of(client, path), board_of(app.test_client(), path)) == (["simple"], ["full"])
    assert soup(client.get("/")).select_one("[name=simple][checked]")
    assert board_of(client, Scorer.start(client).path) == ["simple"]
    assert board_of(client, Scorer(client, path).watch_path()) == ["watching"]
    assert client.get(f"{path}?simple=off").location == path
    assert board_of(client, path) == ["full"]


def test_plus_and_minus_keep_a_whole_game_and_still_count_after_its_end(client):
    scorer = Scorer.start(client, preset="classic", limit=2).play("minus A, minus A, minus B")
    assert scorer.transfers() == [("Anna", "Bram", 5), ("Anna", "Cor", 10)]
    assert scorer.play("plus A").transfers() == []


def test_a_rematch_keeps_seats_and_settings_and_the_last_winner_deals(client):
    scorer = Scorer.start(client, limit=3)
    assert scorer.tap("rematch").status_code == 409
    record = scorer.finish("C").play("rematch").get("/record.json").json
    assert (record["players"], record["dealer"]) == (["Anna", "Bram", "Cor"], "Cor")
    assert (record["rules"]["limit"], record["actions"]) == (3, [])


def test_a_stopped_game_counts_for_no_money_and_undo_resumes_it(scorer):
    scorer.play("win A, stop")
    assert "no money" in shown(scorer, ".result")
    assert scorer.tap("win A").status_code == 409
    assert scorer.board.select_one("[data-action=undo]")["value"] == "resume"
    assert scorer.play("resume, win A").scores == [0, 2, 2]
    assert scorer.play("stop, rematch").transfers() == []


def test_a_new_game_changes_players_order_and_settings_once(scorer):
    scorer.play("win A")
    form = setup_form(["cor", "Dirk", "ANNA"], "classic") | {
        "mark": scorer.page("/new").select_one("[name=mark]")["value"]
    }
    assert scorer.post("/new", **form).status_code == 303
    again = scorer.post("/new", **form)
    assert (again.status_code, "already started" in again.text) == (422, True)
    assert scorer.get("/record.json").json["players"] == ["Cor", "Dirk", "Anna"]
    assert list(scorer.player_paths()) == ["Anna", "Bram", "Cor", "Dirk"]
    assert [words(each) for each in scorer.page("/history").select(".tag")] == [
        "being played",
        "stopped",
    ]


def test_a_group_has_a_limit_on_players(scorer):
    statuses = [
        scorer.post("/new", **setup_form([f"{n}-{seat}" for seat in range(8)]), after=n).status_code
        for n in range(1, 39)
    ]
    assert statuses == [303] * 37 + [422]
    assert len(scorer.player_paths()) == 299


def test_a_game_has_a_limit_on_actions(scorer, monkeypatch):
    monkeypatch.setattr(log, "ACTIONS_A_GAME", 2)
    assert "at most 2 taps" in scorer.play("win A, win B").tap("win C").text
    assert scorer.play("stop, rematch, win C").scores == [1, 1, 0]


def test_names_stay_text_on_every_page(client):
    names = ['"><script>x</script>', "%(name)s {{7*7}}", "<img src=x>"]
    scorer = Scorer.start(client, names, limit=2).play("knock A, pass B").finish()
    scorer.post("/table", name="</title><img src=x>")
    assert [each["data-player"] for each in scorer.board.select("[data-player]")] == names
    paths = ["", "/new", "/history", "/games/1", "/settle", "/statistics", "/table"]
    pages = [scorer.page(path) for path in [*paths, *scorer.player_paths().values()]]
    for page in [*pages, soup(client.get("/")), scorer.play("rematch").board]:
        assert not page.select("script:not([src]), img[src=x]")
    assert names[1] in words(pages[3])


@pytest.mark.parametrize("preset", ["toepapp", "classic"])
def test_every_reply_of_a_four_player_game_is_small(client, preset):
    scorer = Scorer.start(client, ["Anna", "Bram", "Cor", "Zoë"], preset)
    headers = BY_SCRIPT | {"Accept-Encoding": "gzip", "Accept-Language": "nl"}
    for text in ["knock A", "pass B", "knock D", "win C", *["win A"] * 20]:
        if "rematch" not in scorer.html:
            reply = client.post(scorer.path, json=[scorer.fields(text)], headers=headers)
            assert len(reply.data) <= 2500  # which leaves 500 bytes for the headers
            scorer.html = gzip.decompress(reply.data).decode()
    assert "rematch" in scorer.html


def test_a_board_leaves_its_buttons_to_no_garbage_collection(scorer):
    """The server seldom does a full one. A macro in the template that uses it makes a cycle."""
    gc.collect()
    gc.disable()
    try:
        scorer.look().play("win A")
        assert not [each for each in gc.get_objects() if type(each) is Seat]
    finally:
        gc.enable()
