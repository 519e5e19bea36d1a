"""People at several phones book the same rounds, at random moments and over slow connections.

Each taps what they believe is next, going by the board as they have noticed it.
"""

import random
from collections import Counter

import pytest

from scoreboard import rules
from tests.support.effort import cases
from tests.support.notation import action
from tests.support.scorer import Scorer

SEATS = "ABCD"
TAPS = [f"{verb} {seat}" for verb in ("knock", "pass", "pass", "win") for seat in SEATS]


class Person:
    def __init__(self, scorer):
        self.scorer = scorer
        self.seen = self.noticed = 0  # lengths of the log
        self.under_way = None  # one tap: its fields, and the game that it was meant for

    def believed(self, log):
        """What was noticed, and their own taps since. None if those do not fit together."""
        own = [action(text) for text, who, _ in log[self.noticed + 1 :] if who is self]
        try:
            return rules.play(log[self.noticed][2], *own)
        except rules.Refused:
            return None


@pytest.mark.parametrize("seed", range(cases(25)))
def test_no_tap_counts_in_another_round_than_it_was_meant_for(client, seed):
    chance, verdicts = random.Random(seed), Counter()
    group = Scorer.start(client, SEATS, limit=30, bitch_limit=0)
    people = [Person(group.another_phone()) for _ in range(chance.choice([2, 3]))]
    log = [(None, None, rules.new_game(rules.Settings(limit=30, bitch_limit=0), len(SEATS)))]

    def tap(person):
        if not person.under_way and (meant := person.believed(log)) and not meant.finished:
            text = chance.choice([each for each in TAPS if not rules.refusal(meant, action(each))])
            fields = person.scorer.fields(text, seen=person.seen, sure=person.noticed)
            person.under_way = text, fields, meant

    def arrive(person):
        if not person.under_way:
            return
        (text, fields, meant), now, person.under_way = person.under_way, log[-1][2], None
        alone = all(who is person for _, who, _ in log[fields["sure"] + 1 :])
        reply = person.scorer.send(fields)
        if meant.rounds_played != now.rounds_played:
            assert (reply.status_code, "Another phone" in reply.text) == (409, True), text
        assert reply.status_code == 200 or not alone, reply.text
        if reply.status_code == 200:
            log.append((text, person, rules.play(now, action(text))))
        verdicts[reply.status_code] += 1
        update(person)

    def update(person):
        person.seen = len(log) - 1

    def notice(person):
        person.noticed = person.seen

    for _ in range(250):
        chance.choice([tap, arrive, update, notice])(chance.choice(people))
    assert group.look().scores == list(log[-1][2].scores)
    assert min(verdicts[200], verdicts[409]) > 0
