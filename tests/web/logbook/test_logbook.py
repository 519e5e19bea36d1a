"""The logbook: what each change says there, and undoing it."""

import pytest

from scoreboard.model.sent import Sent
from scoreboard.store.db.changes import changing
from scoreboard.store.db.schema import players
from scoreboard.store.db.transactions import run
from tests.support.database import contents
from tests.support.editor import Editor
from tests.support.groups import restored, upload
from tests.support.logbook import Logbook
from tests.support.old_scores import imported
from tests.support.organiser import PLAYERS, Organiser
from tests.support.scorer import Scorer, setup_form, words
from tests.support.versions import Choices, meet

IBAN, OTHER_IBAN = "NL91ABNA0417164300", "DE89370400440532013000"
PAID = {"from": "Bram", "to": "Anna", "paid_at": "2026-03-06T20:00:00+00:00"}


@pytest.fixture
def scorer(clock, client):
    """After a game to 3 that Anna won on 0, with Bram and Cor on 3. A result on paper has Ana."""
    scorer = Scorer.start(client, limit=3).finish()
    scorer.paper({"Ana": 4, "Dirk": 10}, date="2026-03-05")
    return scorer


def other_phone(scorer):
    client = scorer.client.application.test_client()
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    return Scorer(client, scorer.path)


def books(scorer):
    """All that an undo has to put back. A game's log only grows, so its scores stand for it."""
    document = scorer.get("/backup.json").json | {"logbook": None}
    for game in document["games"]:
        del game["record"]["actions"]
    stories = scorer.stories()
    return document, scorer.balances(), scorer.standings(), scorer.transfers(), stories


def take_back_a_payment(scorer, index=0):
    button = scorer.page("/settle").select("li [data-action=take-back]")[index]
    scorer.submit(button.find_parent("form"))


def pay_with_change(scorer):
    form = scorer.page("/settle").select_one("[data-from=Bram] [action$=part]")
    scorer.submit(form, rest="off", **{form.select_one("[type=text]")["name"]: "0,20"})


def take_back_an_import(scorer):
    scorer.submit(scorer.page("/import").select_one("#imports form"))


def nothing(_scorer):
    pass


