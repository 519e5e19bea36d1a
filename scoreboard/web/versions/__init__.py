"""The page on which people choose between two versions of a game."""
