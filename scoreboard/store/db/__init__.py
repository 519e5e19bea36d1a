"""The database itself: its schema, migrations, transactions and write lock."""