CHANGES = {
    "a correction": (
        nothing,
        lambda it: it.post("/games/1/plus", seat=0),
        "Game 1 corrected Anna 0 → Anna 1 Bram +€0.05 Cor +€0.05 Anna −€0.10",
    ),
    "a correction that reopens the game": (
        nothing,
        lambda it: it.post("/games/1/minus", seat=1),
        "Game 1 corrected Bram 3, finished → Bram 2, not finished "
        "Bram +€0.15 Cor +€0.15 Anna −€0.30",
    ),
    "a correction that waited on a phone": (
        nothing,
        lambda it: it.tap("plus A", confirmed=1),
        "Game 1 corrected Anna 0 → Anna 1 Bram +€0.05 Cor +€0.05 Anna −€0.10",
    ),
    "counting a stopped game": (
        lambda it: it.play("rematch, win B, stop, rematch"),
        lambda it: it.post("/games/2/finish"),
        "Game 2 corrected stopped → finished Bram +€0.30 Anna −€0.15 Cor −€0.15",
    ),
    "a round": (
        nothing,
        lambda it: Editor(it, 2).press("Cor").confirm(),
        "Game 1, round 2 changed Anna wins, Anna 0, Cor 3, finished → "
        "Cor wins, Anna 1, Cor 2, not finished Bram +€0.15 Cor +€0.15 Anna −€0.30",
    ),
    "voiding": (
        nothing,
        lambda it: it.post("/games/1/void"),
        "Game 1 voided Bram +€0.15 Cor +€0.15 Anna −€0.30",
    ),
    "a date": (
        nothing,
        lambda it: it.post("/games/1/about", date="1-2-2026"),
        "Game 1 moved to another date 6 Mar 2026 → 1 Feb 2026",
    ),
    "a note": (
        nothing,
        lambda it: it.post("/games/1/about", note="<b>Rain"),
        "Note of Game 1 changed none → <b>Rain",
    ),
    "a result from paper": (
        nothing,
        lambda it: it.paper({"Ana": 5, "Dirk": 10}, "/paper/1/edit", "2026-03-04"),
        "On paper 1 changed Ana 4, 5 Mar 2026 → Ana 5, 4 Mar 2026 Dirk +€0.05 Ana −€0.05",
    ),
    "a payment": (
        nothing,
        lambda it: it.post("/settle", payer=2, payee=1, amount="0,10"),
        "Bram paid Anna €0.10 Bram +€0.10 Anna −€0.10",
    ),
    "a payment with change": (
        nothing,
        pay_with_change,
        "Bram paid Anna €0.20 (€0.05 written off) Bram +€0.15 Anna −€0.15",
    ),
    "taking back a payment": (
        pay_with_change,
        lambda it: take_back_a_payment(it, 1),
        "Taken back: Bram to Anna €0.20 (€0.05 written off) Anna +€0.15 Bram −€0.15",
    ),
    "taking back only the write-off": (
        pay_with_change,
        take_back_a_payment,
        "Payment of Bram to Anna changed €0.20 (€0.05 written off) → €0.20 Bram +€0.05 Anna −€0.05",
    ),
    "an import": (
        nothing,
        imported,
        "Old scores imported toepen.csv, 2 rows Zoë +€1.50 Anna +€0.50 Bram −€2.00",
    ),
    "taking back an import": (
        imported,
        take_back_an_import,
        "Import taken back toepen.csv, 2 rows Bram +€2.00 Anna −€0.50 Zoë −€1.50",
    ),
    "a name": (nothing, lambda it: it.post("/players/2", name="Bas"), "Name changed Bram → Bas"),
    "a name on the board": (
        nothing,
        lambda it: it.tap("rename 1", **{"name-1": "Bas"}),
        "Name changed Bram → Bas",
    ),
    "an IBAN": (
        lambda it: it.post("/players/1", iban=IBAN),
        lambda it: it.post("/players/1", iban=OTHER_IBAN),
        "IBAN of Anna changed … 4300 → … 3000",
    ),
    "a payment link": (
        nothing,
        lambda it: it.post("/players/1", pay_link="bunq.me/anna"),
        "Payment link of Anna changed none → bunq.me/anna",
    ),
    "archiving": (nothing, lambda it: it.post("/players/5/archive"), "Dirk archived"),
    "a merge": (
        nothing,
        lambda it: it.post("/players/4/merge/1"),
        "Ana merged with Anna 1 game Anna +€0.30 Ana −€0.30",
    ),
    "the group's name": (
        nothing,
        lambda it: it.post("/table", name="Pub"),
        "The group’s name changed none → Pub",
    ),
    "a treasurer": (
        nothing,
        lambda it: it.post("/settle/way", treasurer="2"),
        "Way of settling up changed Fewest transfers → Through Bram",
    ),
    "the plan for watchers": (
        nothing,
        lambda it: it.post("/settle/way", watchers="on"),
        "The watching link shows who pays whom",
    ),
    "its own rules": (
        nothing,
        lambda it: it.post("/table", house_rules="No sulking"),
        "Our own rules changed none → No sulking",
    ),
}


@pytest.mark.parametrize(("prepare", "change", "line"), CHANGES.values(), ids=CHANGES)
def test_a_change_is_one_line_and_so_are_its_undo_and_redo(scorer, prepare, change, line):
    prepare(scorer)
    before, earlier = books(scorer), len(Logbook(scorer).items)
    change(scorer)
    after, logbook = books(scorer), Logbook(scorer)
    assert (logbook.lines[0], len(logbook.items)) == (f"{line} · this phone", earlier + 1)
    copy = restored(scorer.client, scorer.get("/backup.json").data)
    Logbook(copy).undo()
    assert copy.balances() == before[1]

    logbook = logbook.undo()
    assert (books(scorer)[1:], len(logbook.items)) == (before[1:], earlier + 2)
    assert books(scorer)[0] | {"games": None} == before[0] | {"games": None}
    assert (words(logbook.items[0].select_one(".tag")), logbook.why_not(1)) == (
        "undo",
        "Undone on 6 Mar 2026 at 21:00.",
    )
    logbook.undo()
    assert books(scorer)[1:] == after[1:]


def test_undoing_a_new_result_from_paper_voids_it(scorer):
    logbook = Logbook(scorer)
    assert logbook.lines[0].startswith("On paper 1 added Ana 4, Dirk 10, 5 Mar 2026 Ana +€0.30")
    assert logbook.undo().lines[0].startswith("On paper 1 voided undo Dirk +€0.30")


