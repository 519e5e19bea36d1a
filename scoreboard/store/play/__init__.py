"""Starting games, and applying the taps that come from a board."""
