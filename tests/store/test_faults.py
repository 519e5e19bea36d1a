"""The real server, killed and crowded."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from scoreboard.files.record import read_record, replay
from tests.support.database import contents
from tests.support.effort import cases
from tests.support.scorer import Scorer

KILLS, TAPS_EACH = cases(4, quick=1), cases(20, quick=8)


def test_killed_in_the_middle_of_a_knock_the_stake_is_there_and_undo_works(make_server):
    server = make_server().start()
    scorer = Scorer.start(server.client).play("knock A, pass B, knock C")
    server.kill()
    server.start()
    assert scorer.look().board.select_one(".stake b").text == "3"
    assert scorer.play("undo, undo, win C").scores == [2, 2, 0]


def test_killed_again_and_again_under_taps_it_stores_each_exactly_once(make_server, make_app):
    server = make_server().start()
    scorer = Scorer.start(server.client, "ABCD", preset="classic")
    confirmed, retried, done = [], [], threading.Event()

    def keep_tapping(phone, seat):
        while not done.is_set():
            tap = phone.fields(f"plus {seat}")
            for _ in range(1000):
                try:
                    assert phone.send(tap).status_code == 200
                    confirmed.append(tap["id"])
                    break
                except (OSError, HTTPException):
                    retried.append(tap["id"])
                    time.sleep(0.05)

    with ThreadPoolExecutor() as pool:
        phones = [pool.submit(keep_tapping, scorer.another_phone(), seat) for seat in "ABCD"]
        try:
            for _ in range(KILLS):
                wanted, deadline = len(confirmed) + 25, time.monotonic() + 60
                while len(confirmed) < wanted and time.monotonic() < deadline:
                    time.sleep(0.005)
                server.kill()
                server.start()
        finally:
            done.set()
        for phone in phones:
            phone.result()
    assert len(confirmed) >= 25 * KILLS
    assert retried
    assert sorted(row.tap for row in contents(make_app())["actions"]) == sorted(confirmed)


def test_sixteen_writers_leave_a_gapless_legal_log(make_server, make_app):
    scorer = Scorer.start(make_server().start().client, limit=99)
    verbs = [
        f"{verb} {seat}" for verb in ("knock", "pass", "win", "plus", "minus") for seat in "ABC"
    ]

    def write(seed):
        phone, chance = scorer.another_phone(), random.Random(seed)
        return [phone.tap(chance.choice([*verbs, "undo"])).status_code for _ in range(TAPS_EACH)]

    with ThreadPoolExecutor(16) as pool:
        statuses = Counter(status for each in pool.map(write, range(16)) for status in each)
    assert set(statuses) == {200, 409}
    numbers = [row.number for row in contents(make_app())["actions"]]
    assert numbers == list(range(1, statuses[200] + 1))
    assert list(replay(read_record(scorer.get("/record.json").json)).scores) == scorer.look().scores


def test_eight_phones_pay_the_same_line_at_once_and_it_is_recorded_once(make_server):
    scorer = Scorer.start(make_server().start().client).finish()
    form = scorer.page("/settle").select_one("[data-from] form")
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: scorer.submit(form).status_code, range(8))) == {303}
    assert len(scorer.get("/backup.json").json["payments"]) == 1


def test_a_cached_board_follows_what_another_process_wrote(make_app):
    here = Scorer.start(make_app().test_client()).play("win A")
    there = Scorer(make_app().test_client(), here.path).play("win B, undo, knock C")
    assert here.tap("undo").status_code == 409
    assert here.look().play("pass A").scores == there.look().scores == [1, 1, 1]
