"""Random games, seen from a phone: the page, the store and the rules must agree."""

import re

from hypothesis import given, settings

from scoreboard.files.record import record_document
from tests.support.database import contents
from tests.support.effort import cases
from tests.support.groups import restored
from tests.support.random_games import records

DERIVED = ("results", "debts", "evenings", "players", "seats")


def press(scorer, button):
    """With the fields of its menu as the page filled them in."""
    menu = button.find_parent(class_=["fields", "sheet"])
    typed = {each["name"]: each["value"] for each in menu.select("input[value]")} if menu else {}
    for choice in menu.select("select") if menu else []:
        typed[choice["name"]] = (choice.select_one("[selected]") or choice.option)["value"]
    return scorer.send(scorer.fields("undo") | typed | {"tap": button["value"]})


@settings(max_examples=cases(12))
@given(records())
def test_a_dimmed_button_is_refused_for_its_reason_and_any_other_is_undone_exactly(
    app, client, record
):
    scorer = restored(client, record_document(record))

    def shown_and_owed():
        cards = re.search(r'<ol id="cards".*?</ol>', scorer.html, re.S)[0]
        return cards, [rows for name, rows in contents(app).items() if name in DERIVED]

    before = shown_and_owed()
    for button in scorer.board.select("#cards [name=tap], #menus [name=tap]")[::2]:
        if button.find_parent(class_="typed"):
            continue
        reply = press(scorer, button)
        if why := button.get("data-why"):
            assert bool(reply.anyway) == button.has_attr("data-anyway")
            assert (reply.status_code, reply.text) == (409, why)
        else:
            assert reply.status_code == 200, reply.text
            scorer.play("undo")
        assert shown_and_owed() == before
