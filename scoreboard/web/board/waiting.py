"""Where phones wait for their table to change."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class WaitingRoom:
    """Each waiting phone holds a server thread, so there are only so many places."""

    def __init__(self, places: int) -> None:
        self.closed = threading.Event()
        self._free = places
        self._bells: dict[int, set[threading.Event]] = {}
        self._lock = threading.Lock()

    @contextmanager
    def place(self, table_id: int) -> Iterator[threading.Event | None]:
        """Yields a bell that rings when the table may have changed, or None if there is no room."""
        bell = threading.Event()
        with self._lock:
            if admitted := self._free > 0 and not self.closed.is_set():
                self._free -= 1
                self._bells.setdefault(table_id, set()).add(bell)
        try:
            yield bell if admitted else None
        finally:
            if admitted:
                with self._lock:
                    self._free += 1
                    self._bells[table_id].remove(bell)
                    if not self._bells[table_id]:
                        del self._bells[table_id]

    def ring(self, table_id: int | None) -> None:
        """For one table, or for all."""
        with self._lock:
            for each in self._bells if table_id is None else [table_id]:
                for bell in self._bells.get(each, ()):
                    bell.set()

    def close(self) -> None:
        """Send everyone away, so that the server can stop at once."""
        self.closed.set()
        self.ring(None)
