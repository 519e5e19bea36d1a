"""The database. It owns every query and every commit, and hands out plain data."""
