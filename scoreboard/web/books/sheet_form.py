"""The form that checks a sheet: the sheet itself, the answers given so far, and what they lead to.

Nothing is kept between the steps, so there is nothing to expire or clean up: the sheet travels in
the form, and is read anew with each answer.
"""

import hashlib
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence

from scoreboard.language import _, day_and_month
from scoreboard.model.errors import Code, FileCode, Refusal
from scoreboard.model.limits import MEGABYTE, SHEET_MB
from scoreboard.model.names import check_roster_size, name_key
from scoreboard.model.old_scores import OldImport
from scoreboard.model.revisions import Comparison, OnChange, Revision
from scoreboard.model.sheets import Answers
from scoreboard.parsing.dates import FIRST_YEAR, date_parts
from scoreboard.parsing.notes import clean_file_name
from scoreboard.web.core.forms import Form
from scoreboard.wording.errors import explain


def packed(file: bytes) -> str:
    """Return a file as the text of a hidden field."""
    return urlsafe_b64encode(zlib.compress(file, 1)).decode()


def _content(form: Form) -> bytes:
    """Return the file that the form carries, or else its pasted text as a file."""
    if not form.values.get("sheet"):
        if not form.values.get("scores", "").strip():
            raise Refusal(Code.NOTHING_PASTED)
        return form.values["scores"].encode("utf-8-sig", errors="replace")
    try:
        data = urlsafe_b64decode(form.values["sheet"])
        return zlib.decompressobj().decompress(data, SHEET_MB * MEGABYTE + 1)
    except (ValueError, zlib.error):
        raise Refusal(FileCode.DAMAGED) from None


def _answers(form: Form) -> Answers:
    """Return the answers in a form. A field such as "role 7" has its place after the space."""

    def given(kind: str) -> dict[str, str]:
        fields = (name for name in form.values if name.startswith(f"{kind} "))
        return {name.partition(" ")[2]: form.values[name] for name in fields}

    role, _space, place = form.values.pop("take", "").partition(" ")  # a button beside a remark
    if place:
        form.values[f"role {place}"] = role
    order = form.values.get("order")
    return Answers(
        {place: role for place, role in given("role").items() if role},
        given("year"),
        order == "month-first" if order else None,
        given("name"),
        {key: answer == "yes" for key, answer in given("same").items()},
    )


class SheetCheck:
    """A sheet as the form's answers read it, beside a group's players and earlier imports."""

    def __init__(self, form: Form, roster: Sequence[str], earlier: Sequence[OldImport]) -> None:
        from scoreboard.files.sheets.reading import read_sheet  # slow to import

        self.form, self.answers = form, _answers(form)
        self.name = clean_file_name(form.values.get("name", ""))
        self.reading = read_sheet(_content(form), self.answers, roster, self.name)
        self.comparison = Comparison(self.reading.scores, self.name, earlier)
        known = {*map(name_key, roster)}
        arriving = {name for row in self.comparison.new for name in row.cents}
        self.new_names = {name for name in arriving if name_key(name) not in known}
        check_roster_size(len(known) + len(self.new_names))
        # A name that only rows of an earlier import have was asked about then.
        self.near = [
            player
            for player in self.reading.players
            if player.near and (player.name in arriving or player.key in self.answers.same)
        ]
        self.problems = [*self.reading.problems()]
        self.revision: Revision | None = None
        self.refusal = ""  # why there is nothing to store
        try:
            self.revision = self._revision()
        except Refusal as refusal:
            self.refusal = "" if self.problems else explain(refusal)

    @property
    def on_change(self) -> OnChange:
        chosen = self.form.values.get("changed", "")
        return OnChange(chosen) if chosen in [*OnChange] else OnChange.REPLACE

    @property
    def known_too(self) -> bool:
        return self.form.values.get("known") == "again" and bool(self.comparison.new)

    @property
    def asks_about_debts(self) -> bool:
        return self.known_too or self.comparison.adds_rows(self.on_change)

    @property
    def has_every_year(self) -> bool:
        return all(table.year for table in self.reading.counting if table.lacks_year)

    @property
    def either_date(self) -> list[str]:
        """The date that can be read both ways, in words: with the day first, and with the month."""
        parts = date_parts(self.reading.order.either)
        both = (
            (parts._replace(year=FIRST_YEAR).in_order(it) for it in (False, True)) if parts else ()
        )
        return [day_and_month(day) for each in both if (day := each.as_date())]

    @property
    def outcome(self) -> str:
        """A hash of the amounts and the replaced evenings, to tell whether the page showed them."""
        amounts = [[*row.cents.values()] for row in self.reading.scores.rows]
        return hashlib.sha256(repr((amounts, self.comparison.evenings)).encode()).hexdigest()[:16]

    def note_open_questions(self) -> None:
        """Give the form an error for everything that must be answered before storing."""
        values, errors = self.form.values, self.form.errors
        for table in self.reading.counting:
            if table.lacks_year and not table.year:
                errors[f"year {table.place}"] = _("Type a year, such as 2025.")
        asked = [f"same {player.key}" for player in self.near]
        asked += (
            ["changed"] if self.comparison.evenings and not self.comparison.is_same_sheet else []
        )
        errors |= {name: _("Choose one of these.") for name in asked if not values.get(name)}
        if self.asks_about_debts and values.get("debts") not in ("open", "settled"):
            errors["debts"] = _("Choose one of these.")
        if not errors and values.get("outcome", self.outcome) != self.outcome:
            errors["form"] = _("Your changes give other amounts. Check them, and import again.")

    def _revision(self) -> Revision:
        if not self.reading.scores.rows:
            raise Refusal(FileCode.NO_SCORES)
        settled = self.form.values.get("debts") == "settled"
        return self.comparison.revision(self.on_change, settled, self.known_too)
