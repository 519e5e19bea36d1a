"""Live updates within one process: publish a topic's new version, or wait for one.

A topic is the path of a link (`model.links`). Its version is a counter that rises with changes.
"""

import math
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from cachetools import TTLCache

GONE = sys.maxsize  # the version of a topic that has ended
_MEMORY_SECONDS = 600  # so that even a change which nobody published is noticed in the end

Wake = Callable[[], object]


class Live:
    """The latest known version of each topic, and who waits for a newer one. Thread-safe."""

    def __init__(self) -> None:
        self.waiting = 0
        self._versions: TTLCache[str, int] = TTLCache(math.inf, _MEMORY_SECONDS)
        self._watchers: dict[str, dict[Wake, int]] = {}  # each with the version that it has
        self._lock = threading.RLock()

    def publish(self, topic: str, version: int) -> None:
        """Record a topic's version, and wake those who have an older one.

        News can come twice, or out of order: only the highest version counts.
        """
        with self._lock:
            if version > self._versions.get(topic, 0):
                self._versions[topic] = version
            for wake, known in self._watchers.get(topic, {}).items():
                if version > known:
                    wake()

    def latest(self, topic: str) -> int | None:
        with self._lock:
            return self._versions.get(topic)

    def forget(self) -> None:
        """Drop all versions and wake everyone to look again, for when news may have been missed."""
        with self._lock:
            self._versions.clear()
            for watchers in self._watchers.values():
                for wake in watchers:
                    wake()

    @contextmanager
    def watching(self, topic: str, version: int, wake: Wake) -> Iterator[None]:
        """Within this block, call `wake` whenever the topic may be past this version.

        The call can come from any thread.
        """
        with self._lock:
            self._watchers.setdefault(topic, {})[wake] = version
            self.waiting += 1
            if self._versions.get(topic) != version:
                wake()
        try:
            yield
        finally:
            with self._lock:
                self.waiting -= 1
                del self._watchers[topic][wake]
                if not self._watchers[topic]:
                    del self._watchers[topic]

    def wait(self, topic: str, version: int, seconds: float, most_waiting: int) -> bool:
        """Block until there may be a newer version or the time is up, and return True.

        Returns False at once if `most_waiting` others are already waiting.
        """
        woken = threading.Event()
        with ExitStack() as place:
            with self._lock:  # or two threads could both see the last place free
                if self.waiting >= most_waiting:
                    return False
                place.enter_context(self.watching(topic, version, woken.set))
            woken.wait(seconds)
        return True
