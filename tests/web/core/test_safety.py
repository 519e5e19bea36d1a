import re
from urllib.parse import urlsplit

import pytest

from scoreboard.store.games import current
from scoreboard.web.core.addresses import qr_data_uri
from tests.support.database import contents
from tests.support.routes import group_paths
from tests.support.scorer import Scorer, soup

IBAN = "NL91ABNA0417164300"


@pytest.fixture
def played(scorer):
    scorer.finish().post(scorer.player_paths()["Anna"], name="Anna", iban=IBAN)
    scorer.submit(scorer.page("/settle").select_one("[data-from] form"))
    return scorer.look()


def test_the_watching_link_changes_nothing_and_reveals_nothing(app, played):
    watcher, link, before = app.test_client(), played.watch_path(), contents(app)
    posts = [
        watcher.post(path, data=played.fields("plus A")) for path in group_paths(app, "POST", link)
    ]
    assert {reply.status_code for reply in posts} == {403}
    assert contents(app) == before
    reads = {path: watcher.get(path) for path in [*group_paths(app, "GET", link), "/"]}
    assert [reads[link + path].status_code for path in ("", "/history", "/settle")] == [
        200,
        200,
        403,
    ]
    for reply in [*posts, *reads.values()]:
        everything = reply.data + str(reply.headers).encode()
        assert played.path[3:].encode() not in everything
        assert not re.search(rb"ABNA ?0417", everything)
    assert [it["src"] for it in soup(reads[link]).select(".qr")] == [
        qr_data_uri(f"http://localhost{link}")
    ]
    assert not soup(reads[link]).select("[data-action], [name=tap]")


def test_each_link_can_be_replaced(client, scorer):
    watch = scorer.watch_path()
    moved = Scorer(client, scorer.post("/links/join").location)
    assert [client.get(path).status_code for path in (scorer.path, watch)] == [404, 200]
    assert moved.board.form["action"] == moved.path
    moved.post("/links/watch")
    assert [client.get(path).status_code for path in (watch, moved.watch_path())] == [404, 200]


def test_an_id_from_one_group_is_no_use_at_another(app, client, played):
    other, anna = Scorer.start(client), played.player_paths()["Anna"]
    before = contents(app)
    assert other.get(anna).status_code == other.get("/settle/1/5.svg").status_code == 404
    assert (
        other.post(anna, name="X").status_code == other.post(f"{anna}/archive").status_code == 404
    )
    assert other.post("/settle", payer=1, payee=2, amount="1").status_code == 404
    other.post("/settle/payments/1/back")
    other.post("/settle/lines/3/1/50")
    assert all(contents(app)[name] == before[name] for name in ("players", "payments"))
    tap = played.fields("plus A")
    played.send(tap)
    assert other.play("plus B").tap("plus A", id=tap["id"]).status_code == 200
    assert other.scores == [1, 1, 0]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin"}, 303),
        ({"Origin": "http://localhost"}, 303),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site", "Origin": "http://localhost"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "http://localhost.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_posts_from_other_sites_are_refused_without_any_token_that_could_expire(
    app, scorer, headers, status
):
    without_cookies = app.test_client()
    reply = without_cookies.post(scorer.path, data=scorer.fields("win A"), headers=headers)
    assert reply.status_code == status
    assert len(scorer.actions()) == (status == 303)


def test_pages_hold_nothing_inline_or_foreign_and_keep_their_link_to_themselves(
    app, client, played
):
    for path in [*group_paths(app, "GET", played.path), "/t/unknown"]:
        reply = client.get(path)
        policy = reply.headers["Content-Security-Policy"]
        assert "frame-ancestors 'none'" in policy
        assert policy.startswith("default-src 'self';") == (reply.mimetype != "application/pdf")
        assert reply.headers["Referrer-Policy"] == "same-origin"
        assert reply.headers["X-Robots-Tag"] == "noindex"
        assert reply.headers.getlist("Cache-Control") == ["no-store"]
        if reply.mimetype == "text/html":
            page = soup(reply)
            assert not page.select("script:not([src]), style, [style]")
            assert not any(urlsplit(each["src"]).netloc for each in page.select("[src]"))
            assert not re.search(r"\son\w+=", reply.text)


def test_a_crash_is_logged_without_the_link(scorer, monkeypatch, caplog):
    monkeypatch.setattr(current, "find", lambda table: 1 / 0)
    assert scorer.get("").status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert scorer.path[3:] not in caplog.text


@pytest.mark.parametrize(
    ("config", "origin"),
    [
        ({}, "http://localhost"),
        ({"PROXIES": 1}, "https://proxied.example"),
        ({"PUBLIC_URL": "https://toepen.example/"}, "https://toepen.example"),
    ],
)
def test_the_share_link_trusts_a_proxy_only_when_told_to(make_app, config, origin):
    scorer = Scorer.start(make_app(**config).test_client())
    forwarded = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "proxied.example"}
    page = soup(scorer.client.get(scorer.path, headers=forwarded))
    assert page.select_one("[data-link=join]")["href"] == origin + scorer.path


def test_the_manifest_opens_at_the_group_and_static_files_are_kept_for_ever(client, scorer):
    manifest = client.get(scorer.board.select_one("[rel=manifest]")["href"]).json
    assert manifest["start_url"] == scorer.path
    for icon in manifest["icons"]:
        assert "immutable" in client.get(icon["src"]).headers["Cache-Control"]
    assert client.get("/static/00000000/css/base.css").status_code == 404
    assert client.get("/healthz").text == "ok\n"
