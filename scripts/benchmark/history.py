"""Pages and files of a table with 5,000 games against one with 500."""

from datetime import UTC, datetime, timedelta
from typing import Any

from scripts.benchmark.harness import Phone, serving
from scripts.benchmark.play import NAMES, Game
from scripts.benchmark.report import figure, ratio

SIZES = (500, 5000)
GAMES_AN_EVENING = 10
LINEAR = 12  # ten times the games, and a fifth more for noise


def backup(games: int) -> dict[str, Any]:
    """Weekly play to 20 points, with three payments an evening."""
    records = [Game(seed, 20, endless=False).record(1000) for seed in range(100)]
    first = datetime(2016, 1, 1, 19, tzinfo=UTC)
    weeks = [first + timedelta(weeks=week) for week in range(games // GAMES_AN_EVENING)]
    times = [week + timedelta(minutes=20 * n) for week in weeks for n in range(GAMES_AN_EVENING)]
    return {
        "kind": "toepen-backup",
        "format": 1,
        "name": "Vrijdagtafel",
        "time_zone": "Europe/Amsterdam",
        "created_at": str(first),
        "players": [{"name": name, "iban": None, "archived": False} for name in NAMES],
        "games": [
            {"started_at": str(time), "ended_at": str(time), "record": records[n % len(records)]}
            | {"stopped": False, "voided": False}
            for n, time in enumerate(times)
        ],
        "payments": [
            {"from": payer, "to": NAMES[0], "cents": 10, "paid_at": str(week)}
            for week in weeks
            for payer in NAMES[1:]
        ],
    }


async def measure() -> None:
    documents = {size: backup(size) for size in SIZES}
    async with serving() as server:
        phone, paths = await Phone.at(server), {}
        times: dict[int, list[float]] = {size: [] for size in SIZES}
        for size in SIZES * 3:
            reply = await phone.restore(documents[size])
            paths[size] = reply.find(r"Location: (\S+)")
            times[size].append(reply.seconds)
        ratio("restore, 5,000 games / 500", times[5000], times[500], LINEAR)
        for page, repeats, most in [
            ("history", 50, 2),
            ("settle", 50, 2),
            ("statistics", 9, LINEAR),
            ("backup.json", 3, LINEAR),
        ]:
            times = {size: [] for size in SIZES}
            for size in SIZES * repeats:
                reply = await phone.get(f"{paths[size]}/{page}")
                assert reply.status == 200
                times[size].append(reply.seconds)
            ratio(f"{page}, 5,000 games / 500", times[5000], times[500], most)
        actions = sum(len(game["record"]["actions"]) for game in documents[5000]["games"])
        figure("backup of 5,000 games", len(reply.text) / 1e6, "MB", 32, f"{actions:,} actions")
