"""Scores from before the scoreboard: only who won and lost how much, and when."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class OldRow:
    """A game or an evening. It adds up to 0."""

    evening: date
    cents: Mapping[str, int]  # by the names of those who played


@dataclass(frozen=True, slots=True)
class OldScores:
    names: tuple[str, ...]  # of all who played, in the order of their columns
    rows: tuple[OldRow, ...]
