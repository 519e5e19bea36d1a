"""The chores that a serving process does unasked, in a thread: at its start, and every hour."""

import threading
from collections.abc import Callable

from flask import Flask

from scoreboard.store.db import copies
from scoreboard.store.upkeep import leftovers

# A chore sees for itself whether there is work, and must bear other processes doing it too.
# The copy comes last, so that it holds nothing that another chore was about to delete.
CHORES: list[Callable[[], object]] = [
    leftovers.clear_away,
    copies.keep_daily,
]
_REST_SECONDS = 3600


def start(app: Flask) -> None:
    """Start the app's housekeeping, unless that was done. It ends when the store is closed."""
    thread = threading.Thread(target=_keep_house, args=[app], name="housekeeping", daemon=True)
    if app.extensions.setdefault("housekeeping", thread) is thread:
        thread.start()


def do_chores(app: Flask) -> None:
    """Do each chore once, in an app context of its own. Log one that fails, and go on."""
    for chore in CHORES:
        try:
            with app.app_context():
                chore()
        except Exception:
            app.logger.exception("The chore %s failed, and will be tried again", chore.__name__)


def _keep_house(app: Flask) -> None:
    do_chores(app)
    while not app.extensions["store_closed"].wait(_REST_SECONDS):
        do_chores(app)
