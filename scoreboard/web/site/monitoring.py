"""What monitors and crawlers ask for."""

import hmac
from typing import NamedTuple

from flask import Blueprint, Response, current_app, jsonify, request

from scoreboard.store.startup import check_writable
from scoreboard.web.core.context import config

blueprint = Blueprint("monitoring", __name__)

# They fetch a link that someone sends in a chat. Signal calls itself WhatsApp.
_PREVIEWERS = ("WhatsApp", "TelegramBot", "facebookexternalhit", "Twitterbot")


class Health(NamedTuple):
    """What `scoreboard check` learns of a server, and of how its request got there. No secrets."""

    server: str  # a fingerprint
    public_url: str | None
    proxies: int
    asked_at: str
    proxies_passed: int


def fingerprint(secret_key: str) -> str:
    """Return a name that tells this server from others, and gives nothing of its key away."""
    return hmac.new(secret_key.encode(), b"fingerprint", "sha256").hexdigest()[:16]


@blueprint.get("/healthz")
def health() -> Response:
    """Answer 200 only if a tap could be stored."""
    check_writable()
    if "details" not in request.args:
        return Response("ok\n", mimetype="text/plain")
    forwarded = request.headers.get("X-Forwarded-For")
    found = Health(
        server=fingerprint(current_app.config["SECRET_KEY"]),
        public_url=config().public_url,
        proxies=config().proxies,
        asked_at=request.host_url,
        proxies_passed=len(forwarded.split(",")) if forwarded else 0,
    )
    return jsonify(found._asdict())


@blueprint.get("/robots.txt")
def robots() -> Response:
    """Keep crawlers out of the groups, but let a chat fetch a link's preview."""
    chats = "".join(f"User-agent: {name}\n" for name in _PREVIEWERS)
    text = f"{chats}Allow: /\n\nUser-agent: *\nDisallow: /t/\nDisallow: /w/\n"
    return Response(text, mimetype="text/plain")
