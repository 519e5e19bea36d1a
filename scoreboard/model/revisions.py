"""What a sheet does to the old scores that a group has: its rows are new, known or corrected."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto
from typing import Any, NamedTuple

from scoreboard.model.errors import Code, FileCode, Refusal
from scoreboard.model.limits import SHEET_AMOUNTS, SHEET_ROWS
from scoreboard.model.logbook import Change, Kind
from scoreboard.model.old_scores import OldImport, OldRow, OldScores


class OnChange(StrEnum):
    """What becomes of an evening that an earlier import has otherwise."""

    REPLACE = auto()
    ADD = auto()
    SKIP = auto()


class ChangedEvening(NamedTuple):
    """The cents that differ on an evening, by player: as imported, and in the sheet."""

    evening: date
    was: dict[str, int]
    now: dict[str, int]


@dataclass(frozen=True, slots=True)
class Revision:
    """Imports that stop counting and imports that start to, in one change.

    An import is never edited, because the logbook knows it by its rows. A correction takes it out,
    and puts in a copy with the corrected rows.
    """

    name: str  # of the sheet
    taken_out: Sequence[OldImport]
    put_in: Sequence[OldImport]
    evenings: Sequence[date] = ()  # that are replaced
    is_undo: bool = False

    @property
    def change(self) -> Change:
        """Its line in the logbook."""
        if not self.evenings:
            (only,) = *self.taken_out, *self.put_in
            rows = len(only.scores.rows)
            head = {"name": only.name, "rows": rows, "fingerprint": only.fingerprint}
            return Change(Kind.IMPORT, head, not self.put_in, bool(self.put_in))
        about = {
            "name": self.name,
            "evenings": [str(evening) for evening in self.evenings],
            "taken_out": [each.fingerprint for each in self.taken_out],
            "put_in": [each.fingerprint for each in self.put_in],
        }
        return Change(Kind.EVENINGS_REPLACED, about, self.is_undo, not self.is_undo)

    @property
    def way_back(self) -> Any:
        held = [each.as_json() for each in self.taken_out]
        return {"imports": held} if self.evenings else next(iter(held), None)

    def gains(self, only_open: bool = False) -> dict[str, int]:
        """Return by how many cents each player's old scores rise."""
        gains: Counter[str] = Counter()
        for imports, count in ((self.put_in, gains.update), (self.taken_out, gains.subtract)):
            for each in imports:
                count({} if only_open and each.settled else each.scores.balances)
        return gains


