"""Reading the final scores of a result from paper, and checking that a game can end so."""

import re
from collections.abc import Sequence

from scoreboard.model.errors import Code, Refusal
from scoreboard.rules import Settings, paper

_SCORE = re.compile(r"([-−–+]?) *(\d{1,3})", re.ASCII)
_OUT = ("af", "uit", "out", "x")


def read_score(settings: Settings, typed: str) -> int:
    """Read a final score: a whole number, or a word such as "af" or "x" for someone who is out."""
    if typed.strip().lower() in _OUT:
        return settings.score(0)
    if not (score := _SCORE.fullmatch(typed.strip())):
        raise Refusal(Code.BAD_SCORE)
    return check_score(settings, int(score[2]) * (1 if score[1] in ("", "+") else -1))


def check_score(settings: Settings, score: int) -> int:
    if not paper.can_be_score(settings, score):
        raise Refusal(Code.IMPOSSIBLE_SCORE, score=score)
    return score


def check_survivor(settings: Settings, scores: Sequence[int]) -> None:
    if not paper.has_survivor(settings, scores):
        raise Refusal(Code.EVERYONE_OUT)
