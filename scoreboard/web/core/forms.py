"""What was typed into a form, with an error beside each field that needs one."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import TypeVar

from scoreboard.language import _
from scoreboard.model.errors import BadInput
from scoreboard.model.times import local, now, tonight
from scoreboard.parsing.dates import FIRST_YEAR, read_date
from scoreboard.wording.errors import explain

WHOLE_NUMBERS = range(10**9)  # that fit a column
_TOKEN = re.compile(r"[\w-]{1,64}", re.ASCII)

_Value = TypeVar("_Value")


def not_understood() -> BadInput:
    """For a request that none of our pages can have made."""
    return BadInput(_("The server did not understand this request."))


def read_token(text: str | None) -> str | None:
    """The random id of a tap, a phone or a form, if one was sent."""
    if text and not _TOKEN.fullmatch(text):
        raise not_understood()
    return text or None


def read_choice(typed: str) -> int:
    """The id behind an option of a list."""
    if not re.fullmatch(r"\s*[0-9]{1,9}\s*", typed):
        raise BadInput(_("Choose one of these."))
    return int(typed)


def read_evening(typed: str, zone: str) -> date:
    """On which a game was played. After midnight, today's date still means tonight."""
    day = read_date(typed)
    if day > local(now(), zone).date():
        raise BadInput(_("That date has not come yet."))
    if day.year < FIRST_YEAR:
        raise BadInput(_("That date is too long ago. Check its year."))
    return min(day, tonight(zone))


class Form:
    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = dict(values)
        self.errors: dict[str, str] = {}

    @classmethod
    def showing(cls, **stored: str) -> "Form":
        """Stored values, to be edited."""
        return cls(stored | {f"{name}-shown": value for name, value in stored.items()})

    def read(self, name: str, reader: Callable[[str], _Value]) -> _Value | None:
        """None if it has an error. Read every field before acting, so that every error shows."""
        with self.blaming(name):
            return reader(self.values.get(name, ""))
        return None

    @contextmanager
    def blaming(self, name: str) -> Iterator[None]:
        """Bad input inside becomes this field's error."""
        try:
            yield
        except BadInput as error:
            self.errors[name] = explain(error)

    def changed(self, name: str) -> bool:
        """Whether this field differs from what its page showed. Saving the rest could erase
        what another phone has stored meanwhile."""
        return name in self.values and self.values[name] != self.values.get(f"{name}-shown")

    @property
    def status(self) -> int:
        return 422 if self.errors else 200
