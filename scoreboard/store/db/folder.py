"""The data folder: making it, keeping it to one server, and the key that signs cookies."""

import logging
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from scoreboard.config import BadConfig

_KEY_FILE = "secret_key"
_SHORTEST_KEY = 16


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _cannot_keep_data(error) from error


def hand_over(file: Path, folder: Path) -> None:
    """Give a file that root has made to the folder's owner, or the server could not open it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        with suppress(PermissionError):  # some disks know no owners
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


@contextmanager
def only_server(sqlite_file: Path | None) -> Iterator[None]:
    """Lock the SQLite file for this server, or raise `BadConfig` if another has it.

    Two servers on one file would not hear of each other's taps.
    """
    with ExitStack() as held:
        try:
            if sqlite_file:
                held.enter_context(FileLock(lock := Path(f"{sqlite_file}.lock"), blocking=False))
                hand_over(lock, lock.parent)
        except Timeout:
            raise BadConfig(
                f"Another scoreboard is already serving {sqlite_file}. "
                "Stop it first, or name another folder with --instance."
            ) from None
        except OSError as error:
            raise _cannot_keep_data(error) from error
        yield


def kept_secret_key(folder: Path) -> str:
    """Return the key that signs cookies, from a file that only its owner can read.

    The key is generated once, and again if the file is damaged.
    """
    path = folder / _KEY_FILE
    try:
        if not _is_sound(path):
            with FileLock(folder / "secret_key.lock"):  # processes that start together must agree
                if not _is_sound(path):
                    _write_key(path)
        return path.read_text("utf-8")
    except OSError as error:
        raise _cannot_keep_data(error) from error


def stored_secret_key(folder: Path) -> str | None:
    """Return the key that signs cookies if it can be read, without making one."""
    try:
        return (folder / _KEY_FILE).read_text("utf-8")
    except (OSError, UnicodeDecodeError):
        return None


def _cannot_keep_data(error: OSError) -> BadConfig:
    return BadConfig(f"Cannot keep data in {error.filename or 'its folder'}: {error.strerror}")


def _is_sound(path: Path) -> bool:
    try:
        key = path.read_text("utf-8").strip()
    except (FileNotFoundError, UnicodeDecodeError):
        return False
    return len(key) >= _SHORTEST_KEY and key.isprintable()


def _write_key(path: Path) -> None:
    if path.exists():
        logging.getLogger(__name__).warning(
            "%s was damaged, and is made anew. Links keep working; phones list their groups "
            "again once they have opened them.",
            path,
        )
    draft = path.with_suffix(".new")
    draft.touch(mode=0o600)
    draft.write_text(secrets.token_hex(32), "utf-8")
    draft.replace(path)
