"""Cleaning free text: a game's note, a group's own house rules, and an imported file's name."""

import unicodedata

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import (
    FILE_NAME_LENGTH,
    HOUSE_RULES_LENGTH,
    HOUSE_RULES_LINES,
    NOTE_LENGTH,
    TYPED_LENGTH,
)
from scoreboard.model.names import tidy


def clean_note(typed: str) -> str:
    note = _one_line(typed)
    if len(note) > NOTE_LENGTH or len(typed) > TYPED_LENGTH:
        raise Refusal(Code.NOTE_TOO_LONG, most=NOTE_LENGTH)
    return note


def clean_house_rules(typed: str) -> str:
    """Return the house rules as they are stored: each line tidied, and the empty ones dropped."""
    lines = [*filter(None, map(_one_line, typed[:TYPED_LENGTH].splitlines()))]
    text = "\n".join(lines)
    if len(text) > HOUSE_RULES_LENGTH or len(lines) > HOUSE_RULES_LINES or typed[TYPED_LENGTH:]:
        raise Refusal(Code.HOUSE_RULES_TOO_LONG, most=HOUSE_RULES_LENGTH, lines=HOUSE_RULES_LINES)
    return text


def clean_file_name(typed: str) -> str:
    """Return as much of a spreadsheet's name as is kept with its old scores."""
    return clean_note(typed[:FILE_NAME_LENGTH])


def _one_line(typed: str) -> str:
    """Return the text tidied into one line, without the characters that cannot be shown."""
    return "".join(each for each in tidy(typed) if unicodedata.category(each) not in ("Cc", "Cs"))
