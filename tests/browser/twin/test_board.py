"""The board, menus, rounds and refusals that the twin predicts, against the server's."""

import random
import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from scoreboard import rules
from scoreboard.files.record import record_document, replay
from scoreboard.model.taps import Command
from scoreboard.model.times import now_ms
from scoreboard.parsing.taps import VERBS
from tests.support import effort
from tests.support.effort import variants
from tests.support.groups import backup, game, restored
from tests.support.organiser import PLAYERS, Organiser
from tests.support.random_games import seeded_record
from tests.support.scorer import Scorer, form_fields, setup_form, soup
from tests.support.twin import Twin

EVENINGS, TAPS = effort.cases(16), 40
NAMES = (
    *("Anna", "anne", "Jan-Willem de Jong", "Jan-Willem de Boer", "Zoë", "<b>\"O'B&", "🃏", "7"),
    *("Bram", "Cor", "Maximiliaan", "$& %(name)s"),
)
TYPED = ("", "3", "4", "12", "0,10", "veel")
SCORES = ("", "", "0", "1", " 2", "3", "4") * 3 + ("9", "x")
WEIGHTS = {
    "win": 10,
    "knock": 4,
    "pass": 8,
    "plus": 6,
    "bitch_plus": 16,
    "undo": 20,
    "rematch": 150,
    "set": 3,
}
EVERY_VERB = {*VERBS, *Command, "undo", "finish", "join", "move", "set"}
EVERY_VERB |= {"next-round", "went_along", "take-over", "rename"}
# The first difference, if any. The version and the log are the server's bookkeeping.
COMPARE = """async ({ facts, watch, steps }) => {
    const { predict } = await import("/served.js");
    const { patch } = await import("/js/common/patch.js");
    const element = (markup, selector) => {
        const template = document.createElement("template");
        template.innerHTML = String(markup).replace(/[ \\n]+/g, " ");
        return template.content.querySelector(selector);
    };
    const plain = (markup, selector) => {
        const part = element(markup, selector);
        for (const name of ["data-version", "data-log", "data-menus"]) part.removeAttribute(name);
        for (const field of part.querySelectorAll("[name=seen], [name=mark]")) field.value = "";
        return part.outerHTML.split("<");
    };
    const [taps, onScreen] = [[], element("<form>", "form")];
    for (const { tap, refusal, board, menus, rounds } of steps) {
        const refused = predict(facts, [...taps]).refusal(tap);
        const verdict = refused ? [refused.message, refused.canBeOverruled] : null;
        if (String(verdict) !== String(refusal)) return [tap.fields.tap, verdict, refusal];
        if (refused) continue;
        taps.push(tap);
        const twin = predict(facts, [...taps]);
        const pairs = [
            [twin.board({ watch }), board, "#board"],
            [twin.menus().sheets, menus, "#changes"],
            [twin.rounds(), rounds, "table, p"],
        ];
        for (const [predicted, served, selector] of pairs) {
            const [one, other] = [plain(predicted, selector), plain(served, selector)];
            const at = other.findIndex((tag, index) => tag !== one[index]);
            const around = (tags) => tags.slice(Math.max(at - 2, 0), at + 2).join("<");
            if (at >= 0) return [tap.fields.tap, around(one), around(other)];
        }
        patch(onScreen, element(board, "#board"));
        if (!onScreen.isEqualNode(element(board, "#board"))) return [onScreen.outerHTML, board];
    }
    return null;
}"""


def group_with(client, chance):
    """The random game is on the board. It is noon where this group lives: no evening ends soon."""
    record = seeded_record(chance.random())
    names = chance.sample(NAMES, len(record.setup.names))
    record = replace(record, setup=replace(record.setup, names=tuple(names)))
    last = game() | {"record": record_document(record)}
    if not replay(record).finished:
        last["ended_at"] = None
    roster = dict.fromkeys(["Anna", "Bram", "Cor", *names, *record.newcomers.values()])
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
    return restored(client, backup([game(), last], players=roster, time_zone=zone))


def edit_a_round(scorer, chance):
    """Only the server can do this, but the twin has to be able to undo it."""
    number = scorer.fields("undo")["game"]
    for link in scorer.page(f"/games/{number}").select(".story a")[:2]:
        editor = soup(scorer.client.get(link["href"]))
        if changes := editor.select("[name=change][value^=win]"):
            change = chance.choice(changes)
            form = change.find_parent("form")
            fields = form_fields(form) | {"change": change["value"]}
            effect = soup(scorer.client.get(form["action"].split("#")[0], query_string=fields))
            if confirming := effect.select_one("form#effect"):
                scorer.submit(confirming)


def weight(verb, dimmed, booked):
    if dimmed:
        return WEIGHTS.get(verb, 1) / 5
    return WEIGHTS.get(verb, 1) + 2000 / (1 + booked[verb]) ** 2  # the rarest goes first


