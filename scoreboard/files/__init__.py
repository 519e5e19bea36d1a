"""Reading and writing game records, backups and sheets of old scores. See docs/formats.md."""
