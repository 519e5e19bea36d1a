"""Who sits where in a tournament, and who leads it. Pure, like the rules."""

from scoreboard.tournament.scoring import Row, points_for, ranking
from scoreboard.tournament.seating import draw, table_sizes

__all__ = ["Row", "draw", "points_for", "ranking", "table_sizes"]
