"""Two versions of one game, after a phone played on without a connection."""
