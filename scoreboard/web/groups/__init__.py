"""The pages of a group, its players and its secret links."""
