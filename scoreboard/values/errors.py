"""The error for input that a person can put right."""

from collections.abc import Iterator
from contextlib import contextmanager


class BadInput(ValueError):
    """Its message is for that person, in their language."""


class NeedsConfirming(BadInput):
    """It is allowed, but perhaps not meant. The same request counts once it is confirmed."""


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put a place, such as a file's name, before the message of any bad input inside."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None


def quoted(value: object) -> str:
    """Someone's value, made short and printable for use in a message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
