"""The board's sheets in which something is typed: the rules, a latecomer, and another name."""

from tests.support.organiser import Organiser
from tests.support.scorer import Scorer, form_fields, setup_form, words


def rules_form(scorer, **typed):
    """As a browser sends it. A value of None unticks a box."""
    sheet = scorer.look().board.select_one("#change-rules")
    ticked = {box["name"]: "on" for box in sheet.select("[checked]")}
    fields = form_fields(sheet) | ticked | {"set-deal": sheet.select_one("[selected]")["value"]}
    fields |= {f"set-{name}": value for name, value in typed.items()}
    return {name: value for name, value in fields.items() if value is not None}


def test_one_save_changes_all_that_was_typed_and_one_undo_takes_it_back(scorer):
    form = rules_form(scorer, limit="15", cents_per_point="10 ct", laundry=None, pelt="on")
    assert len(scorer.board.select("#change-rules [name=tap]")) == 1
    scorer.tap("set", **form)
    changes = {"limit": 15, "cents_per_point": 10, "laundry": False, "pelt": True}
    assert scorer.actions() == [{"type": "set", "rules": changes}]
    assert rules_form(scorer.play("undo"))["set-cents_per_point"] == "5"


def test_it_leaves_what_another_phone_has_changed(scorer):
    form = rules_form(scorer, limit="15")
    scorer.another_phone().play("set cents_per_point 20")
    scorer.tap("set", **form)
    assert [rules_form(scorer)[f"set-{it}"] for it in ("limit", "cents_per_point")] == ["15", "20"]


def test_without_a_script_a_wrong_number_is_named_and_all_that_was_typed_is_kept(scorer):
    form = rules_form(scorer, limit="15", bitch_limit="drie", laundry=None)
    scorer.client.post(scorer.path, data=scorer.fields("set") | form)
    assert rules_form(scorer) == form
    assert "Bitch points: Type a whole number" in scorer.shown("#notice")
    assert scorer.actions() == []


def test_with_eight_seats_taken_no_name_is_asked_but_whoever_left_can_come_back(client):
    scorer = Scorer.start(client, "ABCDEFGH")
    assert "All 8 seats of this game are taken" in scorer.shown("#join")
    assert not scorer.board.select("#join [name]")
    sheet = scorer.play("leave_free C").look().board.select_one("#join")
    assert (words(sheet.select_one("select")), sheet.select("[type=text]")) == ("C", [])


def test_a_player_is_renamed_from_the_board_and_everywhere(scorer):
    behind = scorer.another_phone()
    scorer.finish("B").play("rematch")
    behind.tap("rename B", who="Bram", **{"name-1": " Bram  de Wit "})
    assert behind.players == scorer.look().players == ["Anna", "Bram de Wit", "Cor"]
    assert {to for _from, to, _cents in scorer.transfers()} == {"Bram de Wit"}
    taken = scorer.tap("rename A", **{"name-0": "cor"})
    assert taken.text == "There is already a player called Cor."


def test_another_table_that_still_shows_the_old_name_gets_the_new_one(scorer):
    opened = scorer.post("/tables/new", **setup_form(["Daan", "Eva"], limit=2))
    second = Scorer(scorer.client, opened.location).finish()
    scorer.look().join("Eva")
    scorer.tap("rename D", **{"name-3": "Evi"})
    assert second.look().players == ["Daan", "Evi"]


def test_a_tournaments_table_renames_nobody(client):
    organiser = Organiser.start(client)
    organiser.draw()
    guest = organiser.guest(1)
    assert "the organiser decides" in guest.tap("rename A", **{"name-0": "Sjaak"}).text
