"""A group's games, results, old scores, payments and tournaments as an xlsx workbook."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from datetime import date, datetime
from decimal import Decimal
from io import BytesIO

from xlsxwriter import Workbook

from scoreboard.language import _, in_euros
from scoreboard.model.games import GameSummary, Status
from scoreboard.model.groups import Member, Payment
from scoreboard.model.old_scores import OldImport
from scoreboard.model.tables import FIRST_TABLE
from scoreboard.model.times import evening_of, local
from scoreboard.model.tournaments import Tournament
from scoreboard.tournament import Row
from scoreboard.wording import tournaments
from scoreboard.wording.results import game_title
from scoreboard.wording.settings import kind_of_game, status

Cell = str | int | Decimal | date | datetime | None
_FORMATS = {
    Decimal: '"€" #,##0.00;"€" -#,##0.00',
    date: "yyyy-mm-dd",
    datetime: "yyyy-mm-dd hh:mm",
}


def spreadsheet(
    zone: str,
    games: Sequence[GameSummary],
    payments: Sequence[Payment],
    members: Iterable[Member],
    imports: Sequence[OldImport],
    rankings: Sequence[tuple[Tournament, Sequence[Row[str]]]],
) -> bytes:
    def time(moment: datetime | None) -> datetime | None:
        return moment and local(moment, zone)

    game_rows: list[list[Cell]] = [
        [
            _number(game),
            game.evening,
            None if game.on_paper else time(game.started_at),
            None if game.on_paper else time(game.ended_at),
            status(game.status),
            kind_of_game(game.settings),
            game.settings.limit,
            in_euros(game.settings.cents_per_point),
            ", ".join(name for name, _result in game.seats),
            game.note or None,
        ]
        for game in games
    ]
    result_rows: list[list[Cell]] = [
        [
            *(_number(game), game.evening, name, result.place, result.score),
            in_euros(result.net_cents),
            *(() if game.on_paper else astuple(result.tally)),
        ]
        for game in games
        for name, result in game.seats
        if result and game.status is Status.FINISHED
    ]
    payment_rows: list[list[Cell]] = [
        [
            *(time(paid.paid_at), paid.payer, paid.payee, in_euros(paid.cents)),
            _("written off") if paid.written_off else None,
        ]
        for paid in payments
    ]
    old_rows: list[list[Cell]] = [
        [row.evening, name, in_euros(cents), _("settled") if it.settled else _("open"), it.name]
        for it in imports
        for row in it.scores.rows
        for name, cents in row.cents.items()
    ]
    ranking_rows: list[list[Cell]] = [
        [
            *(tournaments.title(it), evening_of(it.started_at, zone), tournaments.progress(it)),
            *(row.rank, row.player, row.points, row.wins, row.games),
        ]
        for it, rows in rankings
        for row in rows
    ]
    output = BytesIO()
    with Workbook(output, {"in_memory": True, "remove_timezone": True}) as book:
        headings = [_("Game"), _("Evening"), _("Started"), _("Ended"), _("Status"), _("Rules")]
        headings += [_("Play to"), _("A point"), _("Players"), _("Note")]
        _sheet(book, _("Games"), headings, game_rows)
        headings = [_("Game"), _("Evening"), _("Player"), _("Place"), _("Score"), _("Net")]
        headings += [_("Rounds won"), _("Knocks"), _("Knocks won"), _("Passes"), _("Bitch points")]
        _sheet(book, _("Results"), headings, result_rows)
        headings = [_("Time"), _("From"), _("To"), _("Amount"), _("Note")]
        _sheet(book, _("Payments"), headings, payment_rows)
        balances = ((each.name, in_euros(each.balance_cents), each.pay_link) for each in members)
        _sheet(book, _("Balances"), [_("Player"), _("Balance"), _("Payment link")], balances)
        if old_rows:
            headings = [_("Evening"), _("Player"), _("Net"), _("Status"), _("File")]
            _sheet(book, _("Old scores"), headings, old_rows)
        if ranking_rows:
            headings = [_("Tournament"), _("Evening"), _("Status"), _("Rank"), _("Player")]
            headings += [_("Points"), _("Won"), _("Games")]
            _sheet(book, _("Tournaments"), headings, ranking_rows)
    return output.getvalue()


def _number(game: GameSummary) -> Cell:
    """Return what identifies a game in a row: its number at the first table, or else its title."""
    title = game_title(game.table, game.number)
    if game.number < 0:
        return f"{title} {-game.number}"  # the number tells extra games' rows apart
    return game.number if game.table == FIRST_TABLE else title


def _sheet(book: Workbook, name: str, headings: list[str], rows: Iterable[Sequence[Cell]]) -> None:
    sheet = book.add_worksheet(name)
    styles = {kind: book.add_format({"num_format": code}) for kind, code in _FORMATS.items()}
    sheet.write_row(0, 0, headings, book.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    sheet.set_column(0, len(headings) - 1, 17)
    for row, cells in enumerate(rows, 1):
        for column, cell in enumerate(cells):
            if not isinstance(cell, str):
                sheet.write(row, column, cell, styles.get(type(cell)))
            elif cell.startswith("<r>"):
                # XlsxWriter would take this for its own markup and write it unescaped.
                sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:])
            else:
                sheet.write_string(row, column, cell)  # `write` would make "=1+1" a formula
