"""Paying from one's own phone: "I am …", ways to pay, a treasurer, and what watchers see."""

import random

import pytest

from scoreboard.model import pay_links
from scoreboard.settlement import balances_of, through
from tests.support.database import contents
from tests.support.groups import backup, game, restored
from tests.support.logbook import Logbook
from tests.support.routes import group_paths
from tests.support.scorer import Scorer, words

IBAN = "NL91ABNA0417164300"
ANNA, BRAM, COR, DIRK = 1, 2, 3, 4


@pytest.fixture
def scorer(client):
    """Bram owes Anna 20 cents, and Cor owes Dirk 10."""
    pairs = [["Anna", "Bram"], ["Anna", "Bram"], ["Dirk", "Cor"]]
    games = [game(winner=pair[0], players=pair) for pair in pairs]
    return restored(client, backup(games, players=["Anna", "Bram", "Cor", "Dirk"]))


def as_player(app, path, player_id):
    phone = Scorer(app.test_client(), path)
    phone.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    assert phone.get(f"/me?player={player_id}").status_code == 303
    return phone


def own_headings(phone):
    return [words(each) for each in phone.page("/settle").select(".own h2")]


def marks(phone, path=""):
    link = phone.page(path).select_one("link[href*='/me/']")
    return link and phone.client.get(link["href"]).text


def copied(page, label):
    button = next(each for each in page.select("[data-copy]") if words(each) == label)
    return page.find(id=button["data-copy"]).text


def test_the_settle_page_opens_on_what_this_phone_pays_or_gets(app, scorer):
    assert own_headings(scorer) == []
    anna, bram = (as_player(app, scorer.path, each) for each in (ANNA, BRAM))
    assert (own_headings(anna), own_headings(bram)) == (["You get €0.20"], ["You pay Anna €0.20"])
    assert sorted(anna.transfers()) == sorted(bram.transfers()) == scorer.transfers()


def test_whoever_has_paid_is_square(app, scorer, clock):
    bram = as_player(app, scorer.path, BRAM)
    bram.submit(bram.page("/settle").select_one(".own form"))
    assert words(bram.page("/settle").select_one(".own .ticked")) == "✓ Paid"
    clock.run(minutes=11)
    assert own_headings(bram) == ["You are square"]


def test_what_is_due_now_takes_the_place_of_a_card_that_was_paid(app, scorer):
    bram = as_player(app, scorer.path, BRAM)
    bram.submit(bram.page("/settle").select_one(".own form"))
    scorer.post("/games/1/void")
    assert own_headings(bram) == ["You get €0.10"]


def test_balances_of_zero_come_last(scorer):
    scorer.post("/settle", payer=BRAM, payee=ANNA, amount="0,20")
    amounts = [words(each) for each in scorer.page("/settle").select("#balances .amount")]
    assert amounts == ["+€0.10", "−€0.10", "€0.00", "€0.00"]


def test_saying_who_you_are_stores_nothing_and_gives_no_rights(app, scorer):
    before = contents(app)
    watcher = as_player(app, scorer.watch_path(), BRAM)
    assert contents(app) == before
    assert marks(watcher) == marks(watcher, "/statistics") is not None
    assert (watcher.get("/settle").status_code, marks(scorer)) == (403, None)


def test_a_phone_is_one_player_in_each_group_until_it_says_nobody(app, scorer):
    phone = as_player(app, scorer.path, ANNA)
    phone.get(f"/me?player={BRAM}")
    other = Scorer.start(phone.client)
    other.get(f"/me?player={ANNA}")  # not of this group
    assert (marks(other), own_headings(phone)) == (None, ["You pay Anna €0.20"])
    phone.get("/me?player=")
    assert marks(phone) is None


def test_the_marks_follow_a_new_name_which_stays_text(app, scorer):
    phone = as_player(app, scorer.path, DIRK)
    scorer.post(f"/players/{DIRK}", name='"]{é')
    assert r'[data-player="\22 \5d \7b \e9 "]' in marks(phone, "/menus")


