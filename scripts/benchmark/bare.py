"""The real server with one more route, the baseline for a tap: it only commits a row."""

import sqlalchemy as sa

from scoreboard import create_app
from scoreboard.cli.server import serve
from scoreboard.store.db.transactions import run, transaction

_INSERT = sa.text("INSERT INTO bare VALUES (1)")

app = create_app()
with app.app_context(), transaction():
    run(sa.text("CREATE TABLE bare (value INTEGER)"))


@app.post("/bare")
def bare() -> str:
    with transaction():
        run(_INSERT)
    return "ok"


serve(app)
