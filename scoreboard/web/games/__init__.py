"""The history, one game's page, results from paper, and a group's tables."""
