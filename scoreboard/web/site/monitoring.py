"""What monitors and crawlers ask for."""

from flask import Blueprint, Response

from scoreboard.store.startup import check_writable

blueprint = Blueprint("monitoring", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    """Answer 200 only if a tap could be stored."""
    check_writable()
    return Response("ok\n", mimetype="text/plain")


@blueprint.get("/robots.txt")
def robots() -> Response:
    return Response("User-agent: *\nDisallow: /t/\nDisallow: /w/\n", mimetype="text/plain")
