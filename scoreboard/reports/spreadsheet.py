"""A group's games, results and payments as an xlsx workbook."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from datetime import date, datetime
from decimal import Decimal
from io import BytesIO

from xlsxwriter import Workbook

from scoreboard.language import _, in_euros
from scoreboard.rules import nearest_preset
from scoreboard.values.games import GameSummary, Status
from scoreboard.values.groups import Member, Payment
from scoreboard.values.times import local
from scoreboard.wording.settings import presets, status

Cell = str | int | Decimal | date | datetime | None
_FORMATS = {
    Decimal: '"€" #,##0.00;"€" -#,##0.00',
    date: "yyyy-mm-dd",
    datetime: "yyyy-mm-dd hh:mm",
}


def spreadsheet(
    zone: str, games: Sequence[GameSummary], payments: Sequence[Payment], members: Iterable[Member]
) -> bytes:
    def time(moment: datetime | None) -> datetime | None:
        return moment and local(moment, zone)

    preset_words = presets()
    game_rows: list[list[Cell]] = [
        [
            game.number,
            game.evening,
            time(game.started_at),
            time(game.ended_at),
            status(game.status),
            preset_words[nearest_preset(game.settings)].label,
            game.settings.limit,
            in_euros(game.settings.cents_per_point),
            ", ".join(name for name, _result in game.seats),
        ]
        for game in games
    ]
    result_rows: list[list[Cell]] = [
        [
            *(game.number, game.evening, name, result.place, result.score),
            *(in_euros(result.net_cents), *astuple(result.tally)),
        ]
        for game in games
        for name, result in game.seats
        if result and game.status is Status.FINISHED
    ]
    output = BytesIO()
    with Workbook(output, {"in_memory": True, "remove_timezone": True}) as book:
        headings = [_("Game"), _("Evening"), _("Started"), _("Ended"), _("Status"), _("Rules")]
        _sheet(book, _("Games"), [*headings, _("Play to"), _("A point"), _("Players")], game_rows)
        headings = [_("Game"), _("Evening"), _("Player"), _("Place"), _("Score"), _("Net")]
        headings += [_("Rounds won"), _("Knocks"), _("Knocks won"), _("Passes"), _("Bitch points")]
        _sheet(book, _("Results"), headings, result_rows)
        paid = ([time(p.paid_at), p.payer, p.payee, in_euros(p.cents)] for p in payments)
        _sheet(book, _("Payments"), [_("Time"), _("From"), _("To"), _("Amount")], paid)
        balances = ((each.name, in_euros(each.balance_cents)) for each in members)
        _sheet(book, _("Balances"), [_("Player"), _("Balance")], balances)
    return output.getvalue()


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