def random_tap(scorer, menus, chance, at, booked):
    """Any button, dimmed or not, with something typed in its fields."""
    buttons = re.findall(r'name="tap" value="([^"]+)"([^>]*)', scorer.html + menus)
    weights = [weight(value.split()[0], "data-why" in rest, booked) for value, rest in buttons]
    ((value, rest),) = chance.choices(buttons, weights)
    value += " anyway" if "data-anyway" in rest and chance.random() < 0.7 else ""
    subject = [*value.split(), ""][1]
    checkers = re.search(rf'(?s)name="checker-{subject}"(.*?)</select', menus)
    setting, was = chance.choice(re.findall(r'name="was-(\w+)" value="([^"]*)"', menus) or ["  "])
    is_typed = setting in rules.RANGES
    values = TYPED if is_typed else rules.CHOICES.get(setting, ("on", "off"))
    fields = scorer.fields("undo") | {
        **{f"score:{name}": chance.choice(SCORES) for name in scorer.players},
        f"was-{setting}": was,
        f"set-{setting}": chance.choice(values),
        f"name-{subject}": chance.choice(["", "Evert-Jan van Dam", "eva", *NAMES[:4]]),
        "tap": value,
        "newcomer": chance.choice(["", " eva", "EVA", "Eva", *NAMES]),
        f"points-{subject}": chance.choice(TYPED),
        f"checker-{subject}": chance.choice(
            re.findall(r'value="(\d)"', checkers[1]) if checkers else "0"
        ),
    }
    # Sorted, as the test client sends them: of two wrong fields, the first is named.
    return {"id": fields["id"], "at": at, "fields": dict(sorted(fields.items()))}


def rounds_of(scorer):
    """The rounds on the game's own page, without the links that change them."""
    page = scorer.get("/game").text
    rounds = re.search(r'(?s)<section id="rounds".*?(<table.*?</table>|<p>.*?</p>)', page)[1]
    return re.sub(r"<a [^>]*></a>", "", rounds)


def random_steps(scorer, chance, booked, reader):
    """Each tap with the server's answer to it."""
    at, menus = now_ms(), scorer.get("/menus").text
    for _ in range(TAPS):
        at += 500
        tap = random_tap(scorer, menus, chance, at, booked)
        reply = scorer.send(tap["fields"] | {"at": at})
        if reply.status_code == 200:
            booked[tap["fields"]["tap"].split()[0]] += 1
            menus = scorer.get("/menus").text
            views = {"board": reply.text, "menus": menus, "rounds": rounds_of(reader)}
            yield {"tap": tap, "refusal": None, **views}
        else:
            yield {"tap": tap, "refusal": [reply.text, bool(reply.anyway)]}


def compare(twin, scorer, chance, booked, reader=None):
    """A guest has no game's page, so a `reader` at the same table looks up the rounds."""
    start = scorer.get("/state").json
    scorer.html = start["html"]
    evening = {"facts": start["facts"], "watch": scorer.board.form["data-watch"]}
    evening["steps"] = list(random_steps(scorer, chance, booked, reader or scorer))
    twin.page.evaluate("(path) => history.replaceState(null, '', path)", scorer.path)
    difference = twin.run(COMPARE, evening)
    assert difference is None, "\n".join(map(str, difference))


@pytest.mark.parametrize("language", variants(["nl", "en"]))
def test_every_tap_of_random_evenings(phone, client, language):
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    twin, booked = Twin(phone, language), Counter()
    # Which evening reaches a rare verb depends on the buttons' order, so there are spare ones.
    for seed in range(3 * EVENINGS if effort.is_thorough else EVENINGS):
        if seed >= EVENINGS and set(booked) == EVERY_VERB:
            break
        chance = random.Random(f"{seed} {language}")
        scorer = group_with(client, chance)
        if chance.random() < 0.3:
            edit_a_round(scorer, chance)
        compare(twin, scorer, chance, booked)
    if effort.is_thorough:  # the first evenings alone do not reach every verb
        assert set(booked) == EVERY_VERB


def test_a_second_table_and_a_tournaments_tables(phone, client):
    twin, chance, booked = Twin(phone), random.Random(1), Counter(dict.fromkeys(EVERY_VERB, 99))
    first = group_with(client, chance)
    first.tap("stop")
    opened = first.post("/tables/new", **setup_form(["Daan", "Fleur", "Gijs"], limit=3))
    compare(twin, Scorer(client, opened.location), chance, booked)
    organiser = Organiser.start(client, PLAYERS[:9], table_size=5)
    organiser.play_round()
    organiser.draw()
    one, other = (Scorer(client, f"{organiser.link}.{table}") for table in (101, 102))
    for scorer, reader in ((organiser.guest(1), one), (other, other)):
        compare(twin, scorer.finish().play("undo"), chance, booked, reader)
