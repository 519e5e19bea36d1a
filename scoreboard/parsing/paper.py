"""The final scores of a result from paper: reading them, and whether a game can end so."""

import re
from collections.abc import Sequence

from scoreboard.language import _
from scoreboard.model.errors import BadInput
from scoreboard.rules import Settings, paper

_SCORE = re.compile(r"([-−–+]?) *(\d{1,3})", re.ASCII)
_OUT = ("af", "uit", "out", "x")


def read_score(settings: Settings, typed: str) -> int:
    if typed.strip().lower() in _OUT:
        return settings.score(0)
    if not (score := _SCORE.fullmatch(typed.strip())):
        raise BadInput(_("Type the final score as a whole number, or clear the name."))
    return check_score(settings, int(score[2]) * (1 if score[1] in ("", "+") else -1))


def check_score(settings: Settings, score: int) -> int:
    if not paper.can_be_score(settings, score):
        raise BadInput(_("Nobody can end on %(score)d with these rules.", score=score))
    return score


def check_survivor(settings: Settings, scores: Sequence[int]) -> None:
    if not paper.has_survivor(settings, scores):
        raise BadInput(_("With these scores everyone is out. Check them, and the limit."))
