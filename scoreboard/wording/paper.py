"""Why final scores cannot be those of a game."""

from collections.abc import Sequence

from scoreboard.language import _
from scoreboard.model.errors import BadInput
from scoreboard.rules import Settings, paper


def check_score(settings: Settings, score: int) -> int:
    if not paper.can_be_score(settings, score):
        raise BadInput(_("Nobody can end on %(score)d with these rules.", score=score))
    return score


def check_survivor(settings: Settings, scores: Sequence[int]) -> None:
    if not paper.has_survivor(settings, scores):
        raise BadInput(_("With these scores everyone is out. Check them, and the limit."))


def why_unfinished(settings: Settings) -> str:
    if settings.ending == "first_out":
        return _("Nobody is out yet. Was the game stopped early?")
    return _("More than one player is left standing. Was the game stopped early?")
