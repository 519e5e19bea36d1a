"""The wall: every table and the ranking, on a TV or a phone."""
