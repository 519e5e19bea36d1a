"""Why a file cannot be read, in words: a sentence for each `FileCode`."""

from typing import Any

from scoreboard.language import _
from scoreboard.model.errors import FileCode


def too_large(megabytes: int) -> str:
    return _("The file is larger than the limit of %(num)d MB.", num=megabytes)


def file_sentence(code: FileCode, facts: dict[str, Any]) -> str:
    """Return the sentence for a code. One without a capital follows a place, such as "row 5"."""
    match code:
        # Any file
        case FileCode.NO_FILE:
            return _("Choose a file first.")
        case FileCode.TOO_LARGE:
            return too_large(facts["num"])
        # JSON
        case FileCode.ANOTHER_KIND:
            return _(
                "This is no backup or game record. Those are JSON files; "
                "a spreadsheet or a PDF cannot be read."
            )
        case FileCode.NOT_UTF_8:
            return _("byte %(num)d: this is not UTF-8 text.", **facts)
        case FileCode.NOT_JSON:
            return _("this is not JSON, or the file is cut off.")
        case FileCode.NESTED_TOO_DEEP:
            return _("The JSON is nested too deeply.")
        case FileCode.NUMBER_TOO_LONG:
            return _("The file holds a number with too many digits.")
        case FileCode.TOO_MANY_VALUES:
            return _("This file holds far more values than a backup or game record can.")
        case FileCode.TOO_MANY_FIELDS:
            return _(
                "This is no backup or game record: it has over %(num)d different fields.", **facts
            )
        case FileCode.NO_FORMAT:
            return _("This is no Toepen game record or backup: it has no field 'format'.")
        case FileCode.NEWER_FORMAT:
            return _(
                "This version reads format %(newest)d, but the file has format %(found)s.", **facts
            )
        case FileCode.FIELD_MISSING:
            return _("this field is missing.")
        case FileCode.FIELD_UNKNOWN:
            return _("this field is unknown.")
        case FileCode.NO_OBJECT:
            return _("an object between { and } belongs here.")
        case FileCode.BAD_VALUE:
            return _("this value is not valid (%(detail)s).", **facts)
        # A game record
        case FileCode.IS_A_BACKUP:
            return "This is a backup of a group: use `scoreboard import`."
        case FileCode.NO_SUCH_PRESET:
            return _("The preset %(name)s is none of %(known)s.", **facts)
        case FileCode.NO_SUCH_SETTING:
            return _("There is no setting %(name)s.", **facts)
        case FileCode.NO_SUCH_PLAYER:
            return _("%(name)s is not one of the players.", **facts)
        case FileCode.NEEDS_FORMAT:
            return _("%(name)s needs format %(num)d.", **facts)
        case FileCode.FORBIDDEN_ACTION:
            return f"{facts['reason']}."
        # A backup
        case FileCode.TWO_BACKUPS:
            return _("Only one backup can be restored at a time.")
        case FileCode.NO_SUCH_ZONE:
            return _("There is no time zone %(name)s.", **facts)
        case FileCode.FINISHED_AND_STOPPED:
            return _("A finished game cannot be a stopped one.")
        case FileCode.PLACES_MISSING:
            return _("There must be one place for each player.")
        case FileCode.AMOUNTS_NOT_ZERO:
            return _("The amounts do not add up to 0.")
        case FileCode.MORE_ROUNDS_THAN_PLANNED:
            return _("It holds more rounds than were planned.")
        case FileCode.BAD_FINAL:
            return _("A final is a last round at one table.")
        case FileCode.AT_TWO_TABLES:
            return _("%(name)s sits at two tables.", **facts)
        case FileCode.NO_SUCH_GAME:
            return _("This names a table or a game that is not in the backup, or one game twice.")
        case FileCode.IMPOSSIBLE_CHANGE:
            return _("These values before and after do not go together.")
        case FileCode.NO_SUCH_ACTION:
            return _("This names an action that the game does not have.")
        # A spreadsheet of old scores
        case FileCode.DAMAGED:
            return _(
                "This file is damaged, has a password or is of another kind. "
                "Use csv, xlsx, xls or ods."
            )
        case FileCode.TOO_LARGE_UNPACKED:
            return _(
                "Unpacked, this workbook is larger than the limit of %(num)d MB. "
                "Paste the cells instead.",
                **facts,
            )
        case FileCode.SHEET_TOO_FULL:
            return _(
                "This is more than the limit of %(rows)d rows or %(amounts)d amounts. "
                "Split it up, and empty any cells far outside the table.",
                **facts,
            )
        case FileCode.OPEN_QUOTE:
            return _("a quotation mark is not closed, or a cell is far too long.")
        case FileCode.NO_SCORES:
            return _(
                "No scores found. Use a row of names, and below it rows with a date and amounts."
            )
        case FileCode.TOO_MANY_COLUMNS:
            return _("A sheet can have at most %(num)d players.", **facts)
        case FileCode.COLUMN_WITHOUT_NAME:
            return _("this column has amounts, but no name. Name it, or leave it out.")
        case FileCode.ROW_WITHOUT_DATE:
            return _("there are amounts, but there is no date.")
        case FileCode.NO_DATE_NOR_TOTALS:
            return _("%(value)s is not a date, and this row is not the sum of the games.", **facts)
        case FileCode.DATE_OUT_OF_RANGE:
            return _("%(date)s is in the future or before %(year)d.", **facts)
        case FileCode.UNCLEAR_AMOUNT:
            return _(
                "%(value)s is not a clear amount. Use at most two decimals, as in -2.50 or 1000.",
                **facts,
            )
        case FileCode.AMOUNT_TOO_LARGE:
            return _("an amount can be at most %(amount)s.", **facts)
        case FileCode.ROW_NOT_ZERO:
            return _("the amounts add up to %(sum)s instead of 0.", **facts)
