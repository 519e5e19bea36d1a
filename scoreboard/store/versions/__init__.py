"""Two versions of one game, after a phone played on without a connection.

A *version* is one log of the game, also called a *side*. "Mine" is that of the phone that waited,
and "theirs" the table's. The counters in `db.changes` are called versions too, but are unrelated.
"""
