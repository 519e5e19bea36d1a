"""Undoing the lines of the logbook. `db.recording` writes them."""
