"""The scoresheet as a PDF: one blank A4 page, or a played game on as many as it needs."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from math import ceil

from scoreboard import rules
from scoreboard.language import _, euros, signed_euros
from scoreboard.model.names import name_key
from scoreboard.reports.pen import Pen, printable
from scoreboard.reports.scoresheet import AtTable, Sheet
from scoreboard.wording import cards, money
from scoreboard.wording.actions import announce
from scoreboard.wording.settings import kind_of_game, reminder

# Millimetres.
_LEFT, _RIGHT, _TOP, _BOTTOM = 14, 196, 30, 283
_CODE, _TOP_WITH_CODE = 28, 45
_NARROW = 13  # each of the round, knocks and stake columns
_PLAYERS_LEFT = _LEFT + 3 * _NARROW
_NAMES, _ROW, _PAYOUT_HEADING = 12, 7.4, 6.5
_RULE_SIZE, _RULE_LINE, _RULE_LABEL = 8, 3.5, 31
_CARDS_LEFT = 148
_RULE_ROOM = _CARDS_LEFT - _LEFT - _RULE_LABEL - 5
_BOXES_A_LINE, _BOX = 5, 3.3


def sheet_pdf(sheet: Sheet) -> bytes:
    pen = Pen(_("Toepen scoresheet"))
    draw_sheet(pen, sheet)
    return pen.pdf()


def draw_sheet(pen: Pen, sheet: Sheet) -> None:
    _Drawing(pen, replace(sheet, names=printed(sheet.names))).draw()


def printed(names: Sequence[str]) -> list[str]:
    """Return the names as the font can print them.

    A name becomes "Player 3" if the font leaves no letter of it, or makes it someone else's. That
    number is its place among these names, unless someone is called that.
    """
    left = [printable(name) for name in names]
    taken, found = set(map(name_key, left)), []
    for place, (name, rest) in enumerate(zip(names, left, strict=True), 1):
        if rest != name and not (any(map(str.isalnum, rest)) and left.count(rest) == 1):
            stand_ins = (_("Player %(number)d", number=it) for it in count(place, len(names)))
            rest = next(it for it in stand_ins if name_key(it) not in taken)
        found.append(rest)
    return found


def _halves(name: str) -> list[str]:
    """Split a name after the space or hyphen nearest its middle, if it has one."""
    breaks = [at + 1 for at, character in enumerate(name[:-1]) if character in " -"]
    at = min(breaks, key=lambda at: abs(2 * at - len(name)), default=0)
    return [name[:at], name[at:]] if at else [name]


class _Drawing:
    """The layout of one scoresheet, with a method that draws each part of its pages."""

    def __init__(self, pen: Pen, sheet: Sheet) -> None:
        self.pen, self.sheet, self.settings = pen, sheet, sheet.settings
        self.top = _TOP_WITH_CODE if sheet.table else _TOP
        self.column = (_RIGHT - _PLAYERS_LEFT) / len(sheet.names)
        self.rules = [
            (words.label, self.pen.wrap(words.explanation, _RULE_SIZE, _RULE_ROOM))
            for words in reminder(sheet.settings)
        ]
        own = [printable(line) for line in sheet.house_rules.splitlines()]
        if wrapped := [part for line in own for part in pen.wrap(line, _RULE_SIZE, _RULE_ROOM)]:
            self.rules.append((_("Our own rules"), wrapped))
        rule_lines = sum(len(wrapped) for _label, wrapped in self.rules)
        self.rules_top = _BOTTOM - max(6 + rule_lines * _RULE_LINE, 27)
        self.payout_top = self.rules_top - 5 - _PAYOUT_HEADING - len(self._payout_rows()) * _ROW
        box_lines = ceil(self.settings.bitch_limit / _BOXES_A_LINE)
        self.rounds_top = self.top + _NAMES + (4 + box_lines * _BOX if box_lines else 0)

    def draw(self) -> None:
        rows = int((self.payout_top - 4 - self.rounds_top) / _ROW) - 1  # less the start score's row
        lines = rules.lines(self.sheet.game) if self.sheet.game else []
        pages = max(ceil(len(lines) / rows), 1)
        for page in range(pages):
            shown = lines[page * rows : (page + 1) * rows]
            if self.sheet.table:
                self._table_heading(self.sheet.table)
            else:
                self._heading(f"{page + 1} / {pages}" if pages > 1 else "")
            self._players(shown[-1].after if shown else None)
            self._rounds(shown, rows)
            self._payout(filled=page == pages - 1)
            self._rules()
            self._cards()
            self.pen.end_page()

    def _centre(self, seat: int) -> float:
        return _PLAYERS_LEFT + (seat + 0.5) * self.column

    def _across(self, y: float, cells: Sequence[str], size: float = 11, bold: bool = False) -> None:
        """Write one cell in each player's column."""
        for seat, cell in enumerate(cells):
            x, room = self._centre(seat), self.column - 2
            self.pen.text(x, y, cell, size, bold=bold, align="centre", fit=room)

    def _columns(self, top: float, bottom: float) -> None:
        for seat in range(len(self.sheet.names)):
            x = _PLAYERS_LEFT + seat * self.column
            self.pen.line(x, top, x, bottom, 0.6 if seat else 1.1)

    def _heading(self, page: str) -> None:
        pen, sheet = self.pen, self.sheet
        pen.text(_LEFT, 22, "Toepen", 28, bold=True)
        pen.text(_LEFT + 35, 22, "♥ ♠ ♦ ♣", 14)
        kind = kind_of_game(self.settings)
        pen.text(_LEFT, 27, f"{kind} · {_('Play to')} {self.settings.limit}")
        pen.text(_RIGHT, 27.5, page, 8, align="right")
        for x, end, label, value in (
            (80, 142, _("Group"), sheet.title),
            (146, _RIGHT, _("Date"), sheet.date),
        ):
            pen.text(x, 22, label)
            start = x + pen.width(label, 9) + 2
            pen.line(start, 23, end, 23)
            pen.text(start + 1, 22, value, 11, bold=True, fit=end - start - 2)

    def _table_heading(self, table: AtTable) -> None:
        pen, code_left = self.pen, _RIGHT - _CODE
        pen.text(_LEFT, 24, table.name, 36, bold=True)
        pen.text(_LEFT, 32, f"{table.round} · {self.sheet.title}", 13, fit=code_left - _LEFT - 6)
        pen.text(_LEFT, 38, f"{self.sheet.date} · {_('Play to')} {self.settings.limit}")
        scan = _("Scan to keep score at this table")
        pen.text(code_left - 5, 16, scan, align="right")
        pen.code(code_left, 12, _CODE, table.link)

    def _players(self, state: rules.Game | None) -> None:
        pen = self.pen
        for index, label in enumerate((_("Round"), _("Knocks"), _("Stake"))):
            x = _LEFT + (index + 0.5) * _NARROW
            pen.text(x, self.top + 8, label, 8, bold=True, align="centre", fit=_NARROW - 1)
        for seat, name in enumerate(self.sheet.names):
            x, room = self._centre(seat), self.column - 2
            parts = [name] if pen.width(name, 8, bold=True) < room else _halves(name)
            if not name:
                pen.line(x - room / 2 + 1, self.top + 9, x + room / 2 - 1, self.top + 9)
            elif len(parts) == 1:
                pen.text(x, self.top + 8, name, 13, bold=True, align="centre", fit=room)
            else:
                for y, part in zip((5.3, 9.3), parts, strict=True):
                    pen.text(x, self.top + y, part, 9, bold=True, align="centre", fit=room)
        if limit := self.settings.bitch_limit:
            top = self.top + _NAMES
            pen.line(_LEFT, top, _RIGHT, top, 0.6)
            pen.text(_LEFT + 2, top + 4.7, _("Bitch points"), 8, bold=True)
            for seat in range(len(self.sheet.names)):
                points = state.players[seat].bitch_points if state and seat in state.seats else 0
                left = self._centre(seat) - min(limit, _BOXES_A_LINE) * _BOX / 2 + 0.3
                for box in range(limit):
                    line, place = divmod(box, _BOXES_A_LINE)
                    x, y = left + place * _BOX, top + 2.3 + line * _BOX
                    pen.box(x, y, _BOX - 0.6, _BOX - 0.6, filled=box < points)

    def _rounds(self, lines: Sequence[rules.Line], rows: int) -> None:
        pen, top, bottom = self.pen, self.rounds_top, self.payout_top - 4
        height = (bottom - top) / (rows + 1)
        pen.box(_LEFT, self.top, _RIGHT - _LEFT, bottom - self.top, 1.1, radius=2)
        self._columns(self.top, bottom)
        pen.line(_LEFT, top, _RIGHT, top, 1.1)
        pen.text(_LEFT + 2, top + 5, _("Start score"), 8, bold=True)
        start = [str(self.settings.score(self.settings.limit))] * len(self.sheet.names)
        self._across(top + 5.2, self._scores(lines[0].before) if lines else start)
        for row in range(rows):
            y = top + (row + 1) * height
            pen.line(_LEFT, y, _RIGHT, y, 0.7 if row % 5 == 0 else 0.3)
            if row < len(lines) and lines[row].arranges:
                self._arranged(y + 5.2, lines[row])
                continue
            for x in (_LEFT + _NARROW, _LEFT + 2 * _NARROW):
                pen.line(x, y, x, y + height)
            if row < len(lines):
                self._played(y + 5.2, lines[row])
            elif not self.sheet.game:
                pen.text(_LEFT + _NARROW / 2, y + 5, str(row + 1), align="centre")

    def _scores(self, state: rules.Game) -> list[str]:
        scores = map(state.score_at_table, range(len(self.sheet.names)))
        return ["" if score is None else str(score) for score in scores]

    def _arranged(self, y: float, line: rules.Line) -> None:
        """Draw the row of a join, leave, move, set or finish."""
        room = _PLAYERS_LEFT - _LEFT - 3
        said = announce(line.actions[0], self.sheet.names, self.sheet.settings.for_money)
        wrapped = self.pen.wrap(said, 7, room)
        first, rest = wrapped[0], " ".join(wrapped[1:])
        self.pen.text(_LEFT + 2, y - (2 if rest else 0.5), first, 7, fit=room)
        self.pen.text(_LEFT + 2, y + 0.8, rest, 7, fit=room)
        self._across(y, self._scores(line.after))

    def _played(self, y: float, line: rules.Line) -> None:
        """Draw the row of a round, or of + and − that make no round."""
        cells = (line.number, line.knocks() or "", line.stake) if line.number else ("±",)
        for index, cell in enumerate(cells):
            self.pen.text(_LEFT + (index + 0.5) * _NARROW, y, str(cell), 10, align="centre")
        for seat, score in enumerate(self._scores(line.after)):
            x = self._centre(seat)
            self.pen.text(x, y, score, 11, bold=seat == line.winner, align="centre")
            if seat == line.winner:
                self.pen.box(x - 3, y - 4, 6, 5.4, radius=2.7)
            knocks = line.knocks(seat)
            marks = f"{knocks if knocks > 1 else ''}{'K' * bool(knocks)}{'P' * line.passes(seat)}"
            self.pen.text(x + 3.8, y, marks, 7, fit=self.column / 2 - 4.2)

    def _payout_rows(self) -> list[tuple[str, list[str]]]:
        game, settings = self.sheet.game, self.settings
        players = game.players if game else ()
        counted = game if not self.sheet.note else None
        rows = [(_("Points left"), [_("gone") if it.gone else str(it.left) for it in players])]
        if settings.cents_per_point:
            worth = rules.points_worth(game) if game else {}
            cells = [euros(worth[seat]) if seat in worth else "–" for seat in range(len(players))]
            rows.append((f"× {money.rate(settings.cents_per_point)}", cells))
        if settings.buy_in or any(each.buy_ins for each in players):
            rows.append((_("Buy-ins"), [str(each.buy_ins) for each in players]))
        if settings.pot_cents:
            pot = rules.net_pot_cents(counted) if counted else []
            label = _("Pot of %(amount)s", amount=euros(settings.pot_cents))
            is_unpaid = counted and rules.pot_is_unpaid(counted)
            rows.append((label, [_("not paid") if is_unpaid else signed_euros(it) for it in pot]))
        if settings.for_money:
            net = rules.net_cents(counted) if counted else []
            rows.append((_("Gets (+) or pays (−)"), [signed_euros(cents) for cents in net]))
        if settings.drinks:
            buyers = rules.owes_drinks(counted, self.sheet.entered_places) if counted else []
            marks = ["×" if seat in buyers else "" for seat in range(len(players))]
            rows.insert(0, (_("Buys a round"), marks))
        return [*rows, (_("Place"), [])] if self.sheet.table else rows

    def _payout(self, filled: bool) -> None:
        pen, top, rows = self.pen, self.payout_top, self._payout_rows()
        height = _PAYOUT_HEADING + len(rows) * _ROW
        pen.box(_LEFT, top, _RIGHT - _LEFT, height, 1.1, radius=2)
        heading = _("Result") if self.sheet.table else _("Payout")
        pen.text(_LEFT + 2, top + 4.6, heading, 10, bold=True)
        if filled and self.sheet.game:
            summary = self.sheet.note or money.headline(self.sheet.game, self.sheet.names)
            pen.text(_PLAYERS_LEFT, top + 4.6, summary, 10, fit=_RIGHT - _PLAYERS_LEFT - 2)
        self._columns(top + _PAYOUT_HEADING, top + height)
        for row, (label, cells) in enumerate(rows):
            y = top + _PAYOUT_HEADING + row * _ROW
            pen.line(_LEFT, y, _RIGHT, y, 0.3 if row else 0.6)
            pen.text(_LEFT + 2, y + 5, label, fit=_PLAYERS_LEFT - _LEFT - 4)
            if filled:
                self._across(y + 5.2, cells, 10, bold=row == len(rows) - 1)

    def _rules(self) -> None:
        pen, y = self.pen, self.rules_top + 3
        pen.text(_LEFT, y, _("Rules"), 10, bold=True)
        y += 1
        for label, wrapped in self.rules:
            pen.text(_LEFT, y + _RULE_LINE, label, _RULE_SIZE, bold=True, fit=_RULE_LABEL - 2)
            for line in wrapped:
                y += _RULE_LINE
                pen.text(_LEFT + _RULE_LABEL, y, line, _RULE_SIZE, fit=_RULE_ROOM)

    def _cards(self) -> None:
        pen, top = self.pen, self.rules_top
        pen.text(_CARDS_LEFT, top + 3, _("Cards, high to low"), 10, bold=True)
        step = (_RIGHT - _CARDS_LEFT + 0.8) / len(rules.Rank)
        for index, rank in enumerate(rules.Rank):
            x = _CARDS_LEFT + index * step
            pen.box(x, top + 5.5, step - 0.8, 8, radius=0.9)
            pen.text(
                x + step / 2 - 0.4, top + 10.8, cards.letter(rank), 10, bold=True, align="centre"
            )
        notes = (
            _("Follow suit. Only the last trick counts."),
            _("K knocks, P passes, a circle wins."),
        )
        for row, note in enumerate(notes):
            pen.text(
                _CARDS_LEFT, top + 18 + row * _RULE_LINE, note, _RULE_SIZE, fit=_RIGHT - _CARDS_LEFT
            )