def test_taps_are_no_lines_until_their_game_has_been_over_for_an_hour(scorer, clock):
    scorer.play("undo, win A, rematch, knock B, win B").finish("B")
    assert len(Logbook(scorer).items) == 1
    clock.run(days=7)
    before = scorer.balances()
    scorer.play("undo")
    assert Logbook(scorer).lines[0].startswith("Game 2 corrected Anna 3, Cor 3, finished → ")
    Logbook(scorer).undo()
    assert scorer.balances() == before


def test_each_phone_keeps_its_label_and_no_token_leaves_the_server(app, scorer):
    second, third = other_phone(scorer), other_phone(scorer)
    for phone, name in [(second, "B"), (third, "C"), (second, "D")]:
        phone.post("/table", name=name)

    def phones(reader):
        return [words(each.small).partition(" · ")[2] for each in Logbook(reader).items]

    assert phones(scorer) == ["phone 2", "phone 3", "phone 2", "this phone"]
    assert phones(second) == ["this phone", "phone 3", "this phone", "phone 1"]
    written = scorer.get("/backup.json").text
    assert not [line for line in contents(app)["logbook"] if line.phone in written]
    copy = restored(scorer.client, written.encode())
    copy.post("/table", name="E")
    assert phones(other_phone(copy)) == ["phone 4", "phone 2", "phone 3", "phone 2", "phone 1"]


def test_lines_about_one_thing_are_undone_from_the_newest_back(scorer):
    before = scorer.balances()
    for _ in range(2):
        scorer.post("/games/1/plus", seat=0)
    logbook = Logbook(scorer)
    assert logbook.why_not(1) == "This has been changed again since."
    logbook.undo(0).undo(2)
    assert scorer.balances() == before


def test_a_line_follows_its_player_through_a_rename_but_not_through_a_merge(scorer):
    scorer.post("/players/4", iban=IBAN)
    scorer.post("/settle", payer=5, payee=4, amount="0,10")
    scorer.post("/players/4", name="Annie")
    scorer.post("/players/4/merge/1")
    scorer.paper({"Annie": 0, "Bram": 10})  # someone else
    logbook = Logbook(scorer)
    assert logbook.why_not(1) == "There is already a player called Annie."
    assert (
        logbook.why_not(3) == logbook.why_not(4) == "Annie has been merged since. Undo that first."
    )
    scorer.post(scorer.player_paths()["Annie"], name="Eva")
    Logbook(scorer).undo(2).undo(5).undo(7)
    document = scorer.get("/backup.json").json
    assert (document["payments"], {each["iban"] for each in document["players"]}) == ([], {None})
    assert scorer.balances()["Annie"] == "+€0.30"


def test_undoing_a_merge_gives_back_what_was_theirs_and_leaves_what_came_later(scorer):
    imported(scorer, "Datum;Ana;Anna;Dirk\n6-3-2025;1;;-1\n7-3-2025;;2;-2")
    scorer.post("/players/4", iban=IBAN)
    for payer, payee in [(4, 1), (5, 4), (5, 1)]:
        scorer.post("/settle", payer=payer, payee=payee, amount="0,10")
    before = scorer.get("/backup.json").json
    scorer.post("/players/4/merge/1")
    scorer.paper({"Anna": 0, "Cor": 10})
    Logbook(scorer).undo(1)
    after = scorer.get("/backup.json").json
    assert [after[part] == before[part] for part in ("players", "games", "imports")] == [True] * 3
    assert sorted(map(str, after["payments"])) == sorted(map(str, before["payments"]))
    assert [each["players"][0]["name"] for each in after["paper"]] == ["Ana", "Anna"]
    assert scorer.standings() == restored(scorer.client, after).standings()


def test_undoing_a_merge_puts_both_back_in_their_tournaments(client):
    organiser = Organiser.start(client)
    scorer = Scorer(client, organiser.link)
    organiser.play_round()
    organiser.change_players(arriving=["Dan"], leaving=["Daan"])
    before = scorer.get("/backup.json").json["tournaments"]
    scorer.post("/players/4/merge/9")
    Logbook(scorer).undo()
    assert scorer.get("/backup.json").json["tournaments"] == before


def test_undoing_a_merge_leaves_the_seat_of_whom_a_slip_was_merged_into(scorer):
    scorer.play("rematch").join("Evi")
    scorer.play("undo").join("Eva")
    before = scorer.finish().get("/backup.json").json["games"], scorer.balances()
    for gone, kept in [(6, 7), (7, 6)]:
        scorer.post(f"/players/{gone}/merge/{kept}")
        assert (
            Logbook(restored(scorer.client, scorer.get("/backup.json").data))
            .undo()
            .scorer.balances()
            == before[1]
        )
        Logbook(scorer).undo()
        assert (scorer.get("/backup.json").json["games"], scorer.balances()) == before


