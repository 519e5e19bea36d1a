"""A tournament's draw and its ranking. Pure and standard library only, like the rules."""

from scoreboard.tournament.draws import draw, table_sizes
from scoreboard.tournament.rankings import Row, points_at_table, points_for, ranking

__all__ = ["Row", "draw", "points_at_table", "points_for", "ranking", "table_sizes"]
