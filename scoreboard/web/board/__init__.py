"""The board: what it shows, the taps on it, and keeping every phone up to date."""
