"""What a browser needs to install the board as an app, and to open it offline."""

import rjsmin
from flask import Blueprint, Response, g, jsonify, render_template, url_for

from scoreboard import language
from scoreboard.web.core import security
from scoreboard.web.core.access import GROUP, for_guests, watchable
from scoreboard.web.core.context import group

blueprint = Blueprint("install", __name__)

_FELT = "#0f3a2b"


@blueprint.get("/manifest.webmanifest", endpoint="general_manifest")
@blueprint.get(f"{GROUP}/manifest.webmanifest")
@watchable
@for_guests
def manifest() -> Response:
    """Return the web app manifest. Installed from a group, the app opens at that group."""
    in_group = "visit" in g
    start = url_for("board.show" if in_group else "start.show")
    response = jsonify(
        name=(in_group and group().name) or "Toepen",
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


@blueprint.get("/offline")
def offline() -> str:
    return render_template("site/offline.html")


@blueprint.get("/service-worker.js")
def service_worker() -> Response:
    """Return the service worker. It is at the root, because a worker serves only its own folder.

    Browsers run none over plain http, as with `--lan`.
    """
    headers = {**security.POLICY, "Content-Type": "text/html; charset=utf-8"}
    script = render_template("site/service-worker.js", headers=headers)
    return Response(rjsmin.jsmin(script), mimetype="text/javascript")
