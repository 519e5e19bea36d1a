"""Setting up a game, the history, one game's page, results from paper, and a group's tables."""
