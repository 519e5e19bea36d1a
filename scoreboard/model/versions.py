"""The choices between two versions of a game. "Mine" is the version of the phone that waited."""

from enum import StrEnum


class Choice(StrEnum):
    MINE = "mine"
    THEIRS = "theirs"
    MINE_FIRST = "mine-first"
    THEIRS_FIRST = "theirs-first"
    BOTH = "both"  # they are two games
