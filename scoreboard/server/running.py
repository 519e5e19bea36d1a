"""Starting and stopping uvicorn."""

import socket

import uvicorn
from flask import Flask

from scoreboard.server.connections import SILENT_SECONDS, Connection, raise_open_file_limit
from scoreboard.server.intake import Intake

_WAITING_PHONES = 20_000
_SHARE_FOR_WAITING = 0.8  # of the open files, so that taps can always connect


class Server(uvicorn.Server):
    def __init__(self, app: Flask) -> None:
        app.config["SERVER_HOLDS_POLLS"] = True
        room = int(raise_open_file_limit() * _SHARE_FOR_WAITING)
        self._intake = Intake(
            app, min(app.config["SCOREBOARD"].most_waiting(_WAITING_PHONES), room)
        )
        config = uvicorn.Config(
            self._intake,
            http=Connection,
            ws="none",
            lifespan="off",
            proxy_headers=False,  # the app decides whom to trust
            server_header=False,
            access_log=False,  # an address holds a group's secret
            log_level="error",
            timeout_keep_alive=SILENT_SECONDS,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._intake.polls.close()
        await super().shutdown(sockets)
