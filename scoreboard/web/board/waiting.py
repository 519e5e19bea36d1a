"""Where phones wait for their table to change."""

import math
import threading
from time import monotonic

from cachetools import TTLCache

_MEMORY_SECONDS = 300  # far longer than anyone asks about


class WaitingRoom:
    """Each waiting phone holds a server thread, so there are only so many places."""

    def __init__(self, places: int) -> None:
        self.closed = threading.Event()
        self._free = places
        self._bells: dict[int, set[threading.Event]] = {}
        self._rung_at: TTLCache[int, float] = TTLCache(math.inf, _MEMORY_SECONDS)
        self._all_rung_at = -math.inf
        self._lock = threading.RLock()

    def ring(self, table_id: int | None) -> None:
        """Say that a table may have changed, or with None that any may have."""
        with self._lock:
            if table_id is None:
                self._all_rung_at = monotonic()
            else:
                self._rung_at[table_id] = monotonic()
            for each in self._bells if table_id is None else [table_id]:
                for bell in self._bells.get(each, ()):
                    bell.set()

    def rung_since(self, table_id: int, moment: float) -> bool:
        with self._lock:
            return max(self._rung_at.get(table_id, -math.inf), self._all_rung_at) >= moment

    def wait(self, table_id: int, since: float, until: float) -> bool:
        """Return once the table is rung after `since`, or at `until`. False if there is no room."""
        bell = threading.Event()
        with self._lock:
            if self._free == 0:
                return False
            if self.closed.is_set() or self.rung_since(table_id, since):
                return True
            self._free -= 1
            self._bells.setdefault(table_id, set()).add(bell)
        bell.wait(until - monotonic())
        with self._lock:
            self._free += 1
            self._bells[table_id].remove(bell)
            if not self._bells[table_id]:
                del self._bells[table_id]
        return True

    def close(self) -> None:
        """Send everyone away, so that the server can stop at once."""
        self.closed.set()
        self.ring(None)
