"""The store needs an app, but no request and no language."""

import json

import pytest

from scoreboard import rules
from scoreboard.live import GONE
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import Setup
from scoreboard.model.links import link_path
from scoreboard.model.sent import Sent
from scoreboard.model.tables import Table
from scoreboard.model.taps import Shown, Tap
from scoreboard.store.db import notices, receipts
from scoreboard.store.db.changes import changing
from scoreboard.store.db.transactions import NotFound, transaction
from scoreboard.store.groups import groups, roster
from scoreboard.store.play import board
from scoreboard.store.play.new_game import start_group
from scoreboard.store.upkeep import deleting
from tests.support.notation import action


@pytest.fixture
def group(app):
    with app.app_context():
        yield start_group(Setup(rules.Settings(), ("Anna", "Bram", "Cor")), "UTC")


def tap(group, text, seen, phone, id_):
    shown = Shown(game=1, seen=seen, noticed=seen, noticed_game=1)
    return board.tap(Table(group), Tap(action(text), shown, id=id_, phone=phone))


def published(group):
    links = link_path(group.secret, watching=False), link_path(group.watch_secret, watching=True)
    return {notices.live().latest(link) for link in links}


def test_a_change_is_published_at_both_links_once_it_is_committed(group):
    groups.update(group, {"name": "Pub"}, Sent())
    renamed = groups.find(group.secret)
    assert (renamed.name, published(group)) == ("Pub", {renamed.version})
    with pytest.raises(ZeroDivisionError), changing(group.id, Sent()):
        raise ZeroDivisionError
    assert published(group) == {renamed.version}
    deleting.delete(group, Sent())
    assert published(group) == {GONE}
    with pytest.raises(NotFound):
        groups.update(group, {"name": "Café"}, Sent())


@pytest.mark.parametrize(
    ("text", "seen", "code"),
    [
        ("win B", 0, Code.OVERTAKEN),
        ("pass B", 1, Code.AGAINST_THE_RULES),
        ("plus H", 1, Code.NO_SUCH_SEAT),
    ],
)
def test_a_refusal_has_a_code_and_so_has_its_repeat(group, text, seen, code):
    tap(group, "win A", 0, "one", "first")
    for _ in range(2):
        with pytest.raises(Refusal) as raised:
            tap(group, text, seen, "other", "second")
        assert raised.value.code is code


@pytest.mark.parametrize(
    ("kind", "code"),
    [("Stale", "plan_changed"), ("Forbidden", "game_over"), ("Malformed", "name_empty")],
)
def test_a_receipt_that_a_release_stored_with_its_kind_still_refuses(group, kind, code):
    with transaction():
        receipts.claim(group.id, "old", json.dumps({"kind": kind, "code": code, "facts": {}}))
    with pytest.raises(Refusal) as raised:
        tap(group, "win A", 0, "one", "old")
    assert raised.value.code == code


def test_a_name_that_is_taken_comes_back_as_a_fact(group):
    anna = next(iter(roster.members(group)))
    with pytest.raises(Refusal) as raised:
        roster.edit(group, anna, {"name": " bram"}, Sent())
    assert (raised.value.code, raised.value.facts) == (Code.NAME_TAKEN, {"name": "Bram"})
