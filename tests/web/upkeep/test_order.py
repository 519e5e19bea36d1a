"""A restore puts games and payments in the order of their times."""

from tests.support.groups import PAYMENT, backup, game, restored
from tests.support.scorer import words
from tests.support.versions import Choices, meet

GAMES = [
    game(f"2026-03-0{day}T21:00:00Z", winner=it)
    for day, it in enumerate(["Anna", "Bram", "Cor"], 1)
]
PAYMENTS = [PAYMENT | {"cents": day, "paid_at": f"2026-03-0{day}T23:00:00Z"} for day in (1, 2, 3)]


def test_a_file_that_has_them_otherwise_gives_the_same_group(client):
    def download(order):
        games, paid = ([each[at] for at in order] for each in (GAMES, PAYMENTS))
        tables = [{"closed": True, "games": games}]
        return restored(client, backup(games, paid, format=4, tables=tables))

    scorer = download([2, 0, 1])
    assert scorer.get("/backup.json").json == download([0, 1, 2]).get("/backup.json").json
    assert scorer.scores == [2, 2, 0]
    listed = [words(each) for each in scorer.page("/settle").select("#payments li b")]
    assert listed == ["€0.03", "€0.02", "€0.01"]


def test_a_game_that_is_being_played_stays_on_the_board(client):
    running = game("2026-01-01T21:00:00Z") | {"ended_at": None}
    del running["record"]["actions"][1:]
    assert restored(client, backup([*GAMES, running])).play("win B").scores == [1, 1, 2]


def test_a_game_that_was_moved_to_an_earlier_date_keeps_its_number(client, scorer):
    scorer.finish("A").play("rematch").finish("B").post("/games/2/about", date="1-2-2026")
    document = scorer.get("/backup.json").json
    for games in (document["games"], document["games"][::-1]):
        assert restored(client, document | {"games": games}).get("/backup.json").json == document


def test_a_version_in_an_older_file_stays_with_its_game(client):
    document = meet(client, "win A", "win B").scorer.get("/backup.json").json
    document["games"][0]["stopped"] = True
    scorer = restored(client, document | {"format": 6, "games": [*document["games"], GAMES[0]]})
    assert scorer.get("/backup.json").json["versions"][0]["game"] == {"table": 1, "number": 2}
    address = scorer.page("/history").select_one("[data-link=version]")["href"]
    assert Choices(scorer, address).scores("theirs") == [1, 0, 1, 1]
