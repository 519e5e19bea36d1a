"""Scores from before the scoreboard: only who won and lost how much, and when."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime

from scoreboard.values.names import clean_note, name_key
from scoreboard.values.times import now

FILE_NAME_LENGTH = 40  # as much as is kept


@dataclass(frozen=True, slots=True)
class OldRow:
    """A game or an evening. It adds up to 0."""

    evening: date
    cents: Mapping[str, int]  # by the names of those who played

    @property
    def key(self) -> tuple[date, tuple[tuple[str, int], ...]]:
        """Equal for rows that say the same, however the names are written or ordered."""
        return self.evening, tuple(sorted((name_key(it), self.cents[it]) for it in self.cents))


@dataclass(frozen=True, slots=True)
class OldScores:
    names: tuple[str, ...]  # of all who played, in the order of their columns
    rows: tuple[OldRow, ...]

    @classmethod
    def of(cls, rows: tuple[OldRow, ...]) -> "OldScores":
        return cls(tuple(dict.fromkeys(name for row in rows for name in row.cents)), rows)

    @property
    def balances(self) -> dict[str, int]:
        sums = dict.fromkeys(self.names, 0)
        for row in self.rows:
            for name, cents in row.cents.items():
                sums[name] += cents
        return sums

    @property
    def fingerprint(self) -> str:
        """The same for the same scores, in whatever kind of file."""
        return hashlib.sha256(ascii(sorted(row.key for row in self.rows)).encode()).hexdigest()

    def renamed(self, rename: Callable[[str], str]) -> "OldScores":
        new = {name: rename(name) for name in self.names}
        rows = (
            OldRow(row.evening, {new[name]: cents for name, cents in row.cents.items()})
            for row in self.rows
        )
        return OldScores(tuple(new.values()), tuple(rows))

    def without(self, known: list[OldRow]) -> "OldScores":
        """Each known row takes out one that says the same."""
        left = Counter(row.key for row in known)
        rows = []
        for row in self.rows:
            left[key := row.key] -= 1
            if left[key] < 0:
                rows.append(row)
        return OldScores.of(tuple(rows))


@dataclass(frozen=True, slots=True)
class OldImport:
    scores: OldScores
    name: str  # of the file; empty if it was pasted
    settled: bool  # then it counts for the standings, and not for the balances
    imported_at: datetime
    fingerprint: str  # of all that the file held, under the names that it gave
    id: int | None = None  # once it is stored

    @classmethod
    def new(cls, scores: OldScores, file_name: str, settled: bool) -> "OldImport":
        return cls(
            scores, clean_note(file_name[:FILE_NAME_LENGTH]), settled, now(), scores.fingerprint
        )
