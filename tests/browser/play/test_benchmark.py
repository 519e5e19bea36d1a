"""The benchmark's figures are only true while it sends what the board does."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from scripts.benchmark import harness, play

SEED, LIMIT = 2, 2
DIFFER = {"id", "phone", "at", "sent", "mark"}  # by chance or by the clock


class Recording(harness.Phone):
    async def _ask(self, line, headers, body):
        self.asked.append((line, re.findall(r"^([\w-]+):", headers.lower(), re.M), body))
        return await super()._ask(line, headers, body)


async def benchmarks_game(server, path):
    phone = await Recording.at(server)
    group, phone.asked = play.Group(play.Game(SEED, LIMIT, endless=False), path), []
    with closing(phone.writer):
        await group.open(phone)
        phone.asked.clear()
        while not group.game.state.finished:
            await group.tap(phone)
        await phone.poll(group.page, 0)
    return phone.asked


def taps_in(asked):
    taps = [tap for _line, _headers, body in asked if body for tap in json.loads(body)]
    return [{name: name in DIFFER or value for name, value in tap.items()} for tap in taps]


def kinds_of(asked):
    """Each method and address, without its link and numbers, and the headers that we act on."""
    ours = {"hx-request", "cookie", "content-type", "origin", "sec-fetch-site"}
    return {
        (re.sub(r"\S*/t/[^/]+|\d+", "", line), *sorted(ours.intersection(headers)))
        for line, headers, _body in asked
    }


def test_the_benchmark_sends_what_the_board_does_in_a_whole_game(make_phone):
    phone = make_phone(service_workers="block")
    other = phone.sit_down(play.NAMES, limit=LIMIT)
    with ThreadPoolExecutor() as pool:  # Playwright has this thread's event loop
        theirs = pool.submit(asyncio.run, benchmarks_game(phone.server, other.path)).result()
    phone.sit_down(play.NAMES, limit=LIMIT)
    requests = []
    phone.ready().page.on("requestfinished", lambda request: requests.append(request))
    *taps, last = (f"{tap['tap'].split()[0]} {tap['who']}" for tap in taps_in(theirs))
    for tap in taps:
        phone.play(tap).settled()
    with phone.page.expect_request_finished(lambda request: request.url.endswith("/menus")):
        phone.play(last)
    boards = [
        (f"{it.method} {it.url}", it.all_headers(), it.post_data)
        for it in list(requests)
        if "/t/" in it.url and not it.url.endswith("/rules")  # saved once, for offline play
    ]
    assert taps_in(theirs) == taps_in(boards)
    assert kinds_of(theirs) == kinds_of(boards)