def test_undoing_a_merge_reaches_the_version_that_a_choice_has_set_aside(client):
    choices = meet(client, "win A", "win B")
    scorer = choices.scorer
    scorer.paper({"Ann": 4, "Eva": 10})
    scorer.post("/players/1/merge/5")
    Choices(scorer, choices.address).choose("mine")
    Logbook(scorer).undo(1).undo(1)
    assert (scorer.look().players, scorer.scores) == (["Anna", "Bram", "Cor", "Dirk"], [1, 0, 1, 1])


def test_undoing_a_merge_enters_nobody_in_the_tournament_after_a_cancelled_one(client, scorer):
    Organiser.start(client, ["Ana", "Dirk", "Eva", "Fem"], scorer.path)
    scorer.post("/players/4/merge/1")
    scorer.post("/tournaments/1/cancel")
    organiser = Organiser.start(client, ["Dirk", "Eva", "Fem", "Gijs"], scorer.path)
    Logbook(scorer).undo(1)
    assert sorted(*organiser.draw().seating) == ["Dirk", "Eva", "Fem", "Gijs"]


def test_what_was_taken_back_during_a_merge_does_not_return_to_the_wrong_one(scorer):
    imported(scorer, "Datum;Ana;Dirk\n6-3-2025;5;-5").post("/settle", payer=5, payee=4, amount="1")
    scorer.post("/players/4/merge/1")
    take_back_a_payment(scorer), take_back_an_import(scorer)
    logbook = Logbook(scorer).undo(2)
    unclear = "Anna has become two players since, so it is unclear whose this was."
    assert logbook.why_not(1) == logbook.why_not(2) == unclear
    assert logbook.undo(0).undo(2).scorer.balances()["Anna"] == "+€5.60"


def test_a_merge_says_that_it_takes_over_an_iban(scorer):
    scorer.post("/players/4", iban=IBAN)
    assert "also gets the payment details" in words(scorer.page("/players/4/merge?into=1"))
    scorer.post("/players/4/merge/1")
    assert Logbook(scorer).lines[0].startswith("Ana merged with Anna 1 game, IBAN … 4300")


def test_scores_do_not_return_to_someone_who_has_taken_a_deleted_players_name(scorer):
    take_back_an_import(imported(scorer))
    scorer.post("/players/3", name="Zoë")
    assert Logbook(scorer).why_not(1) == "There is already a player called Zoë."
    assert Logbook(scorer).undo(0).undo(2).scorer.balances()["Zoë"] == "+€1.50"


def test_a_game_is_not_reopened_while_its_player_sits_elsewhere(scorer):
    scorer.post("/games/1/minus", seat=1), scorer.post("/games/1/plus", seat=1)
    opened = scorer.post("/tables/new", **setup_form(["Anna", "Eva"]))
    Scorer(scorer.client, opened.location).play("win A")
    assert Logbook(scorer).why_not(0).startswith("Anna still sits at table 2")


def test_an_old_game_that_is_played_again_keeps_its_date_and_every_cent_is_on_record(scorer, clock):
    clock.run(days=40)
    scorer.play("undo, win A, undo, undo, undo").finish("B")
    scorer.post("/games/1/minus", seat=0)
    scorer.submit(scorer.page("/new").select_one(".setup"), **setup_form(), running="count")
    document = scorer.get("/backup.json").json
    moved = sum(line.get("balances", {}).get("Bram", 0) for line in document["logbook"])
    assert (scorer.balances()["Bram"], moved) == ("+€0.30", 45)
    assert document["games"][0]["ended_at"] == "2026-03-06T20:00:00+00:00"


def test_a_game_that_the_table_reopened_at_once_is_still_being_played_later(scorer, clock):
    scorer.play("undo")
    clock.run(days=1)
    assert len(Logbook(scorer.finish()).items) == 1


def test_text_that_changes_when_it_is_read_twice_is_restored_all_the_same(scorer):
    scorer.post("/players/1", pay_link="bunq.me/anna.")
    scorer.post("/games/1/about", note="rain \x07 snow")
    copy = restored(scorer.client, scorer.get("/backup.json").data)
    assert len(Logbook(copy).undo(0).undo(2).items) == 5


