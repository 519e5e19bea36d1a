"""Playing for a round of drinks, and keeping the rounds that are owed."""

import pytest

from tests.support.groups import restored
from tests.support.logbook import Logbook
from tests.support.organiser import PLAYERS, Organiser
from tests.support.scorer import Scorer, setup_form, soup, words


@pytest.fixture
def scorer(client):
    """After a game for a round, which Bram has lost."""
    return Scorer.start(client, drinks="on").play("knock A, pass C, win A, finish")


def owed(scorer):
    rows = scorer.page("/settle").select("[data-drinks]")
    return {row["data-player"]: int(row["data-drinks"]) for row in rows}


def tick_off(scorer, name):
    form = scorer.page("/settle").select_one(f"[data-drinks][data-player={name}] form")
    scorer.submit(form)
    assert words(scorer.page("/settle").select_one(f"#drinks [data-of={name}]")).endswith(
        "✓ Bought"
    )


def lose(scorer, name, path="/paper"):
    assert scorer.paper({"Anna": 4, name: 10}, path, drinks="on").status_code == 303


@pytest.mark.parametrize(("typed", "cents"), [("", 0), ("10", 10)])
def test_the_money_row_offers_a_round_with_or_without_money_and_offers_it_again(
    client, typed, cents
):
    form = setup_form() | {"cents_per_point": "drinks", "cents_per_point-other": typed}
    scorer = Scorer(client, client.post("/", data=form).location)
    rules = scorer.get("/record.json").json["rules"]
    assert (rules["drinks"], rules["cents_per_point"]) == (True, cents)
    again = scorer.page("/new").select("[name=cents_per_point][checked], #cents_per_point")
    assert [each["value"] for each in again] == ["drinks", typed]
    assert "Whoever ends last buys a round." in words(scorer.page("/rules"))


def test_wrong_cents_beside_a_round_are_named_and_kept(client):
    form = setup_form() | {"cents_per_point": "drinks", "cents_per_point-other": "veel"}
    page = soup(client.post("/", data=form))
    kept = page.select("[name=cents_per_point][checked], #cents_per_point[aria-invalid]")
    assert [each["value"] for each in kept] == ["drinks", "veel"]


@pytest.mark.parametrize(("cents", "part"), [("0", ".money"), ("0", "#debts"), ("5", "#debts")])
def test_the_board_says_before_the_end_that_it_is_for_a_round(client, cents, part):
    scorer = Scorer.start(client, drinks="on", cents_per_point=cents).play("win A")
    assert "Whoever ends last buys a round." in scorer.shown(part)


def test_the_end_screen_says_who_buys_and_one_tap_ticks_off_one_round(scorer):
    assert scorer.shown(".hero").endswith("Bram buys a round")
    lose(scorer, "Bram")
    assert words(scorer.page("/settle").select_one("[data-drinks]")) == "Bram owes 2 rounds Bought"
    tick_off(scorer, "Bram")
    assert (owed(scorer), Logbook(scorer).lines[0]) == (
        {"Bram": 1},
        "Bram bought a round · this phone",
    )
    undone = Logbook(scorer).undo()
    assert owed(scorer) == {"Bram": 2}
    undone.undo()
    assert owed(scorer) == {"Bram": 1}


def test_a_round_that_was_just_bought_keeps_its_row(scorer, clock):
    def rows():
        return [words(each) for each in scorer.page("/settle").select("#drinks li")]

    lose(scorer, "Bram"), lose(scorer, "Cor")
    tick_off(scorer, "Bram")
    assert rows() == ["Bram ✓ Bought", "Bram owes a round Bought", "Cor owes a round Bought"]
    clock.run(minutes=11)
    assert rows() == ["Bram owes a round Bought", "Cor owes a round Bought"]


