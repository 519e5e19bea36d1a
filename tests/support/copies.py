import sqlite3
from contextlib import closing


def damage(file):
    """Makes an index disagree with its table, which only a full check finds."""
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.executescript(
            """
            CREATE TABLE spoiled AS SELECT 1 AS one, 2 AS other;
            CREATE INDEX wrong ON spoiled (one);
            PRAGMA writable_schema = ON;
            UPDATE sqlite_master SET sql = replace(sql, '(one)', '(other)') WHERE name = 'wrong';
            """
        )
