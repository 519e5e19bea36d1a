"""What the board of a tournament's table says about that tournament. The twin gets it as it is."""

from typing import NamedTuple

from scoreboard.model.links import wall_path
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.tournaments import tournaments
from scoreboard.web.core.context import group
from scoreboard.wording import tournaments as words


class Round(NamedTuple):
    title: str  # the tournament's
    name: str  # "Round 2 of 4", or "Final"
    follows: str  # whether another game will come
    over: bool  # the tournament is, so the board takes no more taps
    wall: str  # the address of the ranking


def of_game(game: StoredGame) -> Round | None:
    if not game.tournament:
        return None
    tournament, secret = tournaments.with_secret(group(), game.tournament)
    return Round(
        words.title(tournament),
        words.round_of(tournament, game.number),
        words.what_follows(tournament, game.number),
        tournament.ended_at is not None,
        wall_path(secret),
    )
