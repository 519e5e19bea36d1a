"""Where phones wait for their table to change."""

import math
import threading
from time import monotonic

from cachetools import TTLCache

MEMORY_SECONDS = 600


class WaitingRoom:
    """Each waiting phone holds a server thread, so there are only so many places."""

    def __init__(self, places: int) -> None:
        self.closed = threading.Event()
        self._free = places
        self._bells: dict[int, set[threading.Event]] = {}
        self._versions: TTLCache[int, int] = TTLCache(math.inf, MEMORY_SECONDS)
        self._doubted_at = -math.inf
        self._lock = threading.RLock()

    def ring(self, table_id: int, version: int) -> None:
        """Say that a table has reached this version. Saying it twice wakes nobody."""
        with self._lock:
            if version > self._versions.get(table_id, 0):
                self._versions[table_id] = version
                for bell in self._bells.get(table_id, ()):
                    bell.set()

    def ring_all(self) -> None:
        """Say that any table may have changed unheard."""
        with self._lock:
            self._doubted_at = monotonic()
            for bells in self._bells.values():
                for bell in bells:
                    bell.set()

    def has_news(self, table_id: int, version: int, read_at: float) -> bool:
        """For someone who read this version at that moment."""
        with self._lock:
            return self._versions.get(table_id, 0) > version or self._doubted_at > read_at

    def wait(self, table_id: int, version: int, read_at: float, until: float) -> bool:
        """Return once there may be news, or at `until`. False if there is no room."""
        bell = threading.Event()
        with self._lock:
            if self.closed.is_set() or self.has_news(table_id, version, read_at):
                return True
            if self._free == 0:
                return False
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
        self.ring_all()