def test_an_import_does_not_come_back_over_the_same_rows(scorer):
    take_back_an_import(imported(scorer))
    imported(scorer)
    assert (
        Logbook(scorer).why_not(1)
        == "Some of these scores have been imported again since. Undo that first."
    )


def test_places_and_what_cannot_be_undone(client):
    organiser = Organiser.start(client, PLAYERS[:4])
    scorer = Scorer(client, organiser.link)
    organiser.submit(organiser.page("/cancel").select_one("main form"))
    organiser = Organiser.start(client, PLAYERS[:4], scorer.path)
    organiser.play_round()
    organiser.enter(1, {"Daan": 1, "Cor": 2, "Bram": 3, "Anna": 4})
    scorer.post("/links/watch")
    scorer = Scorer(client, scorer.post("/links/join").location)
    logbook = Logbook(scorer)
    assert [words(each.b) for each in logbook.items] == [
        "Scorer’s link replaced",
        "Watching link replaced",
        *["Places of Tournament 1 · Table 1 · Game 1 entered"] * 2,
        "Tournament cancelled",
    ]
    assert logbook.why_not(0) == logbook.why_not(1) == "An old link never works again."
    assert "1. Anna, 2. Bram, 3. Cor, 4. Daan → 1. Daan, 2. Cor" in logbook.lines[2]
    logbook.undo(2)
    assert next(iter(Organiser(client, scorer.path).points)) == "Anna"


def test_undoing_a_choice_between_versions_opens_it_again(client):
    choices = meet(client, "win A", "win B")
    scorer = choices.choose("mine")
    choices.choose("both")
    assert "Version A → They are two games" in Logbook(scorer).lines[0]
    logbook = Logbook(scorer).undo()
    assert scorer.look().scores == [0, 1, 1, 1]
    logbook.undo(2)
    assert scorer.look().scores == [1, 0, 1, 1]
    assert scorer.get("/backup.json").json["versions"][0]["choice"] is None


def test_two_phones_undo_a_line_once(scorer):
    scorer.post("/settle", payer=2, payee=1, amount="0,10")
    take_back_a_payment(scorer)
    second = other_phone(scorer)
    form = Logbook(second).items[0].form
    Logbook(scorer).undo()
    assert "This has been undone." in second.said(second.submit(form))
    assert len(scorer.get("/backup.json").json["payments"]) == 1


def test_it_is_paged_by_day_and_for_scorers_only(client, scorer, clock):
    for number in range(24):
        clock.run(hours=2)
        scorer.post("/table", name=f"Pub {number}")
    assert [len(Logbook(scorer, page).items) for page in (1, 2, 3)] == [20, 5, 0]
    assert "Pub 22 → Pub 23" in Logbook(scorer).lines[0]
    days = [words(each) for each in scorer.page("/changes").select("h2")]
    assert days == ["Today", "Saturday 7 March 2026"]
    assert client.get(f"{scorer.watch_path()}/changes").status_code == 403
    assert "/changes" not in client.get(f"{scorer.watch_path()}/history").text
    assert Scorer.start(client).post("/changes/2/undo").status_code == 404


def test_a_change_that_notes_nothing_is_rolled_back(app, scorer):
    before = contents(app)
    with app.app_context(), pytest.raises(RuntimeError), changing(1, Sent()):
        run(players.update().values(archived=True))
    assert contents(app) == before


@pytest.mark.parametrize(
    "spoil",
    [
        {"kind": "pay_link", "about": {"name": "Anna"}, "before": "javascript:1", "after": None},
        {"kind": "iban", "about": {"name": "Anna"}, "before": "NL00", "after": None},
        {"kind": "evening", "about": {"table": 1, "number": 1}, "before": "x", "after": "y"},
        {"kind": "name", "about": {}, "before": "", "after": "Anna"},
        {"kind": "weather"},
        {"after": None},
        *(
            {"kind": "payment", "about": PAID | about, "before": before, "after": after}
            for about, before, after in [
                ({"to": "bram"}, {"paid": 5, "written_off": 0}, None),
                ({}, {"paid": 5, "written_off": -5}, None),
                ({}, {"paid": 5, "written_off": 0}, {"paid": 9, "written_off": 0}),
                ({}, None, None),
            ]
        ),
        {"about": []},
    ],
)
def test_a_backup_whose_logbook_would_put_back_nonsense_is_refused(scorer, spoil):
    document = scorer.get("/backup.json").json
    document["logbook"][0] |= spoil
    reply = upload(scorer.client, document)
    assert (reply.status_code, "line of the logbook 1" in reply.text) == (422, True)
