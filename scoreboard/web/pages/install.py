"""What browsers, crawlers and monitors ask for."""

from flask import Blueprint, Response, g, jsonify, render_template, url_for

from scoreboard import language
from scoreboard.store import database
from scoreboard.web import security
from scoreboard.web.access import TABLE, watchable
from scoreboard.web.context import table

blueprint = Blueprint("install", __name__)

_FELT = "#0f3a2b"


@blueprint.get("/manifest.webmanifest", endpoint="general_manifest")
@blueprint.get(f"{TABLE}/manifest.webmanifest")
@watchable
def manifest() -> Response:
    """Installed from a table, the app opens at that table."""
    at_table = "visit" in g
    start = url_for("board.show" if at_table else "start.show")
    response = jsonify(
        name=(at_table and table().name) or "Toepen",
        id=start,
        start_url=start,
        scope="/",
        display="standalone",
        lang=language.current.get(),
        background_color=_FELT,
        theme_color=_FELT,
        icons=[
            {
                "src": url_for("assets.file", name=f"icons/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ],
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """At the root, because a worker serves only the folder that it comes from."""
    headers = {**security.POLICY, "Content-Type": "text/html; charset=utf-8"}
    script = render_template("service-worker.js", headers=headers)
    return Response(script, mimetype="text/javascript")


@blueprint.get("/robots.txt")
def robots() -> Response:
    return Response("User-agent: *\nDisallow: /t/\nDisallow: /w/\n", mimetype="text/plain")


@blueprint.get("/healthz")
def health() -> Response:
    database.ping()
    return Response("ok\n", mimetype="text/plain")
