"""The rules for a result from paper: a game of which only the end is known (section 15)."""

from collections.abc import Sequence
from typing import NamedTuple

from scoreboard.rules.settings import Settings
from scoreboard.rules.state import Game, Player, Round

SCORES = range(-999, 1000)  # on paper, people go on counting past the end
BUY_INS = range(100)

Places = tuple[int | None, ...]  # by seat; None for someone who did not play


class Final(NamedTuple):
    """One player's final score, turn of going out and buy-ins."""

    score: int
    went_out: int = 0  # orders the players who are out: the higher, the later
    buy_ins: int = 0


def points_left(settings: Settings, score: int) -> int:
    return max(settings.score(score), 0)  # `score` is its own inverse


def can_be_score(settings: Settings, score: int) -> bool:
    """Whether a player can end on this score. Counting up, a score is never below 0 (2.3)."""
    return score in SCORES and (score >= 0 or settings.count == "down")


def has_survivor(settings: Settings, scores: Sequence[int]) -> bool:
    """Whether at least one player is not out with these scores."""
    return len(_out(settings, scores)) < len(scores)


def was_played_out(settings: Settings, scores: Sequence[int]) -> bool:
    """Whether these scores end a game (4.1). If not, the game must have been stopped early."""
    needed = 1 if settings.ending == "first_out" else len(scores) - 1
    return len(_out(settings, scores)) >= needed


def placed_by_exit(settings: Settings, scores: Sequence[int]) -> list[int]:
    """Return the seats whose places depend on the order in which they went out (4.2)."""
    out = _out(settings, scores)
    return out if settings.ending == "last_standing" and len(out) > 1 else []


def buy_ins_cost(settings: Settings) -> bool:
    """Whether a buy-in costs money under these settings (4.4)."""
    return settings.buy_in and settings.pot_cents > 0


def final_state(settings: Settings, finals: Sequence[Final]) -> Game:
    """Return a finished game without a history, from which places and debts can be read."""
    players = []
    for final in finals:
        left = points_left(settings, final.score)
        buy_ins = final.buy_ins if settings.buy_in else 0
        players.append(Player(left, buy_ins=buy_ins, out_at=None if left else final.went_out))
    return Game(
        settings,
        tuple(players),
        Round(stakes=(None,) * len(players)),
        dealer=0,
        order=tuple(range(len(players))),
        cut_short=not was_played_out(settings, [final.score for final in finals]),
    )


def as_places(order: Places) -> Places:
    """Turn numbers of which the lowest is best into places: 1, 2, 2, 3 becomes 1, 2, 2, 4 (4.2)."""
    given = [each for each in order if each]
    return tuple(own and 1 + sum(other < own for other in given) for own in order)


def losers_by_place(settings: Settings, places: Places) -> list[int]:
    """Return the seats of the losers, when nothing but the places is known (4.3)."""
    worst = max(filter(None, places), default=1)
    first_loser = max(worst, 2) if settings.ending == "first_out" else 2
    return [seat for seat, place in enumerate(places) if place and place >= first_loser]


def _out(settings: Settings, scores: Sequence[int]) -> list[int]:
    return [seat for seat, score in enumerate(scores) if not points_left(settings, score)]
