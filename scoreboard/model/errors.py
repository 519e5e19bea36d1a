"""The errors for input that a person can put right. `wording.errors` puts them into words."""

from enum import StrEnum, auto
from typing import Any


class BadInput(ValueError):
    """Its message is for that person, in their language, unless it is `Rejected`."""


class Code(StrEnum):
    """The receipt of a refused tap stores these, so a code is never renamed."""

    # Stale
    OVERTAKEN = auto()
    NEW_GAME_STARTED = auto()
    GAME_NOT_STARTED = auto()
    GAME_CHANGED = auto()
    PLAN_CHANGED = auto()
    ROUND_EDITED = auto()
    REMATCH_TAKEN_BACK = auto()
    SEATING_CHANGED = auto()
    GAME_ENDED_FIRST = auto()
    # Forbidden
    AGAINST_THE_RULES = auto()
    GAME_STOPPED = auto()
    GAME_OVER = auto()
    STILL_PLAYING = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_PLAYERS = auto()
    TOO_MANY_ACTIONS = auto()
    NAME_TAKEN = auto()
    ROUND_TOO_LONG = auto()
    IMPORTED_BEFORE = auto()
    PLAYED_TOGETHER = auto()
    IN_ONE_TOURNAMENT = auto()
    SITS_ELSEWHERE = auto()
    TOO_MANY_TABLES = auto()
    HOW_MANY_PLAYERS = auto()
    TOURNAMENT_RUNNING = auto()
    TOURNAMENT_OVER = auto()
    NOT_IN_A_TOURNAMENT = auto()
    ROUND_OVER = auto()
    ROUND_STARTED = auto()
    TABLES_PLAYING = auto()
    NO_ROUND_LEFT = auto()
    TOO_MANY_ROUNDS = auto()
    PLACES_ENTERED = auto()
    MONEY_NEEDS_A_PLACE = auto()
    AS_WORDED = auto()  # a receipt from schema 0001, which kept the sentence
    # Malformed
    NO_SUCH_SEAT = auto()
    SAME_PLAYER_TWICE = auto()
    NAME_EMPTY = auto()
    NAME_TOO_LONG = auto()
    NAME_UNPRINTABLE = auto()
    NOTE_TOO_LONG = auto()
    HOUSE_RULES_TOO_LONG = auto()
    SETTINGS_CLASH = auto()
    SAME_TABLE = auto()
    BAD_POINTS = auto()
    # NeedsConfirming
    LARGE_PAYMENT = auto()


class Rejected(BadInput):
    """Bad input in no language: a code, with the facts that its sentence needs as JSON values."""

    def __init__(self, code: Code, **facts: Any) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts


class Stale(Rejected):
    """It made sense on the screen where it was asked, but things have moved on."""


class Forbidden(Rejected):
    """The rules, a limit, or the state of the game do not allow it now."""


class Malformed(Rejected):
    """It could never be right."""


class NeedsConfirming(Rejected):
    """It is allowed, but perhaps not meant. The same request counts once it is confirmed."""


def quoted(value: object) -> str:
    """Someone's value, made short and printable for use in a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
