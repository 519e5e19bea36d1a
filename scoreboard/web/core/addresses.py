"""Builds addresses under another link than the visitor's own, and for other devices."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno
from flask import Response, current_app, request, url_for

from scoreboard.model.links import wall_path
from scoreboard.model.tables import (
    ON_PAPER,
    TableNumber,
)
from scoreboard.store.tournaments import tournaments
from scoreboard.web.core.context import Visit, config, group, visit
from scoreboard.web.core.replies import qr_image


def game_address(table: TableNumber, number: int) -> str:
    if table == ON_PAPER:
        return url_for("paper.show", number=number)
    return url_for("history.game", number=number, **visit().at(table).link)


def board_address(table: TableNumber) -> str:
    """Return the address of a table's board. The first table's says so while a tournament runs."""
    there = visit().at(table)
    return url_for("board.show", **there.link, table=1 if there.follows_a_tournament else None)


def home_address(at: Visit) -> str:
    """Return the address of the board, or of the running tournament for a scorer at table 1."""
    is_elsewhere = at.follows_a_tournament and not at.watching
    return url_for("organiser.current" if is_elsewhere else "board.show", **at.link)


def watching_address(endpoint: str) -> str:
    """Return a view's address under the group's watching link."""
    return url_for(endpoint, **Visit(group(), watching=True).link)


def wall_address(tournament: int) -> str:
    """Return the address of a tournament's wall, under its public link."""
    return wall_path(tournaments.secret(group(), tournament))


def is_local(address: str) -> bool:
    """Whether the address means "this computer", so that no other device can use it."""
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def public_address(path: str) -> str:
    """Return the full address at which other devices can open this path."""
    origin = request.host_url
    if is_local(origin):
        origin = current_app.config.get("LAN_URL") or origin
    return (config().public_url or origin).rstrip("/") + path


def qr_reply(address: str) -> Response:
    """Return a reply with the address as a QR code."""
    return qr_image(segno.make_qr(address, error="m"))


@lru_cache(maxsize=1024)
def qr_data_uri(address: str) -> str:
    """Return the address's QR code as a data URI, so that it shows without a connection.

    It is part of the page, because over plain http nothing can save a picture for later.
    """
    return segno.make_qr(address, error="m").png_data_uri()