@pytest.mark.parametrize(
    ("link", "filled"),
    [
        ("bunq.me/Anna", "bunq.me/Anna/12.05/Toepen"),
        ("bunq.me/anna-b/", "bunq.me/anna-b/12.05/Toepen"),
        ("bunq.me/anna/7,50/pizza", "bunq.me/anna/12.05/Toepen"),
        ("bunq.me/anna?amount=3", "bunq.me/anna/12.05/Toepen"),
        ("paypal.me/anna", "paypal.me/anna/12.05EUR"),
        ("www.paypal.me/anna/25USD", "paypal.me/anna/12.05EUR"),
        ("www.paypal.com/paypalme/anna?country.x=NL", "paypal.me/anna/12.05EUR"),
        ("bunq.me/t/5b1a2c3d-0000", None),
        ("bunq.me/t/123", None),
        ("bunq.me/open-request/123", None),
        ("bunq.me/5b1a2c3d-0000-4000-8000-123456789abc", None),
        ("bunq.me.example.org/anna", None),
        ("tikkie.me/pay/abc", None),
    ],
)
def test_only_a_personal_link_gets_the_amount_and_never_expires(link, filled):
    assert pay_links.with_amount(f"https://{link}", 1205) == f"https://{filled or link}"
    assert pay_links.may_expire(f"https://{link}") == (filled is None)


def test_the_payer_gets_the_link_the_iban_and_the_amount_to_paste(app, scorer):
    scorer.post(f"/players/{ANNA}", iban=IBAN, pay_link="paypal.me/anna")
    bram = as_player(app, scorer.path, BRAM)
    bram.get("/settle?language=nl")
    page = bram.page("/settle")
    assert page.select_one(".own [data-link=pay]")["href"] == "https://paypal.me/anna/0.20EUR"
    assert (copied(page, "Kopieer IBAN"), copied(page, "Kopieer bedrag")) == (IBAN, "0,20")
    assert not page.select(".link-age")


def test_a_message_has_all_of_one_payers_lines_and_no_others(scorer):
    scorer.post(f"/players/{ANNA}", iban=IBAN, pay_link="bunq.me/anna")
    scorer.post("/settle", payer=COR, payee=BRAM, amount="0,10")
    assert copied(scorer.page("/settle"), "Send to Bram") == (
        "Bram, to settle up for Toepen group:\n\n"
        "€0.20 to Anna\nhttps://bunq.me/anna/0.20/Toepen\nIBAN NL91 ABNA 0417 1643 00\n\n"
        "€0.10 to Dirk"
    )


def link_age(phone):
    age = phone.page("/settle").select_one(".link-age")
    return words(age).split(".")[0], "error" in age["class"]


def test_a_tikkie_shows_its_age_and_warns_at_two_weeks(client, scorer, clock):
    scorer.post(f"/players/{ANNA}", pay_link="https://tikkie.me/pay/one")
    assert link_age(scorer) == ("This link is less than a day old", False)
    clock.run(days=13)
    assert link_age(scorer) == ("This link is 13 days old", False)
    clock.run(days=1)
    assert link_age(scorer) == ("This link is 14 days old", True)
    scorer.post(f"/players/{ANNA}", pay_link="https://tikkie.me/pay/two")
    assert link_age(scorer) == ("This link is less than a day old", False)
    Logbook(scorer).undo()
    for each in (scorer, restored(client, scorer.get("/backup.json").data)):
        assert link_age(each) == ("This link is 14 days old", True)


def test_the_owner_of_an_old_link_is_warned_before_they_send_it(app, scorer, clock):
    scorer.post(f"/players/{ANNA}", pay_link="https://tikkie.me/pay/one")
    clock.run(days=20)
    own = words(as_player(app, scorer.path, ANNA).page("/settle").select_one(".own"))
    assert own.endswith("a Tikkie lasts two weeks. Store a new link")


def test_a_link_from_before_the_logbook_is_not_called_new(client):
    document = backup([game()], format=3)
    document["players"][0]["pay_link"] = "https://tikkie.me/pay/old"
    assert link_age(restored(client, document)) == ("The age of this link is not known", True)


@pytest.mark.parametrize("seed", range(5))
def test_a_plan_through_one_person_squares_every_balance(seed):
    chance = random.Random(seed)
    balances = {person: chance.randint(-3, 3) for person in range(1, 7)}
    balances[0] = -sum(balances.values())
    plan = through(treasurer := chance.randrange(7), balances)
    assert balances_of(plan) == {person: cents for person, cents in balances.items() if cents}
    assert all(treasurer in line[:2] and line.cents > 0 for line in plan)