def test_a_round_cannot_be_ticked_off_again_through_the_logbook(scorer):
    tick_off(scorer, "Bram")
    Logbook(scorer).undo()
    tick_off(scorer, "Bram")
    assert "changed" in Logbook(scorer).why_not(1)


def test_the_rounds_follow_a_game_that_is_reopened_changed_or_voided(scorer):
    assert owed(scorer.play("undo")) == {}
    assert owed(scorer.play("knock A, pass B, win A, win B, finish")) == {"Cor": 1}
    scorer.post("/games/1/void")
    assert owed(scorer) == {}
    scorer.post("/games/1/count")
    assert owed(scorer) == {"Cor": 1}
    scorer.look().tap("set", **{"was-drinks": "on"})
    assert owed(scorer) == {}


def test_a_round_that_was_bought_for_a_voided_game_counts_for_the_next(scorer):
    tick_off(scorer, "Bram")
    scorer.post("/games/1/void")
    row = scorer.page("/settle").select_one("[data-drinks]")
    assert words(row) == "Bram has bought a round ahead"
    lose(scorer, "Bram")
    assert owed(scorer) == {}


@pytest.mark.parametrize(
    ("choice", "rounds"),
    [("mine", {"Cor": 1}), ("theirs", {"Bram": 1}), ("both", {"Bram": 1, "Cor": 1})],
)
def test_only_the_version_that_is_chosen_costs_a_round(client, choice, rounds):
    scorer = Scorer.start(client, drinks="on")
    waiting = scorer.waiting("knock A, pass B, win A, finish")
    scorer.another_phone().play("knock A, pass C, win A, finish")
    scorer.send_all(waiting)
    scorer.submit(scorer.page("/versions/1").select_one("#choose"), choice=choice)
    assert owed(scorer) == rounds


def test_at_a_tournament_the_last_of_the_entered_places_buys(client):
    names = PLAYERS[:4]
    organiser = Organiser.start(client, names, cents_per_point="drinks").draw()
    organiser.enter(1, dict(zip(names, (1, 4, 2, 3), strict=True)))
    assert owed(Scorer(client, organiser.path.split("/tournaments")[0])) == {names[1]: 1}


def test_a_new_name_and_a_backup_keep_the_rounds_and_their_undo(scorer):
    lose(scorer, "Bram")
    tick_off(scorer, "Bram")
    scorer.post("/players/2", name="Bas")
    copy = restored(scorer.client, scorer.get("/backup.json").data)
    assert owed(scorer) == owed(copy) == {"Bas": 1}
    Logbook(copy).undo(1)
    assert (owed(scorer), owed(copy)) == ({"Bas": 1}, {"Bas": 2})


@pytest.mark.parametrize(("since", "apart"), [(0, {"Bram": 1, "Brm": 1}), (1, {"Brm": 1}), (2, {})])
def test_a_merge_adds_the_rounds_up_and_its_undo_gives_each_their_own(scorer, since, apart):
    for _ in range(2):
        lose(scorer, "Brm")
    tick_off(scorer, "Brm")
    scorer.post("/players/4/merge/2")
    assert owed(scorer) == {"Bram": 2}
    for _ in range(since):
        tick_off(scorer, "Bram")
    for group in (restored(scorer.client, scorer.get("/backup.json").data), scorer):
        Logbook(group).undo(since)
        assert owed(group) == apart


def test_someone_who_has_bought_a_round_is_not_deleted_with_their_only_game(scorer):
    lose(scorer, "Dirk")
    tick_off(scorer, "Dirk")
    lose(scorer, "Cor", "/paper/1/edit")
    assert "cannot be deleted" in scorer.said(scorer.post("/players/4/delete"))
    assert owed(scorer) == {"Bram": 1, "Cor": 1, "Dirk": -1}


def test_another_group_cannot_tick_off_a_round(client, scorer):
    other = Scorer.start(client)
    assert "no longer owed" in other.said(other.post("/settle/drinks/2"))
    assert owed(scorer) == {"Bram": 1}
