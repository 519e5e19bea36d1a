"""Random games, dressed up as clubs keep them. What is not read right must be asked about."""

from collections import Counter
from datetime import date, timedelta
from random import Random

from tests.support.sheets import doubts, read

NAMES = ["Anna", "Bram", "Cor", "Dirk", "Els", "Fleur"]
EXTRAS = ["number", "count", "pot", "check", "note", "running"]


def random_games(chance, names):
    day, games = date(2024, 1, 13), []
    for _game in range(chance.randint(4, 25)):
        day += timedelta(days=chance.choice([0, 7, 7]))
        playing = chance.sample(names, chance.randint(max(2, len(names) - 2), len(names)))
        cents = [-chance.randint(1, 12) * 25 for _loser in playing[1:]]
        games.append((day, dict(zip(playing, [-sum(cents), *cents], strict=True))))
    return games


def euros(cents):
    return f"{cents / 100:.2f}".replace(".", ",")


def dressed(chance, names, games):
    extras = [extra for extra in EXTRAS if chance.random() < 0.3]
    absent, label = chance.choice(["", "x", "–", "afwezig"]), chance.choice(["", "t/m nu"])
    date_once, has_subtotals, has_totals = (chance.random() < 0.4 for _choice in range(3))
    width = sum(len(names) if extra == "running" else 1 for extra in extras)
    lines = [["Toepen"], ["Wanneer", *names, *(f"K{number}" for number in range(width))]]
    so_far, part, before = Counter(), Counter(), None
    for number, (day, cents) in enumerate(games, 1):
        if has_subtotals and before and day.month != before.month:
            lines.append([label, *(euros(part[name]) for name in names)])
            part.clear()
        so_far.update(cents)
        part.update(cents)
        more = {
            "number": [str(number)],
            "count": [str(len(cents))],
            "pot": [euros(max(cents.values()))],
            "check": ["0"],
            "note": [chance.choice(["", "gezellig", "bij Cor, tot 2 uur"])],
            "running": [euros(so_far[name]) for name in names],
        }
        line = ["" if date_once and day == before else f"{day:%d-%m-%Y}"]
        line += (euros(cents[name]) if name in cents else absent for name in names)
        lines.append(line + [cell for extra in extras for cell in more[extra]])
        before = day
    if has_totals:
        lines.append([label, *(euros(so_far[name]) for name in names)])
    return "\n".join(";".join(line) for line in lines)


def outcome(seed):
    chance = Random(seed)
    names = NAMES[: chance.randint(2, 6)]
    games = random_games(chance, names)
    reading = read(dressed(chance, names, games))
    if doubts(reading) or any(reading.problems()):
        return "asked"
    return "right" if [(it.evening, it.cents) for it in reading.scores.rows] == games else "wrong"


def test_a_dressed_sheet_is_nearly_always_read_right_and_else_asked_about():
    outcomes = Counter(map(outcome, range(100)))
    assert outcomes["wrong"] == 0
    assert outcomes["right"] > 85
