"""The game record and the backup, read and written. docs/formats.md describes both."""
