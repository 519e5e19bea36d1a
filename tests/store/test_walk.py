"""A seeded walk through the store. After every step the books add up, and survive a backup."""

import json
import random
from collections import Counter
from contextlib import suppress
from datetime import date, timedelta

import pytest

from scoreboard import rules
from scoreboard.files.backup import read_backup, write_backup
from scoreboard.model.errors import Refusal
from scoreboard.model.games import PaperResult, Setup
from scoreboard.model.old_scores import OldImport, OldRow, OldScores
from scoreboard.model.revisions import Comparison, OnChange
from scoreboard.model.sent import Sent
from scoreboard.model.standings import ALL_TIME, Period
from scoreboard.model.tables import ON_PAPER, Table
from scoreboard.model.taps import Shown, Tap
from scoreboard.rules.paper import Final
from scoreboard.settlement import Transfer, balances_of
from scoreboard.store.books import evenings, old_scores, payments, plans, totals
from scoreboard.store.books.payments import Amounts
from scoreboard.store.db import logbook, schema
from scoreboard.store.db.transactions import run
from scoreboard.store.games import corrections, games, paper
from scoreboard.store.groups import groups, roster
from scoreboard.store.logbook import undoing
from scoreboard.store.play import board
from scoreboard.store.play.new_game import start_game, start_group
from scoreboard.store.upkeep import merging
from scoreboard.store.upkeep.backup import export
from scoreboard.store.upkeep.restore import restore
from tests.support.effort import cases

STEPS = 45
SETTINGS = rules.Settings(limit=2)
NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJKL"]


