"""The end of a game's log, as the person who made a tap knew it."""

from dataclasses import dataclass

from scoreboard.store.log import Entry
from scoreboard.values.games import UNDO
from scoreboard.values.taps import Tap


@dataclass(frozen=True, slots=True)
class Sight:
    log: Entry
    tap: Tap

    def is_own(self, entry: Entry) -> bool:
        return self.tap.phone is not None and entry.origin.phone == self.tap.phone

    def from_others(self, entries: list[Entry]) -> list[Entry]:
        return [entry for entry in entries if not self.is_own(entry)]

    def unseen(self) -> list[Entry]:
        """What the phone did not show yet."""
        return self._since(self.tap.seen)

    def unnoticed(self) -> list[Entry]:
        """That, and what it had shown for too short a time to be noticed."""
        return self._since(self.tap.noticed)

    def just_shown(self) -> list[Entry]:
        return [entry for entry in self.unnoticed() if entry.number <= self.tap.seen]

    def was_of_another_log(self) -> bool:
        if self.tap.mark is None or not self.tap.seen:
            return False
        return [entry.mark for entry in self.log.since(self.tap.seen - 1)[:1]] != [self.tap.mark]

    def missed_the_end(self) -> bool:
        """Whether another phone finished the game before this one showed it."""
        others = self.from_others(self.log.since(self.tap.seen))
        finished_it = any(entry.state.finished and not entry.before.finished for entry in others)
        return finished_it and self.log.state.finished

    def _since(self, number: int) -> list[Entry]:
        """Without what the tap's own phone has undone: it has dealt with that."""
        entries: list[Entry] = []
        for entry in self.log.since(number):
            own_undo = entry.action == UNDO and self.is_own(entry)
            if own_undo and entries and entries[-1].action != UNDO:
                entries.pop()
            else:
                entries.append(entry)
        return entries
