"""Removing the rows that nobody can reach any more."""

from scoreboard.store.books import old_scores
from scoreboard.store.upkeep import deleting, drafts


def clear_away() -> None:
    """Remove what killed processes left half done, and deleted groups whose time is up."""
    drafts.discard_abandoned()
    old_scores.discard_abandoned()
    deleting.delete_expired()