class Comparison:
    """A sheet beside the earlier imports. Each earlier row accounts for one equal row."""

    def __init__(self, scores: OldScores, name: str, earlier: Sequence[OldImport]) -> None:
        self.scores, self.name, self.earlier = scores, name, earlier
        left: defaultdict[str, list[int]] = defaultdict(list)  # the sheet's rows, by fingerprint
        for index, row in reversed([*enumerate(scores.rows if earlier else ())]):
            left[row.fingerprint].append(index)
        self._known: set[int] = set()
        unmatched: list[list[int]] = []
        for each in earlier:
            unmatched.append([])
            for line, row in enumerate(each.scores.rows):
                if same := left[row.imported_as] or left[row.fingerprint]:
                    self._known.add(same.pop())
                else:
                    unmatched[-1].append(line)
        self.new = [row for index, row in enumerate(scores.rows) if index not in self._known]
        self._stale: dict[int, set[int]] = {}  # the lines that are corrected, by import
        self._hosts: dict[date, int] = {}  # the import that gets a changed evening's new rows
        self.is_same_sheet = True  # as far as the changed evenings go
        for index, lines in enumerate(unmatched):
            self._find_stale(index, lines)

    @property
    def known(self) -> int:
        """The number of the sheet's rows that an earlier import has."""
        return len(self._known)

    @property
    def evenings(self) -> list[date]:
        """The evenings that an earlier import has otherwise."""
        return sorted(self._hosts)

    def changed(self, most: int) -> list[ChangedEvening]:
        """Return what differs on the first `most` of the changed evenings."""
        stale = [self.earlier[at].scores.rows[it] for at, own in self._stale.items() for it in own]
        changed = []
        for evening in self.evenings[:most]:
            was, now = _sums(stale, evening), _sums(self.new, evening)
            same = was.items() & now.items() if was != now else set()
            changed.append(ChangedEvening(evening, _without(was, same), _without(now, same)))
        return changed

    def revision(self, on_change: OnChange, settled: bool, known_too: bool = False) -> Revision:
        """Return what storing the sheet does. Raises `Refusal` if that is nothing.

        A corrected evening stays in its import, and so stays settled or open.
        """
        rows = [
            row
            for index, row in enumerate(self.scores.rows)
            if (known_too if index in self._known else self._is_added(row, on_change))
        ]
        added = [OldImport.new(OldScores.of((*rows,)), self.name, settled)] if rows else []
        if on_change is not OnChange.REPLACE or not self._hosts:
            if not added:
                raise Refusal(Code.IMPORTED_BEFORE)
            return Revision(self.name, [], added)
        taken_out, rows_now = self._corrected()
        if any(len(rows) > SHEET_ROWS for rows in rows_now):
            raise Refusal(FileCode.SHEET_TOO_FULL, rows=SHEET_ROWS, amounts=SHEET_AMOUNTS)
        corrected = [
            replace(each, scores=OldScores.of((*rows,)))
            for each, rows in zip(taken_out, rows_now, strict=True)
            if rows
        ]
        return Revision(self.name, taken_out, [*corrected, *added], self.evenings)

    def adds_rows(self, on_change: OnChange) -> bool:
        """Whether the sheet makes an import of its own, beside any corrections."""
        return any(self._is_added(row, on_change) for row in self.new)

    def _is_added(self, row: OldRow, on_change: OnChange) -> bool:
        return on_change is OnChange.ADD or row.evening not in self._hosts

    def _find_stale(self, index: int, unmatched: list[int]) -> None:
        """Note the lines of an earlier import that the sheet corrects, of those that it lacks."""
        rows, lacking = self.earlier[index].scores.rows, {*unmatched}
        shared = {row.evening for line, row in enumerate(rows) if line not in lacking}
        players: defaultdict[date, set[str]] = defaultdict(set)
        moved_to = {}
        for row in self.new if lacking else ():
            players[row.evening].update(row.cents)
            if 2 * len(lacking) <= len(rows):
                moved_to[frozenset(row.cents.items())] = row.evening
        for line in unmatched:
            evening, cents = rows[line].evening, rows[line].cents
            if evening in shared or not players[evening].isdisjoint(cents):
                evenings = [evening]
            elif other := moved_to.pop(frozenset(cents.items()), None):  # its date was corrected
                evenings = [evening, other]
            else:
                continue
            self._stale.setdefault(index, set()).add(line)
            for each in evenings:
                self._hosts.setdefault(each, index)
        has_its_name = self.name and self.name == self.earlier[index].name
        if index in self._stale and not (shared or has_its_name):
            self.is_same_sheet = False

    def _corrected(self) -> tuple[list[OldImport], list[list[OldRow]]]:
        """Return the imports that the sheet corrects, and the rows that each then has."""
        rows = {
            index: [
                it for line, it in enumerate(self.earlier[index].scores.rows) if line not in stale
            ]
            for index, stale in self._stale.items()
        }
        for row in self.new:
            if row.evening in self._hosts:
                rows[self._hosts[row.evening]].append(replace(row, imported_as=row.fingerprint))
        in_order = [sorted(each, key=lambda row: row.evening) for each in rows.values()]
        return [self.earlier[index] for index in rows], in_order


def _sums(rows: Iterable[OldRow], evening: date) -> dict[str, int]:
    sums: Counter[str] = Counter()
    for row in rows:
        if row.evening == evening:
            sums.update(row.cents)
    return sums


def _without(cents: dict[str, int], same: set[tuple[str, int]]) -> dict[str, int]:
    return {name: own for name, own in cents.items() if (name, own) not in same}
