"""Starting the next game, and taking the taps that a board sends."""
