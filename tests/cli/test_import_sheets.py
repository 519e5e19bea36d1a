"""`scoreboard import` prints how it read a sheet, and stops where the page would ask."""

import re
import shlex

import pytest
from click.testing import CliRunner

from scoreboard.cli import main
from scoreboard.language import signed_euros
from tests.support.scorer import Scorer
from tests.support.sheets import BALANCES, SAMPLES

OPTIONS = {
    "noyear.csv": ("--year 2025", "have no year. Add --year 2025."),
    "month-first.csv": ("--dates month-first", "could be either. Add --dates day-first or"),
    "mac-roman.csv": ("--name Zo‘=Zoë", "the letters of 'Zo‘' look wrong. Add --name 'Zo‘=NAME'."),
}


@pytest.fixture
def run(tmp_path):
    def run(options, *files):
        arguments = ["import", "--instance", tmp_path / "data", *shlex.split(options), *files]
        return CliRunner().invoke(main, map(str, arguments))

    return run


@pytest.fixture
def saved(tmp_path):
    def saved(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return saved


@pytest.mark.parametrize("name", [*OPTIONS, "plain.xls", "two-seasons.csv"])
def test_a_sample_gives_its_balances_once_its_question_is_answered(run, tmp_path, name):
    options, cause = OPTIONS.get(name, ("", ""))
    if cause:
        stopped = run("", SAMPLES / name)
        assert (stopped.exit_code, cause in stopped.stderr) == (1, True)
        assert not (tmp_path / "data").exists()
    balances = ", ".join(f"{who} {signed_euros(cents)}" for who, cents in BALANCES[name].items())
    assert f"rows. {balances}\n" in run(options, SAMPLES / name).stdout


def test_the_reading_is_printed(run):
    assert run("", SAMPLES / "dated-total.csv").stdout.splitlines()[1:8] == [
        "  Table 1:4: 2 rows, Friday 6 March 2026 to Friday 13 March 2026",
        "    Column A1 'Potje': left out, a count of games or players",
        "    Column B1 'Datum': date",
        "    Column C1 'Anna': player Anna",
        "    Column D1 'Bram': player Bram",
        "    Column E1 'Cor': player Cor",
        "    Row 4: left out, the sum of other rows",
    ]


def test_the_options_that_it_names_get_two_sheets_through(run, saved, client):
    first = saved("a 1.csv", "Datum;Zoë;Bram\n6-3-2025;1;-1\n;1;-1")
    second = saved("b.csv", "2025\nDatum;Zoe;Bram\n6-mrt;5;-5\n7-mrt;1;-2")
    options = ""
    for _round in range(4):
        result = run(options, first, second)
        options += "".join(re.findall(r"[Aa]dd( --\w+ (?:'.*?'|[^\s,]*\w))", result.stderr))
    assert shlex.split(options)[1::2] == [
        *("a 1.csv:3=out", "b.csv:1:4=2025", "b.csv:4=out", "Zoe=Zoë", "replace")
    ]
    scorer = Scorer(client, result.stdout.splitlines()[-1])
    assert scorer.transfers() == [("Bram", "Zoë", 500)]
    scorer.submit(scorer.page("/changes").select_one("[data-change] form"))
    assert scorer.transfers() == [("Bram", "Zoë", 100)]


@pytest.mark.parametrize(
    "option", ["--take 9=out", "--take B1=names", "--name Els=Cor", "--take 2"]
)
def test_an_option_that_fits_nothing_stops_it(run, tmp_path, option):
    assert run(option, SAMPLES / "dated-total.csv").exit_code
    assert not (tmp_path / "data").exists()