class Walker:
    """Each step does one random thing to the group. The store may refuse it."""

    def __init__(self, chance):
        self.chance = chance
        self.secret = start_group(Setup(SETTINGS, tuple(NAMES[:2])), "UTC").secret

    @property
    def group(self):
        return groups.find(self.secret)

    def step(self):
        steps = [self.play, self.from_paper, self.correct, self.void, self.move, self.pay]
        steps += [self.pay_a_line, self.take_back, self.import_, self.take_back_an_import]
        steps += [self.rename, self.merge, self.merge, *[self.undo] * 5]
        with suppress(Refusal, IndexError):  # the second: there is nothing to choose from
            self.chance.choice(steps)()

    def names(self):
        return tuple(self.chance.sample(NAMES, self.chance.choice([2, 2, 3])))

    def day(self):
        return date(2026, 2, 1) + timedelta(days=self.chance.randrange(8))

    def two_players(self):
        return self.chance.sample([*roster.members(self.group)], 2)

    def some_game(self, *tables):
        at = [Table(self.group, number) for number in tables]
        return self.chance.choice([(it, n + 1) for it in at for n in range(games.last_number(it))])

    def play(self):
        table = Table(self.group)
        start_game(table, Setup(SETTINGS, self.names()), Sent())
        while not (game := games.load(table)).over:
            seen = Shown(game.number, game.log.number, game.log.number, game.number)
            win = rules.Action("win", self.chance.choice(game.state.round.seats))
            board.tap(table, Tap(win, seen))

    def from_paper(self):
        names, last = self.names(), games.last_number(Table(self.group, ON_PAPER))
        finals = [Final(self.chance.randrange(2), 0, 0), *[Final(2, 1, 0)] * (len(names) - 1)]
        entry = PaperResult(SETTINGS, names, tuple(finals)), self.day(), "", Sent()
        if last and self.chance.random() < 0.5:
            paper.edit(self.group, self.chance.randint(1, last), *entry)
        else:
            paper.add(self.group, *entry)

    def correct(self):
        action = rules.Action("adjust", self.chance.randrange(2), delta=self.chance.choice([1, -1]))
        corrections.correct(*self.some_game(Table(self.group).number), action, Sent())

    def void(self):
        game = self.some_game(ON_PAPER, Table(self.group).number)
        corrections.set_voided(*game, self.chance.random() < 0.6, Sent())

    def move(self):
        game = self.some_game(Table(self.group).number)
        corrections.set_evening_and_note(*game, self.day(), None, Sent())

    def pay(self):
        payment = Transfer(*self.two_players(), self.chance.randint(1, 3))
        payments.pay(self.group, payment, Sent())

    def pay_a_line(self):
        line = self.chance.choice(plans.current(self.group).transfers)
        paid = self.chance.choice([0, line.cents // 2, line.cents, line.cents + 2])
        is_rest_written_off = not paid or self.chance.random() < 0.5
        amounts = Amounts(paid, line.cents - paid if is_rest_written_off else 0)
        payments.pay_line(self.group, line, amounts, Sent())

    def take_back(self):
        payments.take_back(self.group, self.chance.choice(payments.listed(self.group)).id, Sent())

    def import_(self):
        def row():
            (winner, *losers), cents = self.names(), self.chance.randint(1, 99)
            return OldRow(self.day(), {winner: cents * len(losers)} | dict.fromkeys(losers, -cents))

        found = OldImport.new(OldScores.of((row(), row())), "", settled=self.chance.random() < 0.3)
        comparison = Comparison(found.scores, "", old_scores.listed(self.group))
        revision = comparison.revision(self.chance.choice([*OnChange]), found.settled)
        old_scores.revise(self.group, revision, Sent())

    def take_back_an_import(self):
        chosen = self.chance.choice(old_scores.summaries(self.group))
        old_scores.take_back(self.group, chosen.id, Sent())

    def rename(self):
        roster.edit(self.group, self.two_players()[0], {"name": self.chance.choice(NAMES)}, Sent())

    def merge(self):
        merging.merge(self.group, *self.two_players(), Sent())

    def undo(self):
        lines = logbook.newest(self.group.id)
        line = self.chance.choice([it for it in lines if not undoing.why_not(self.group, it)])
        undoing.undo(self.group, line.id, Sent())
        if line is lines[0]:
            undone = {name: -cents for name, cents in line.balances.items()}
            assert logbook.newest(self.group.id)[0].balances == undone


def recounted(backup):
    """Each player's winnings and balance by name, from nothing but what people entered."""
    won, owed = Counter(), Counter()
    played = [(it.record.names, replayed(it.record)) for it in backup.games if not it.voided]
    played += [(it.result.names, it.result.state) for it in backup.paper if not it.voided]
    for names, state in played:
        if state.finished:
            for sums in (won, owed):
                sums.update(dict(zip(names, rules.net_cents(state), strict=True)))
    for each in backup.imports:
        won.update(each.scores.balances)
        owed.update({} if each.settled else each.scores.balances)
    for each in backup.payments:
        owed.update({each.payer: each.cents, each.payee: -each.cents})
    return other_than_zero(won), other_than_zero(owed)


def replayed(record):
    state = record.setup.start()
    for action in record.actions:
        state = rules.replay(state, action)
    return state


def other_than_zero(amounts):
    return {key: cents for key, cents in amounts.items() if cents}


def books(group):
    """Winnings, balances, the standings of a few days and the plan, all by name."""
    members = roster.members(group)
    days = Period("range", date(2026, 2, 3), date(2026, 2, 6))
    won, part = (
        {members[id_].name: it for id_, it in totals.over(group.id, period).items()}
        for period in (ALL_TIME, days)
    )
    plan = [(members[a].name, members[b].name, it) for a, b, it in plans.current(group).transfers]
    balances = other_than_zero({each.name: each.balance_cents for each in members.values()})
    assert balances_of(plan) == balances
    return other_than_zero({name: it.cents for name, it in won.items()}), balances, part, plan


def check(group):
    saved, found = export(group), books(group)
    assert sum(found[1].values()) == 0
    assert found[:2] == recounted(saved)
    own = schema.evenings.select().where(schema.evenings.c.player_id.in_(roster.members(group)))
    running = [row._asdict() for row in run(own.order_by("evening", "player_id"))]
    assert running == [*evenings.rows(group.id, ALL_TIME)]
    written = write_backup(saved)
    copy = restore(read_backup(json.loads(written)))
    assert (books(copy), json.loads(write_backup(export(copy)))) == (found, json.loads(written))
    return copy


@pytest.mark.parametrize("seed", range(cases(6)))
def test_after_every_step_the_books_add_up_and_survive_a_backup(app, clock, seed):
    with app.app_context():
        walker = Walker(random.Random(seed))
        for number in range(STEPS):
            clock.run(minutes=walker.chance.choice([0, 0, 1, 600]))
            walker.step()
            copy = check(walker.group)
            if number % 15 == 14:
                walker.secret = copy.secret  # what was restored can be undone too
        lines = logbook.newest(walker.group.id)
        assert len({line.change.kind for line in lines}) >= 4
        assert any(line.is_undo for line in lines)