def test_a_treasurer_pays_out_more_than_their_debt_without_a_question(client, scorer):
    scorer.post("/settle", payer=ANNA, payee=BRAM, amount="9", confirmed="900")
    scorer.post("/settle/way", treasurer=DIRK)
    plan = [("Bram", "Dirk", 920), ("Cor", "Dirk", 10), ("Dirk", "Anna", 920)]
    while plan:
        assert scorer.transfers() == plan
        assert restored(client, scorer.get("/backup.json").data).transfers() == plan
        scorer.submit(scorer.page("/settle").select("[data-from] > form")[-1])
        plan.pop()
    assert set(scorer.balances().values()) == {"€0.00"}


def test_a_treasurer_is_asked_about_a_forgotten_comma_and_told_who_bears_a_write_off(scorer):
    scorer.post("/settle", payer=DIRK, payee=COR, amount="50", confirmed="5000")
    scorer.post("/settle/way", treasurer=BRAM)
    page = scorer.page("/settle")
    to_anna, from_cor = (
        page.select_one(f"[data-{it}] [action$=part]") for it in ("to=Anna", "from=Cor")
    )
    assert "really right?" in scorer.submit(to_anna, **{f"part-{BRAM}-{ANNA}": "20"}).text
    assert "at the cost of Bram" in words(from_cor)
    assert "at the cost of Anna" in words(to_anna)


def test_without_a_treasurer_the_plan_is_the_shortest_again(scorer):
    scorer.post("/settle/way", treasurer=DIRK)
    scorer.post("/settle", payer=BRAM, payee=ANNA, amount="0,05")
    scorer.post("/settle/way", treasurer="")
    assert scorer.transfers() == [("Bram", "Anna", 15), ("Cor", "Dirk", 10)]


def test_a_line_of_the_other_way_of_settling_is_not_recorded(scorer):
    old = scorer.page("/settle").select_one("[data-from=Bram] form")
    scorer.post("/settle/way", treasurer=DIRK)
    assert "The amounts have changed" in scorer.said(scorer.submit(old))


def test_the_treasurer_lasts_through_a_merge_and_its_undo(client, scorer):
    scorer.post("/settle/way", treasurer=DIRK)
    scorer.post(f"/players/{DIRK}/merge/{ANNA}")
    assert scorer.get("/backup.json").json["treasurer"] == "Anna"
    for each in (restored(client, scorer.get("/backup.json").data), scorer):
        Logbook(each).undo()
        assert each.get("/backup.json").json["treasurer"] == "Dirk"


def test_a_watcher_who_may_see_the_plan_sees_only_that_and_changes_nothing(app, scorer):
    scorer.post(f"/players/{ANNA}", iban=IBAN)
    scorer.post(f"/players/{COR}", iban="NL02ABNA0123456789")
    watcher = as_player(app, scorer.watch_path(), BRAM)
    assert watcher.get(f"/settle/{ANNA}/20.svg").status_code == 403
    scorer.submit(scorer.page("/settle").select_one("#way form"), watchers=["off", "on"])
    scorer.post("/games/1/void")  # so that no plan is stored
    before, page = contents(app), watcher.page("/settle")
    assert (words(page.select_one(".own h2")), copied(page, "Copy the IBAN")) == (
        "You pay Anna €0.10",
        IBAN,
    )
    assert not page.select("form")
    assert [watcher.get(f"/settle/{it}/10.svg").status_code for it in (ANNA, COR)] == [200, 404]
    posts = group_paths(app, "POST", watcher.path)
    assert {watcher.client.post(path).status_code for path in posts} == {403}
    for path in group_paths(app, "GET", watcher.path):
        content = watcher.client.get(path).data.replace(b" ", b"")
        assert scorer.path[3:].encode() not in content
        assert b"0123456789" not in content
    assert contents(app) == before
    scorer.submit(scorer.page("/settle").select_one("#way form"), watchers="off")
    assert watcher.get("/settle").status_code == 403
