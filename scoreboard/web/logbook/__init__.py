"""The logbook's page."""
