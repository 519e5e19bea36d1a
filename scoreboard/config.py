"""The server's settings, from `SCOREBOARD_` environment variables. See docs/hosting.md."""

import os
import re
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

import click
from platformdirs import user_data_path

PREFIX = "SCOREBOARD_"


class BadConfig(Exception):
    """The server cannot start with these settings or this data."""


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
    waiting_phones: int = 200
    tables_per_hour: int = 300
    backup_mb: int = 32

    @property
    def folder(self) -> Path:
        return Path(os.path.expanduser(self.instance)).resolve()  # noqa: PTH111 (Path's can raise)


def _origin(text: str) -> str:
    if not re.fullmatch(r"https?://[^/\s]+/?", text):
        raise click.BadParameter("write it as https://toepen.example, without a path.")
    return text


_READERS: dict[str, Callable[[str], Any]] = {
    "INSTANCE": Path,
    "HOST": str,
    "PORT": click.IntRange(0, 65535),
    "DATABASE_URL": str,
    "SECRET_KEY": str,
    "PUBLIC_URL": _origin,
    "PROXIES": click.IntRange(0),
    "WAITING_PHONES": click.IntRange(0, 10_000),
    "TABLES_PER_HOUR": click.IntRange(1),
    "BACKUP_MB": click.IntRange(1),
}


def read_config(overrides: Mapping[str, Any]) -> Config:
    """Overrides win over the environment. What is empty or None counts as not set."""
    values = {}
    for name, read in _READERS.items():
        given = overrides.get(name)
        if text := str(os.environ.get(PREFIX + name, "") if given is None else given).strip():
            try:
                values[name.lower()] = read(text)
            except click.BadParameter as error:
                raise BadConfig(f"{PREFIX}{name}: {error.message}") from None
    return Config(**values)


def kept_secret_key(folder: Path) -> str:
    """The key that signs cookies, generated once and readable by its owner alone."""
    path = folder / "secret_key"
    if not path.exists():
        # Linking is atomic and never overwrites, so processes that start together agree.
        with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_hex(32))
            draft.flush()
            os.fsync(draft.fileno())
            path.hardlink_to(draft.name)
    return path.read_text()
