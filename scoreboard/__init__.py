"""A scoreboard for Toepen. Importing this package, or its rules, loads no Flask."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Mapping[str, Any] | None = None) -> "Flask":
    """The web app. `config` overrides the `SCOREBOARD_` variables, named without that prefix."""
    from scoreboard.web.app import build_app

    return build_app(config or {})
