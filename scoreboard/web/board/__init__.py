"""Showing the board, and keeping every phone up to date. `web.play` takes its taps."""
