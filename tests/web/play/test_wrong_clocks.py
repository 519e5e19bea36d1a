"""A phone's clock can say anything, and can be set right while its taps wait."""

from datetime import datetime, timedelta

import pytest

from scoreboard.model.times import now, now_ms
from tests.support.groups import backup, game, restored
from tests.support.scorer import Scorer
from tests.support.versions import Choices, apart

DAY_MS = 24 * 3600_000
IN_1970, IN_2100, THE_LAST = 60_000, 4_102_444_800_000, 10**15 - 1
LAST_MONTH = "2026-02-06T21:00:00Z"


def began(scorer):
    """How long ago the last game began."""
    return now() - datetime.fromisoformat(
        scorer.get("/backup.json").json["games"][-1]["started_at"]
    )


@pytest.mark.parametrize("wrong", [IN_1970, IN_2100, THE_LAST])
def test_taps_from_before_the_clock_was_set_are_dated_on_arrival(client, clock, wrong):
    scorer = restored(client, backup([game(LAST_MONTH)]))
    scorer.send_all(scorer.waiting("rematch, win B", at=wrong, sent=now_ms()))
    assert (scorer.scores, began(scorer)) == ([1, 0, 1], timedelta())


@pytest.mark.parametrize("wrong", [IN_1970, IN_2100])
def test_taps_from_before_the_clock_went_wrong_keep_their_time(client, clock, wrong):
    scorer = restored(client, backup([game(LAST_MONTH)]))
    scorer.send_all(scorer.waiting("rematch, win B", at=now_ms() - 20 * DAY_MS, sent=wrong))
    assert (scorer.scores, began(scorer)) == ([1, 0, 1], timedelta(days=20))


@pytest.mark.parametrize("at", [IN_1970, IN_2100, THE_LAST])
@pytest.mark.parametrize("sent", [IN_1970, IN_2100, THE_LAST])
def test_two_versions_show_only_times_that_can_be_true(client, clock, at, sent):
    scorer, taps = apart(client, "win B", "win C")
    choices = Choices.after(scorer, [tap | {"at": at, "sent": sent} for tap in taps])
    times = choices.page.select(".two-versions h2 + small")
    assert choices.rounds == [["Bram wins"], ["Cor wins"]]
    assert [each.text for each in times] == ["21:00"]


def test_a_tap_from_the_future_does_not_keep_last_weeks_game_on_the_board(client, clock):
    scorer = Scorer.start(client, limit=3)
    taps = scorer.waiting("win B, win B, win B, rematch, win C")
    scorer.another_phone().tap("win A", at=IN_2100, sent=IN_2100)
    clock.run(days=7)
    scorer.send_all(taps)
    assert scorer.look().scores == [1, 1, 0]
