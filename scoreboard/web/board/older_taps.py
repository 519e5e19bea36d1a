"""Gives a round to each + and − that has waited on a phone since before taps named theirs.

Those boards began a new round after a pause, so that is the reading which their scorer saw.
"""

import re

from scoreboard.rules.actions import BATCH_NUMBERS
from scoreboard.store import current
from scoreboard.web.context import table
from scoreboard.web.verbs import read_time

_PAUSE_MS = 15_000
_COUNTING = re.compile(r"(bitch_)?(plus|minus) ")


def with_rounds(forms: list[dict[str, str]]) -> list[dict[str, str]]:
    if not any(map(_lacks_its_round, forms)):
        return forms
    game, named = current.game(table()), []
    batch = game.state.batch.number if game.state.batch else None
    last_ms = game.log.origin.at_ms or 0
    if game.open_round and game.open_round.winner is None:  # it is never split
        batch, last_ms = game.batch_on_board, read_time(forms[0])
    for form in forms:
        at_ms = read_time(form)
        if _lacks_its_round(form):
            if not batch or abs(at_ms - last_ms) > _PAUSE_MS:
                # By its time, so that a retry gives the same number.
                batch = BATCH_NUMBERS[at_ms // 1000 % len(BATCH_NUMBERS)]
            form = form | {"round": str(batch)}
        elif form.get("tap") != "undo":
            batch = None
        named.append(form)
        last_ms = at_ms
    return named


def _lacks_its_round(form: dict[str, str]) -> bool:
    return "round" not in form and bool(_COUNTING.match(form.get("tap", "")))
