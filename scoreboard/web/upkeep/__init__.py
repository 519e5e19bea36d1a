"""Downloading a group's data, and restoring it."""
