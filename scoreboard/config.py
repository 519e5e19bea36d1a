"""The server's settings, from `SCOREBOARD_` environment variables. See docs/hosting.md."""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path

PREFIX = "SCOREBOARD_"
_ORIGIN = re.compile(r"https?://([\w-][\w.-]{0,252}|\[[0-9a-f:.]+\])(:[0-9]{1,5})?/?")


class BadConfig(Exception):
    """The error for settings or data with which the server cannot start."""


@dataclass(frozen=True)
class Config:
    instance: Path = field(
        default_factory=lambda: user_data_path("toepen-scoreboard", appauthor=False)
    )
    host: str = "127.0.0.1"
    port: int = 8000
    database_url: str | None = None
    secret_key: str | None = None
    public_url: str | None = None
    proxies: int = 0
    waiting_phones: int | None = None
    groups_per_hour: int = 300
    creation_code: str | None = None
    backup_mb: int = 32

    @property
    def folder(self) -> Path:
        """The absolute path of the instance folder."""
        return Path(os.path.expanduser(self.instance)).resolve()  # noqa: PTH111 (Path's can raise)

    def most_waiting(self, by_default: int) -> int:
        """Return how many phones may wait at once. The default depends on the kind of server."""
        return by_default if self.waiting_phones is None else self.waiting_phones


def _origin(text: str) -> str:
    """Read a public URL, which must be a scheme and a host without a path."""
    found = _ORIGIN.fullmatch(text.lower())
    with suppress(ValueError):  # urlsplit checks what is between brackets, and the port
        if found and urlsplit(found[0]).port != 0:
            return found[0]
    raise click.BadParameter("write it as https://toepen.example, without a path.")


_READERS: dict[str, Callable[[str], Any]] = {
    "INSTANCE": Path,
    "HOST": str,
    "PORT": click.IntRange(0, 65535),
    "DATABASE_URL": str,
    "SECRET_KEY": str,
    "PUBLIC_URL": _origin,
    "PROXIES": click.IntRange(0),
    "WAITING_PHONES": click.IntRange(0),
    "GROUPS_PER_HOUR": click.IntRange(1),
    "CREATION_CODE": str,
    "BACKUP_MB": click.IntRange(1),
}


def read_config(overrides: Mapping[str, Any]) -> Config:
    """Read the settings from `overrides`, or else the environment. Empty or None means not set."""
    values = {}
    for name, read in _READERS.items():
        given = overrides.get(name)
        if text := str(os.environ.get(PREFIX + name, "") if given is None else given).strip():
            try:
                values[name.lower()] = read(text)
            except click.BadParameter as error:
                raise BadConfig(f"{PREFIX}{name}: {error.message}") from None
    return Config(**values)
