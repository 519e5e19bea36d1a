"""Taps and stories that earlier releases left waiting on a phone."""

import json
from pathlib import Path

import pytest

FIXTURES = Path(__file__).parents[2] / "fixtures"
FOUR = ["Anna", "Bram", "Cor", "Zoë"]


def first_release(scorer, script):
    """What its outbox holds."""
    taps = [scorer.fields(text) for text in script.split(",")]
    return [
        {"id": fields.pop("id"), "at": at, "label": fields["tap"], "fields": fields}
        for at, fields in enumerate(taps, 1_700_000_000_000)
        if fields.pop("round")
    ]


def has_arrived(scorer, taps):
    scorer.send_all([{"at": it["at"], **it["fields"], "id": it["id"], "round": ""} for it in taps])


def open_with(phone, scorer, taps, more=None, path=""):
    group = scorer.page("").body["data-group"]
    storage = {f"outbox-{group}/{tap['id']}": tap for tap in taps} | (more or {})
    texts = {key.format(group=group): json.dumps(value) for key, value in storage.items()}
    phone.open("/healthz").page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    return phone.open(scorer.path + path)


def left_behind(phone):
    keys = phone.settled().page.evaluate("Object.keys(localStorage)")
    return [key for key in keys if key.startswith(("story", "sent", "back", "held"))]


@pytest.mark.parametrize("arrived", [1, 3])
def test_taps_of_the_first_release_count_once_and_one_that_it_took_back_does_not(phone, arrived):
    scorer = phone.sit_down()
    taps = first_release(scorer, "win A, plus B, win C")
    has_arrived(scorer, taps[:arrived])
    marks = {f"sent/{taps[0]['id']}": True, f"back/{taps[2]['id']}": True}
    assert left_behind(open_with(phone, scorer, taps, marks)) == []
    assert scorer.look().scores == [0, 2, 1]


def test_taps_that_the_first_release_held_back_become_a_version(phone):
    scorer = phone.sit_down()
    refused, *taps = first_release(scorer, "knock B, pass C, win B")
    has_arrived(scorer.another_phone().play("win A"), [refused])
    held = {f"held/{tap['id']}": {"reason": "Te laat.", "refused": refused} for tap in taps}
    open_with(phone, scorer, taps, held).chooses("mine").shows(2, 0, 1)
    assert left_behind(phone) == []


@pytest.mark.parametrize("path", ["", "/history"])
def test_a_story_of_the_second_release_becomes_a_version(phone, path):
    scorer = phone.sit_down(FOUR)
    story = json.loads((FIXTURES / "story/story.json").read_text("utf-8"))
    has_arrived(scorer, story["taken"])
    has_arrived(scorer.another_phone().play("win D"), story["taps"][:1])
    open_with(phone, scorer, [], {f"story-{{group}}/{story['id']}": story}, path).chooses("mine")
    assert [it.split(". ")[-1] for it in scorer.stories()] == [
        "Anna wins.",
        "Bram wins.",
        "Cor wins.",
    ]
    assert left_behind(phone) == []


@pytest.mark.parametrize(("arrived", "theirs"), [(0, None), (1, None), (0, "win A")])
def test_taps_that_named_no_round_keep_their_rounds(phone, arrived, theirs):
    scorer = phone.sit_down(FOUR)
    taps = json.loads((FIXTURES / "outbox-without-rounds/taps.json").read_text("utf-8"))
    if arrived:
        has_arrived(scorer, taps[:arrived])
        scorer.play("next-round")  # as the upgrade leaves it
    open_with(phone, scorer.play(theirs) if theirs else scorer, taps)
    phone.chooses("theirs-first") if theirs else phone.settled()
    assert scorer.stories()[bool(theirs) :] == [
        "Anna +1, Bram +1, Cor +1. Zoë wins.",
        "Anna +2, Cor +1, Zoë +2. Cor +1 bitch point. Bram wins.",
    ]
