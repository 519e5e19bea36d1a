"""A group, its players and its secret links."""
