"""`scoreboard import` for a sheet: print its reading, and stop where the page would ask."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import PurePath

import click

from scoreboard.files.sheets.reading import read_sheet
from scoreboard.language import long_date, ngettext, short_date
from scoreboard.model.errors import FileCode, Refusal, quoted
from scoreboard.model.old_scores import OldImport
from scoreboard.model.revisions import Comparison, OnChange, Revision
from scoreboard.model.sheets import Answers, Reading, Role, Table, Verdict
from scoreboard.parsing.notes import clean_file_name
from scoreboard.wording.errors import explain
from scoreboard.wording.sheets import reason

_MOST = 10  # of the causes, or of the places that are left out for one reason


@dataclass
class SheetReader:
    """Reads the sheets of one command, with the answers that its options give."""

    answers: Answers
    on_change: OnChange | None
    has_several: bool  # then each place starts with its file
    _used: set[str] = field(default_factory=lambda: {""})

    def __call__(
        self, name: str, data: bytes, known: Sequence[str], earlier: Sequence[OldImport]
    ) -> Revision:
        short = clean_file_name(PurePath(name).name)
        prefix = f"{PurePath(name).name}:" if self.has_several else ""
        reading = read_sheet(data, self.answers, known, short, prefix)
        comparison = Comparison(reading.scores, short, earlier)
        click.echo("\n".join([name, *_described(reading)]))
        self._used.update(_answered(reading))
        causes = [*islice(self._causes(reading, comparison), _MOST)]
        if causes:
            raise click.ClickException("\n".join(f"{name}: {cause}" for cause in causes))
        if not reading.scores.rows:
            raise Refusal(FileCode.NO_SCORES)
        if comparison.known:
            click.echo(f"  Rows that an earlier file has: {comparison.known}, left out")
        return comparison.revision(self.on_change or OnChange.ADD, settled=False)

    def check_all_used(self) -> None:
        """Raise if an option is about nothing in the sheets, as after a slip in its place."""
        for place in (*self.answers.roles, *self.answers.years, *self.answers.names):
            if place not in self._used:
                raise click.ClickException(f"The option for {quoted(place)} fits nothing above.")

    def _causes(self, reading: Reading, comparison: Comparison) -> Iterator[str]:
        """Yield each problem and each open question, with the option that answers it."""
        for table in reading.tables:
            for place, part, verdict, role in _parts(table):
                if verdict.in_doubt:
                    options = (_option("take", place, it) for it in (Role.OUT, role))
                    yield f"{part} may be {reason(verdict)}. Add {' or '.join(options)}."
        for table in reading.counting:
            years = self.answers.years
            if table.lacks_year and not (table.year and (table.place in years or "" in years)):
                place = table.place if self.has_several or len(reading.counting) > 1 else ""
                option = _option("year", place, str(table.year or "YEAR"))
                yield f"the dates in {table.title} have no year. Add {option}."
        if reading.order.in_doubt:
            yield (
                f"in {quoted(reading.order.either)}, day and month could be either. "
                "Add --dates day-first or --dates month-first."
            )
        for row in (row for table in reading.counting for row in table.games):
            if row.problem:
                option = _option("take", row.place, Role.OUT)
                yield f"{explain(row.problem)} Correct it, or add {option}."
        yield from self._about_names(reading)
        if comparison.evenings and not self.on_change:
            days = ", ".join(map(short_date, comparison.evenings[:_MOST]))
            yield (
                f"an earlier file has other scores on {days}. "
                "Add --changed replace, --changed add or --changed skip."
            )

    def _about_names(self, reading: Reading) -> Iterator[str]:
        for player in reading.players:
            name, is_open = player.written_as, player.key not in self.answers.names
            if player.problem:
                yield f"{explain(player.problem)} Add {_option('name', name, 'NAME')}."
            elif is_open and player.looks_wrong:
                option = _option("name", name, "NAME")
                yield f"the letters of {quoted(name)} look wrong. Add {option}."
            elif is_open and player.near:
                options = " or ".join(_option("name", name, it) for it in (player.near, name))
                yield f"{quoted(name)} may be {quoted(player.near)}. Add {options}."


def _option(name: str, about: str, value: str) -> str:
    return f"--{name} {shlex.quote(f'{about}={value}' if about else value)}"


def _parts(table: Table) -> Iterator[tuple[str, str, Verdict, Role]]:
    """Yield a table and its parts, each with place, name, verdict and its role if it counts."""
    yield table.place, table.title, table.verdict, Role.SCORES
    for column in table.columns.values() if table.counts else ():
        name = f"column {column.place} {quoted(column.heading)}".removesuffix(" ''")
        yield column.place, name, column.verdict, Role.PLAYER
    for row in table.rows if table.counts else ():
        yield row.place, f"row {row.place}", row.verdict, Role.SCORES


def _answered(reading: Reading) -> Iterator[str]:
    """Yield the places and the names for which an option can have been of use."""
    yield from (player.key for player in reading.players)
    for table in reading.tables:
        if table.lacks_year or table.verdict.is_chosen:
            yield table.place
        yield from (it.place for it in table.columns.values() if it.verdict.is_chosen)
        yield from (it.place for it in table.rows if it.verdict.is_chosen)


def _described(reading: Reading) -> Iterator[str]:
    """Yield the lines that say what each table, column and row was taken for."""
    names = {player.key: player.name for player in reading.players}
    for table in reading.tables:
        if not table.counts:
            yield f"  Table {table.place}: left out, {reason(table.verdict)}"
            continue
        days = [row.evening for row in table.games if row.evening]
        is_dated = days and (table.year or not table.lacks_year)
        span = " to ".join(map(long_date, sorted({min(days), max(days)}))) if is_dated else ""
        rows = ngettext("%(num)d row", "%(num)d rows", len(table.games))
        yield f"  Table {table.place}: {rows}, {span}".removesuffix(", ")
        for column in table.columns.values():
            role = column.verdict.role
            taken = f"player {names[column.key]}" if role is Role.PLAYER else str(role)
            taken = f"left out, {reason(column.verdict)}" if role is Role.OUT else taken
            yield f"    Column {column.place} {quoted(column.heading)}: {taken}"
        left_out = defaultdict(list)
        for row in table.rows:
            if row.verdict.role is Role.OUT:
                left_out[reason(row.verdict)].append(row.place)
        for why, places in left_out.items():
            more = f" and {len(places) - _MOST} more" if len(places) > _MOST else ""
            yield f"    Row {', '.join(places[:_MOST])}{more}: left out, {why}"
