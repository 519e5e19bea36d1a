"""Reading JSON and checking it against a shape, with refusals that say where the fault is."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from scoreboard.language import _
from scoreboard.model.errors import Code, FileCode, Refusal, at, quoted
from scoreboard.model.limits import MEGABYTE

_BYTES_A_VALUE = 7  # a log of nothing but undo, the densest that we write, has 8
_MOST_FIELDS = 1_000
_FIELD_NAME = re.compile(rb'"[^"]*+"[\s\0]*+:')  # the zeros are those of UTF-16
_SHAPE_ERRORS = {
    "missing": FileCode.FIELD_MISSING,
    "extra_forbidden": FileCode.FIELD_UNKNOWN,
    "model_type": FileCode.NO_OBJECT,
}
Time = Annotated[
    AwareDatetime,
    Field(strict=False, ge=datetime(1970, 1, 2, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC)),
]


class Shape(BaseModel, frozen=True, strict=True, extra="forbid", defer_build=True):
    """The base of the pydantic models that say which fields an object in a file has.

    An unknown field is an error: skipping a misspelt one would misread the file.
    """


ShapeT = TypeVar("ShapeT", bound=Shape)


def read_file(path: Path, megabytes: int) -> bytes:
    """Return a file's bytes, reading no further than it takes to see that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise Refusal(Code.AS_WORDED, sentence=f"{error.strerror}.") from None


def read_json(data: bytes, megabytes: int) -> Any:
    if len(data) > megabytes * MEGABYTE:
        raise Refusal(FileCode.TOO_LARGE, num=megabytes)
    _check_bulk(data, megabytes)
    try:
        return json.loads(data, object_hook=_few_fields)  # given bytes, it reads past a BOM
    except UnicodeDecodeError as error:
        code = FileCode.NOT_UTF_8 if _starts_like_ours(data) else FileCode.ANOTHER_KIND
        raise Refusal(code, num=error.start + 1) from None
    except json.JSONDecodeError as error:
        code = FileCode.NOT_JSON if _starts_like_ours(data) else FileCode.ANOTHER_KIND
        with at(_("line %(line)d, column %(column)d", line=error.lineno, column=error.colno)):
            raise Refusal(code) from None
    except RecursionError:
        raise Refusal(FileCode.NESTED_TOO_DEEP) from None
    except ValueError:
        raise Refusal(FileCode.NUMBER_TOO_LONG) from None


def check_format(document: Any, newest: int) -> None:
    """Refuse a document whose `format` is missing or is not from 1 to `newest`.

    Call this before any other check, because a newer format may differ in any way.
    """
    if not isinstance(document, dict) or "format" not in document:
        raise Refusal(FileCode.NO_FORMAT)
    version = document["format"]
    if type(version) is not int or not 1 <= version <= newest:
        raise Refusal(FileCode.NEWER_FORMAT, newest=newest, found=quoted(version))


def shaped(shape: type[ShapeT], document: Any) -> ShapeT:
    """Return the document as this shape, or raise `Refusal` for its first fault."""
    try:
        return shape.model_validate(document)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
    with at(*_places(first["loc"])):
        raise Refusal(_SHAPE_ERRORS.get(first["type"], FileCode.BAD_VALUE), detail=first["msg"])


def item(field: str, index: int) -> str:
    """Return how a message names one item of a list, counted from 1, as in "action 3"."""
    nouns = {
        "actions": _("action"),
        "players": _("player"),
        "games": _("game"),
        "payments": _("payment"),
        "rows": _("row"),
        "paper": _("result from paper"),
        "imports": _("import"),
        "rounds": _("round"),
        "tables": _("table"),
        "tournaments": _("tournament"),
        "aside": _("extra game"),
        "versions": _("version"),
        "logbook": _("line of the logbook"),
    }
    return f"{nouns.get(field, field)} {index + 1}"


def _check_bulk(data: bytes, megabytes: int) -> None:
    """Refuse JSON with too many values or field names, without parsing it.

    Parsing takes many times a file's size in memory, and stops other threads.
    """
    if sum(map(data.count, b",[{")) > megabytes * MEGABYTE // _BYTES_A_VALUE:
        raise Refusal(FileCode.TOO_MANY_VALUES)
    names = set()
    for name in _FIELD_NAME.finditer(data):
        names.add(name[0])
        if len(names) > _MOST_FIELDS:
            raise _too_many_fields()


def _few_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """Refuse an object with too many fields: the shape's check would make an error for each."""
    if len(fields) > _MOST_FIELDS:
        raise _too_many_fields()
    return fields


def _too_many_fields() -> Refusal:
    return Refusal(FileCode.TOO_MANY_FIELDS, num=_MOST_FIELDS)


def _starts_like_ours(data: bytes) -> bool:
    return b"{" in data.lstrip()[:8]  # a record or backup opens so, after at most a BOM


def _places(path: tuple[int | str, ...]) -> list[str]:
    places: list[str] = []
    for part in path:
        places.append(
            item(places.pop(), part) if isinstance(part, int) else quoted(part).strip("'")
        )
    return places
