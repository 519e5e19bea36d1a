"""Old scores, from before the scoreboard: amounts by player and date, which belong to no game."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from typing import Any

from scoreboard.model.names import name_key
from scoreboard.model.times import now

FINGERPRINT_LENGTH = 16


@dataclass(frozen=True, slots=True)
class OldRow:
    """The amounts won and lost in one game or on one evening. They add up to 0."""

    evening: date
    cents: Mapping[str, int]  # by the names of those who played
    # Its fingerprint when it was imported. Its players may have been renamed or merged since.
    imported_as: str = field(default="", compare=False)

    @property
    def fingerprint(self) -> str:
        """A hash that is equal for equal rows, however the names are written or ordered."""
        amounts = sorted((name_key(name), cents) for name, cents in self.cents.items())
        digest = hashlib.sha256(ascii((str(self.evening), amounts)).encode())
        return digest.hexdigest()[:FINGERPRINT_LENGTH]


@dataclass(frozen=True, slots=True)
class OldScores:
    """The rows of a sheet of old scores, with the names in them."""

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

    def renamed(self, rename: Callable[[str], str]) -> "OldScores":
        new = {name: rename(name) for name in self.names}
        rows = (
            replace(row, cents={new[name]: cents for name, cents in row.cents.items()})
            for row in self.rows
        )
        return OldScores(tuple(new.values()), tuple(rows))

    def overlaps(self, others: Iterable["OldImport"]) -> bool:
        """Whether one of these imports has one of these rows."""
        theirs = {row.fingerprint for each in others for row in each.scores.rows}
        return bool(theirs) and any(row.fingerprint in theirs for row in self.rows)


@dataclass(frozen=True, slots=True)
class OldImport:
    """One imported sheet of old scores."""

    scores: OldScores
    name: str  # of the file; empty if it was pasted
    settled: bool  # paid long ago, so it counts for the standings and not for the balances
    imported_at: datetime

    @classmethod
    def new(cls, scores: OldScores, name: str, settled: bool) -> "OldImport":
        """Make an import dated now, in which each row remembers its present fingerprint."""
        rows = tuple(replace(row, imported_as=row.fingerprint) for row in scores.rows)
        return cls(replace(scores, rows=rows), name, settled, now())

    @property
    def fingerprint(self) -> str:
        """A hash by which the logbook knows this import, also after a rename or a restore."""
        when = f"{self.imported_at.astimezone(UTC):%Y%m%d%H%M%S}"
        text = when + "".join(row.imported_as for row in self.scores.rows)
        return hashlib.sha256(text.encode()).hexdigest()[:FINGERPRINT_LENGTH]

    def as_json(self) -> dict[str, Any]:
        """Return the import as a backup and the logbook hold it."""
        return {
            "name": self.name,
            "settled": self.settled,
            "imported_at": self.imported_at.isoformat(),
            "rows": [
                {"evening": str(it.evening), "cents": it.cents, "fingerprint": it.imported_as}
                for it in self.scores.rows
            ],
        }

    @classmethod
    def from_json(cls, held: Mapping[str, Any]) -> "OldImport":
        """Make an import of what `as_json` returned."""
        rows = tuple(
            OldRow(date.fromisoformat(it["evening"]), it["cents"], it["fingerprint"])
            for it in held["rows"]
        )
        imported_at = datetime.fromisoformat(held["imported_at"])
        return cls(OldScores.of(rows), held["name"], held["settled"], imported_at)
