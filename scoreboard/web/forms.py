"""What was typed into a form, with an error beside each field that needs one."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from scoreboard.language import _
from scoreboard.values.errors import BadInput

WHOLE_NUMBERS = range(10**9)  # that fit a column
_TOKEN = re.compile(r"[\w-]{1,64}", re.ASCII)


def read_token(text: str | None) -> str | None:
    """The random id of a tap, a phone or a form, if one was sent."""
    if text and not _TOKEN.fullmatch(text):
        raise BadInput(_("The server did not understand this request."))
    return text or None


class Form:
    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = dict(values)
        self.errors: dict[str, str] = {}

    @classmethod
    def showing(cls, **stored: str) -> "Form":
        """Stored values, to be edited."""
        return cls(stored | {f"{name}-shown": value for name, value in stored.items()})

    @contextmanager
    def field(self, name: str) -> Iterator[str]:
        """Yields what was typed. Bad input inside becomes this field's error."""
        try:
            yield self.values.get(name, "")
        except BadInput as error:
            self.errors[name] = str(error)

    def changed(self, name: str) -> bool:
        """Whether this field differs from what its page showed. Saving the rest could erase
        what another phone has stored meanwhile."""
        return name in self.values and self.values[name] != self.values.get(f"{name}-shown")

    @property
    def status(self) -> int:
        return 422 if self.errors else 200
