"""Two to four phones, with outages, lost replies, reloads, rematches and a replaced link."""

import random
from collections import Counter

import pytest
import sqlalchemy as sa

from scoreboard.store.db import receipts, schema
from scoreboard.store.db.transactions import run
from scoreboard.store.games import history
from tests.simulation.evening import Evening
from tests.support.effort import cases

BATCHES, EVENINGS_EACH = cases(6, quick=1), cases(200, quick=40)


@pytest.fixture
def store(make_app, clock):
    with make_app().app_context():
        run(sa.text("PRAGMA synchronous = OFF"))  # no test cuts the power
        yield


def check_every_tap(evening):
    """It counts once, is kept in a version, or was refused to that person's face."""
    games, actions, group = schema.games, schema.actions, evening.table.group
    query = sa.select(actions.c.tap, schema.IS_A_VERSION, games.c.id).join_from(actions, games)
    rows = run(query.where(games.c.group_id == group.id)).all()
    of_two = set(run(sa.select(schema.versions.c.mine_id).filter_by(choice="both")).scalars())
    counted = Counter(tap for tap, is_a_version, id_ in rows if not (is_a_version or id_ in of_two))
    stored, dealt_with = {tap for tap, *_ in rows}, receipts.of(group.id, evening.shown)
    for id_, verb in evening.shown.items():
        assert id_ in dealt_with, verb
        assert counted[id_] <= (id_ not in evening.refused), verb
        assert id_ in stored or id_ in evening.refused or verb in ("rematch", "stop"), verb


def check_the_scores(evening):
    """The games that count are the real ones, each once."""
    counting = [it for it in history.summaries(evening.table.group) if it.status == "finished"]
    scores = [tuple(result.score for _name, result in it.seats) for it in counting]
    assert sorted(scores) == sorted(game.scores for game in evening.truth)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_no_tap_is_lost_and_some_choice_gives_the_true_score(store, clock, batch):
    choices, refused = Counter(), 0
    for seed in range(batch * EVENINGS_EACH, (batch + 1) * EVENINGS_EACH):
        try:
            evening = Evening(random.Random(seed), clock, has_witness=seed % 3 > 0).play()
            check_every_tap(evening)
            if evening.witness:
                check_the_scores(evening)
        except Exception as error:
            error.add_note(f"The seed is {seed}.")
            raise
        choices.update(evening.choices)
        refused += len(evening.refused)
    assert (len(choices), refused > 0) == (5, True)
