"""The checks of what is stored. They only read, so they leave no file behind, also as root."""

import os
import shlex
import shutil
import sqlite3
from datetime import timedelta

from scoreboard.cli.check.findings import Finding, Verdict
from scoreboard.config import BadConfig, Config
from scoreboard.model.limits import MEGABYTE
from scoreboard.model.times import DEFAULT_ZONE, tonight
from scoreboard.store.db import copies, inspection, sqlite
from scoreboard.store.db.migrate import known_schemas
from scoreboard.store.startup import sqlite_file, stored_schema

_NAME_THE_FOLDER = "Start the server once, or name its data folder with --instance."
_COPY_ANEW = "Move that file away and restart the server, which makes a new one."
_WHY_NO_COPY = "A running server makes one every day, or says in its log why it cannot."


def folder(config: Config) -> Finding:
    path = config.folder
    if not os.path.isdir(path):  # noqa: PTH112 (Path's can raise)
        return Finding(Verdict.PROBLEM, f"There is no folder {path}.", _NAME_THE_FOLDER)
    if not os.access(path, os.R_OK | os.W_OK | os.X_OK):
        return Finding(
            Verdict.PROBLEM,
            f"You cannot write in {path}.",
            "Run this as the server's user. If you did, give that user the folder.",
        )
    status, quoted = path.stat(), shlex.quote(str(path))
    for file in (
        *path.glob(f"{sqlite.FILE_NAME}*"),
        *path.glob("secret_key"),
        *path.glob("copies"),
    ):
        if file.lstat().st_uid != status.st_uid:
            return Finding(
                Verdict.PROBLEM,
                f"{file} belongs to another user than its folder does.",
                f"Run: sudo chown -R {status.st_uid}:{status.st_gid} {quoted}",
            )
    if os.name == "posix" and status.st_mode & 0o005:
        return Finding(
            Verdict.PROBLEM,
            f"Every user of this machine can get into {path}, which holds the groups' links.",
            f"Run: sudo chmod 700 {quoted}",
        )
    free = shutil.disk_usage(path).free
    if free < copies.SPARE_BYTES:
        return Finding(
            Verdict.PROBLEM,
            f"The disk of {path} has only {free // MEGABYTE} MB free.",
            "Make room: on a full disk no tap can be stored.",
        )
    return Finding(Verdict.OK, f"{path}, with {free // MEGABYTE:,} MB free.")


def database(config: Config) -> Finding:
    try:
        schema = stored_schema(config)
    except BadConfig as error:
        return Finding(
            Verdict.PROBLEM,
            str(error),
            "See that the database runs, and that SCOREBOARD_DATABASE_URL is right.",
        )
    except sqlite.CANNOT_COPY as error:
        return _unreadable(
            "It", error, "Stop the server, and go back to a copy: `scoreboard go-back` lists them."
        )
    newest, *older = known_schemas()
    if schema is None:
        return Finding(
            Verdict.PROBLEM,
            "There is none yet, or it is lost.",
            f"{_NAME_THE_FOLDER}\nIf it is lost, `scoreboard go-back` lists the copies.",
        )
    if schema in older:
        return Finding(Verdict.OK, "It is from an earlier version. The next start upgrades it.")
    if schema != newest:
        return Finding(Verdict.PROBLEM, "It is from a newer version.", "Upgrade the scoreboard.")
    return Finding(Verdict.OK, "It can be read, and is up to date.")


def latest_copy(config: Config) -> Finding:
    try:
        file = sqlite_file(config)
    except BadConfig:
        file = None  # the check of the database has said what is wrong with its address
    if file is None:
        return Finding(Verdict.UNKNOWN, "Only SQLite gets daily copies.", "Use pg_dump.")
    today = tonight(DEFAULT_ZONE)
    try:
        found = {day: copy for day, copy in copies.daily(file).items() if day <= today}
    except OSError:
        found = {}
    if not found:
        return Finding(Verdict.PROBLEM, "None was found.", _WHY_NO_COPY)
    day = max(found)
    if day < today - timedelta(days=1):  # today's may be up to an hour away
        return Finding(Verdict.PROBLEM, f"It is from {day}.", _WHY_NO_COPY)
    try:
        schema = inspection.check_file(found[day])
    except sqlite.CANNOT_COPY as error:
        return _unreadable(str(found[day]), error, _COPY_ANEW)
    if schema not in known_schemas():
        return Finding(Verdict.PROBLEM, f"A newer version made {found[day]}.", _COPY_ANEW)
    return Finding(Verdict.OK, f"It is from {day}, and undamaged.")


def _unreadable(what: str, error: Exception, if_damaged: str) -> Finding:
    """Say why a file cannot be read. Only damage calls for the drastic advice."""
    is_damage = not isinstance(error, OSError | sqlite3.OperationalError)
    return Finding(
        Verdict.PROBLEM,
        f"{what} cannot be read: {sqlite.cause_of(error)}.",
        if_damaged if is_damage else "See that the data folder is in order, and try again.",
    )
