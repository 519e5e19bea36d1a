"""The server's settings, from `SCOREBOARD_` environment variables. See docs/hosting.md."""

import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from platformdirs import user_data_path
from pydantic import BaseModel, Field, ValidationError

PREFIX = "SCOREBOARD_"


class BadConfig(Exception):
    """The server cannot start with these settings or this data."""


class Config(BaseModel, frozen=True, str_strip_whitespace=True):
    instance: Path = Field(
        default_factory=lambda: user_data_path("toepen-scoreboard", appauthor=False)
    )
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    database_url: str | None = None
    secret_key: str | None = None
    public_url: str | None = Field(default=None, pattern=r"^https?://[^/\s]+/?$")
    proxies: int = Field(default=0, ge=0)
    waiting_phones: int = Field(default=200, ge=0, le=10_000)
    tables_per_hour: int = Field(default=300, ge=1)
    backup_mb: int = Field(default=32, ge=1)

    @property
    def folder(self) -> Path:
        return self.instance.expanduser().resolve()


def read_config(overrides: Mapping[str, Any]) -> Config:
    """Overrides win over the environment. What is empty or None counts as not set."""
    environment = {k.removeprefix(PREFIX): v for k, v in os.environ.items() if k.startswith(PREFIX)}
    given = [*environment.items(), *overrides.items()]
    try:
        return Config.model_validate({k.lower(): v for k, v in given if v not in (None, "")})
    except ValidationError as error:
        problem = error.errors()[0]
        raise BadConfig(f"{PREFIX}{str(problem['loc'][0]).upper()}: {problem['msg']}") from None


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
