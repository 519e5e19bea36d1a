"""The app factory."""

from collections.abc import Mapping
from datetime import timedelta
from importlib.resources import files
from typing import Any

from flask import Flask
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix

from scoreboard.config import BadConfig, kept_secret_key, read_config
from scoreboard.store.board import GameCache
from scoreboard.store.database import open_database
from scoreboard.values.limits import REQUEST_BYTES
from scoreboard.web import access, assets, errors, languages, quota, security, templating
from scoreboard.web.board import live, routes
from scoreboard.web.pages import (
    downloads,
    history,
    install,
    links,
    manage,
    new_game,
    players,
    restore,
    rules,
    settle,
    share,
    sheet,
    start,
)

_SUBJECTS = (
    *(start, restore, sheet, rules, install, assets),
    *(routes, live, new_game, share, links, history, settle, players, manage, downloads),
)


def build_app(overrides: Mapping[str, Any]) -> Flask:
    config = read_config(overrides)
    try:
        config.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        secret_key = config.secret_key or kept_secret_key(config.folder)
    except OSError as error:
        raise BadConfig(f"Cannot keep data in {config.folder}: {error.strerror}") from error
    app = Flask(
        "scoreboard",
        instance_path=str(config.folder),
        template_folder=str(files("scoreboard.templates")),
        static_folder=None,
    )
    app.config.update(
        overrides,
        SCOREBOARD=config,
        SECRET_KEY=secret_key,
        MAX_CONTENT_LENGTH=REQUEST_BYTES,
        SESSION_COOKIE_NAME="toepen",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=(config.public_url or "").startswith("https:"),
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        COMPRESS_ALGORITHM=["gzip"],
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
    )
    if hops := config.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1, x_host=1)  # type: ignore[method-assign]
    open_database(app, config)
    app.extensions["game_cache"] = GameCache()
    Compress(app)
    # In this order: a refusal needs its language, and a foreign post must not reach a table.
    for concern in (templating, errors, languages, security, access, quota, live):
        concern.init_app(app)
    for subject in _SUBJECTS:
        app.register_blueprint(subject.blueprint)
    return app
