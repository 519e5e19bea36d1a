"""The settle page after many payments, and one group's taps while another changes its past."""

import re
from collections.abc import Awaitable, Sequence
from datetime import date, timedelta
from random import Random
from typing import Any

from scripts.benchmark.harness import Phone, Reply, Server, serving
from scripts.benchmark.history import backup
from scripts.benchmark.play import NAMES, Group
from scripts.benchmark.report import ratio
from scripts.benchmark.trouble import tapping

BALANCES = 16  # the most for which the plan is searched for
LONGEST_WAIT = 50  # in quiet taps
TEN_NAMES = (*NAMES, "Daan", "Eva", "Fleur", "Gijs", "Ilse", "Joost")


async def measure() -> None:
    async with serving() as server:
        await _settling(await Phone.at(server))
        await _changing_the_past(server)


async def _settling(phone: Phone) -> None:
    chance = Random(0)
    cents = [chance.choice([-1, 1]) * chance.randint(100, 900) for _ in range(BALANCES - 1)]
    sheet = _sheet([f"Speler {it}" for it in range(BALANCES)], [[*cents, -sum(cents)]])
    fields = {'"scores"': sheet, '"debts"': "open"}
    made = [await phone.post_parts("/import/store", fields) for _ in range(2)]
    unpaid, paid = (each.find(r"Location: (/t/[^/]+)") + "/settle" for each in made)
    for number in range(24):
        lines = re.findall(
            r'action="(\S+/lines/(\d+)/(\d+)/\d+/part)"', (await phone.get(paid)).text
        )
        address, payer, payee = lines[number % len(lines)]
        assert (await phone.post(address, {f"part-{payer}-{payee}": "0,01"})).status == 303
    outside = {"payer": lines[0][1], "payee": lines[-1][2], "amount": "0,07"}
    assert (await phone.post(paid, outside)).status == 303
    firsts = [(await phone.get(page)).seconds for page in (unpaid, paid)]
    ratio("first settle page, with payments / without", firsts[1:], firsts[:1], 2)
    times = [(await phone.get(page)).seconds for page in (unpaid, paid) * 50]
    ratio("every later one", times[1::2], times[::2], 2)


async def _changing_the_past(server: Server) -> None:
    link = (await (await Phone.at(server)).restore(_with_a_double(backup(5000)))).find(
        r"Location: (\S+)"
    )
    other = await Group.under_way(await Phone.at(server), 0, 30)

    async def meanwhile(what: str, change: Awaitable[Reply]) -> None:
        reply = await tapping(what, server, other, change, LONGEST_WAIT)
        assert reply.status == 303, reply.text

    async def post(path: str, **fields: object) -> Reply:
        return await (await Phone.at(server)).post(link + path, fields)

    async def find(page: str, pattern: str) -> list[str]:
        return re.findall(pattern, (await (await Phone.at(server)).get(link + page)).text)

    async def corrections() -> Reply:
        return [await post("/games/1/" + verb, seat=0) for verb in ("minus", "plus") * 30][-1]

    async def undo(what: str) -> None:
        newest = (await find("/changes", r"/changes/\d+/undo"))[0]
        await meanwhile(f"undoing {what}", post(newest))
        assert (await find("/changes", r"/changes/\d+/undo"))[0] != newest

    await meanwhile("voiding one of the first games", post("/games/2/void"))
    await meanwhile("moving one by nine years", post("/games/3/about", date="2025-01-03"))
    await meanwhile("60 corrections in a row", corrections())
    kept, *_, gone = await find("/table", r"/players/(\d+)")
    await meanwhile("a merge", post(f"/players/{gone}/merge/{kept}"))
    await undo("that")
    rows = [[number + 1] * 9 + [-9 * (number + 1)] for number in range(10_000)]
    parts = {'"scores"': _sheet(TEN_NAMES, rows), '"debts"': "open"}
    importing = (await Phone.at(server)).post_parts(f"{link}/import/store", parts)
    await meanwhile("importing 100,000 amounts", importing)
    await meanwhile("a correction after that", post("/games/1/minus", seat=0))
    await meanwhile("a merge after that", post(f"/players/{kept}/merge/{gone}"))
    await undo("that")
    await meanwhile("taking the import back", post((await find("/import", r"/import/\d+/back"))[0]))
    await undo("that")


def _with_a_double(document: dict[str, Any]) -> dict[str, Any]:
    """The first player is spelled otherwise in every other game."""
    for game in document["games"][::2]:
        record = game["record"]
        actions = [
            it | {"player": "Ana"} if it["player"] == NAMES[0] else it for it in record["actions"]
        ]
        game["record"] = record | {
            "players": ["Ana", *NAMES[1:]],
            "dealer": "Ana",
            "actions": actions,
        }
    document["players"].append({"name": "Ana", "iban": None, "archived": False})
    return document


def _sheet(names: Sequence[str], rows: list[list[int]]) -> str:
    """Cents by player, a row a day."""
    lines = [";".join(["Datum", *names])]
    for number, cents in enumerate(rows):
        day = date(1995, 1, 1) + timedelta(days=number)
        lines.append(";".join([str(day), *(f"{it / 100:.2f}" for it in cents)]))
    return "\n".join(lines)
