"""One game: its log, its seats and its table, and putting it right afterwards."""
