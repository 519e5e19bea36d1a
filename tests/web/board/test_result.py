"""The end of a game, the evening's totals, and how players look on every page."""

from datetime import timedelta

from scoreboard.model.times import now
from tests.support.groups import backup, game, restored
from tests.support.scorer import Scorer, setup_form, soup, words


def rows(scorer, selector=".places li"):
    return [words(each) for each in scorer.board.select(selector)]


def test_the_winner_comes_first_and_each_loser_shows_what_they_pay(client):
    scorer = Scorer.start(client, limit=3, pot_cents="1").play("plus C, knock A, win A, win A")
    assert scorer.shown(".hero") == "Anna wins! and gets €2.30"
    assert rows(scorer) == [
        "1 Anna ends on 0 +€2.30",
        "2 Bram out in round 2 €1.15 to Anna 3 × 5 ct + €1.00 pot",
        "3 Cor out in round 1 €1.15 to Anna 3 × 5 ct + €1.00 pot",
    ]
    assert rows(scorer, ".awards li") == ["Best knocker Anna won 1 of 1"]
    assert scorer.look().board.select_one("#chart .chart")["aria-label"] == (
        "Scores: Anna 0, Bram 3, Cor 3"
    )


def test_where_one_pays_everyone_each_amount_stands_with_who_gets_it(client):
    scorer = Scorer.start(client, preset="classic", limit=2).play("knock B, pass A, win C")
    assert scorer.shown(".hero") == "Cor wins! Bram pays €0.20"
    assert rows(scorer) == [
        "1 Cor ends on 3 €0.15 from Bram 3 × 5 ct",
        "2 Anna ends on 1 €0.05 from Bram 1 × 5 ct",
        "3 Bram out in round 1 −€0.20 to Anna and Cor",
    ]


def test_a_shared_win_with_several_losers_and_someone_who_left(client):
    scorer = Scorer.start(client, "ABCDE").play("plus C, plus D, leave_free E, finish")
    assert scorer.shown(".hero") == "A and B win! and share €2.00"
    assert rows(scorer, ".pay")[1:] == ["€0.50 from each 10 × 5 ct", *["−€1.00 to A and B"] * 2, ""]
    assert rows(scorer)[-1] == "– E gone"


def test_a_game_that_does_not_count_has_no_winner_money_award_or_picture(scorer):
    scorer.play("win A, stop")
    assert scorer.shown(".hero") == "Stopped early This game counts for no money."
    assert not scorer.board.select(".winners, .awards, #open-boast")
    scorer.play("resume").finish().post("/games/1/void")
    assert "€" not in scorer.look().shown(".result")


def test_tonights_totals_leave_out_other_evenings_and_voided_games(client):
    last_week = (now() - timedelta(days=7)).isoformat()
    scorer = restored(client, backup([game(last_week)]))
    assert not scorer.shown(".evening").startswith("Tonight")
    scorer.post("/new", **setup_form(limit=2))
    scorer.look().finish("B").play("rematch").finish("A").post("/games/3/void")
    scorer.look().play("rematch").finish("B")
    totals = "Tonight · after 2 games Bram +€0.40 Anna −€0.20 Cor −€0.20"
    assert scorer.shown(".evening") == totals
    scorer.play("rematch")
    assert Scorer(client, scorer.watch_path()).shown(".evening") == (
        f"{totals} Won and lost, not what is still owed."
    )


def test_an_evening_without_money_counts_wins(client):
    scorer = Scorer.start(client, limit=2, cents_per_point=0).finish("C")
    assert scorer.shown(".hero") == "Cor wins!"
    assert rows(scorer, ".evening li") == ["Cor 1 won", "Anna 0 won", "Bram 0 won"]


def test_a_players_colour_and_initial_are_the_same_on_every_page_and_in_a_restored_group(client):
    scorer = Scorer.start(client, ["Anna", "Arie", "Cor"], limit=2).finish()
    scorer.post("/new", **setup_form(["Cor", "Arie"], limit=3))
    scorer.look().join("Anna")
    scorer.join("Chris")
    scorer.finish()
    wanted = {("c0", "A"), ("c1", "Ar"), ("c2", "C"), ("c3", "Ch")}
    for group in (scorer, restored(client, scorer.get("/backup.json").json)):
        for path in ("", "/history", "/games/2", "/statistics", "/settle", "/table"):
            page = group.page(path)
            avatars = {(it["class"][1], it["data-initial"]) for it in page.select(".avatar")}
            lines = {(it["class"][0], it.find("text").text) for it in page.select(".chart > g")}
            assert avatars == wanted
            assert lines in (wanted, set())


def test_a_games_page_opens_on_its_result(scorer):
    sections = scorer.finish().page("/games/1").select("main > section")
    assert [each["id"] for each in sections][:3] == ["payout", "chart", "scores"]
    assert words(sections[0]).startswith("Anna wins!")


def test_the_first_page_leads_with_the_group_that_was_opened_last(client, scorer):
    Scorer.start(client, ["Eva", "Fem"])
    scorer.play("win B").post("/table", name="Thursday")
    scorer.look()
    resume = soup(client.get("/")).select_one("main > :first-child")
    assert (resume["href"], words(resume)) == (
        scorer.path,
        "Carry on with Thursday Game 1 · Bram is ahead",
    )


def test_a_watchers_menus_change_nothing_and_show_no_debts(client, scorer):
    menus = soup(client.get(scorer.finish().watch_path() + "/menus"))
    assert menus.select("#menu, #chart .chart")
    assert not menus.select("[name=tap]")
    assert scorer.path not in str(menus)
    assert "€" not in str(menus)
