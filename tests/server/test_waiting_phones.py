"""Phones that wait together share a reply, and must never get another's."""

import itertools

from tests.support import wire
from tests.support.scorer import Scorer, setup_form

KNOCKS = {"en": "Bram knocks", "nl": "Bram klopt"}


def poll(link, version, *headers):
    return wire.head(f"GET {link}/live?after={version}", "HX-Request: true", *headers)


def test_a_scorer_and_a_watcher_in_two_languages_each_get_their_own_board(server, connect):
    started = server.client.post("/", setup_form())
    scorer = Scorer(server.client, started.headers["Location"])
    cookie = scorer.get("").headers["Set-Cookie"].partition(";")[0]  # it lists the scorer's link
    watch = scorer.watch_path()
    phones = [
        (link, language, connect(server, poll(link, scorer.version, asked, f"Cookie: {cookie}")))
        for link, language, _ in itertools.product([scorer.path, watch], KNOCKS, range(3))
        for asked in [f"Accept-Language: {language}"]
    ]
    chosen = poll(watch, scorer.version, "Accept-Language: en", "Cookie: language=nl")
    phones.append((watch, "nl", connect(server, chosen)))
    scorer.look().play("knock B")
    for link, language, connection in phones:
        reply = wire.reply(connection)
        assert KNOCKS[language] in reply.text
        assert (scorer.path[3:] in reply.text) == (link == scorer.path)
        assert "Set-Cookie" not in reply.headers


def test_whoever_waits_beside_the_phone_that_replaces_the_link_is_only_sent_away(server, connect):
    scorer = Scorer.start(server.client)
    asking = scorer.get("/links/join")
    cookie = asking.headers["Set-Cookie"].partition(";")[0]
    own, stranger = (
        connect(server, poll(scorer.path, scorer.version, *headers))
        for headers in ([f"Cookie: {cookie}"], [])
    )
    form = wire.post(f"{scorer.path}/links/join", {"phone_key": "k" * 22})
    link = wire.reply(connect(server, b"".join(form))).headers["Location"]
    for reply in map(wire.reply, (own, stranger)):
        assert (reply.status_code, link[3:] in reply.text) == (404, False)


def test_a_phone_that_hangs_up_frees_its_place(make_server, connect):
    server = make_server(WAITING_PHONES=1).start()
    scorer = Scorer.start(server.client)
    scorer.play("plus A")
    waiting = poll(scorer.path, scorer.version)
    first = connect(server, waiting)
    scorer.look()
    assert wire.reply(connect(server, waiting)).headers["Retry-After"] == "5"
    wire.hang_up(first)
    second = connect(server, waiting)
    scorer.look().play("plus A")
    assert wire.reply(second).status_code == 200
