"""Sentences, money and dates in the current language, Dutch or English.

This uses Babel without Flask-Babel, because the PDF and the command need the sentences without an
app.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, datetime
from decimal import Decimal
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

from babel import dates, lists, numbers
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LANGUAGES = {"nl": "Nederlands", "en": "English"}
DEFAULT_LANGUAGE = "nl"
SOURCE_LANGUAGE = "en"
_LOCALES = {"nl": "nl_NL", "en": "en_GB"}

current = ContextVar("language", default=SOURCE_LANGUAGE)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Make this the current language for the length of the block."""
    token = current.set(language)
    try:
        yield
    finally:
        current.reset(token)


@cache
def _catalog(language: str) -> NullTranslations:
    """Return a language's catalog, compiled in memory so that no built file is missing or stale."""
    if language == SOURCE_LANGUAGE:
        return NullTranslations()
    compiled = BytesIO()
    with (files("scoreboard") / "translations" / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


def _(message: str, /, **values: object) -> str:
    """Translate a sentence into the current language, and fill in its placeholders."""
    return _sentence(current.get(), message) % values


@lru_cache(maxsize=4096)
def _sentence(language: str, message: str) -> str:
    return _catalog(language).gettext(message)


def ngettext(singular: str, plural: str, num: int, /, **values: object) -> str:
    return _catalog(current.get()).ngettext(singular, plural, num) % {"num": num, **values}


def translated(*forms: str) -> list[str]:
    """Translate a sentence, or its singular and its plural, leaving the placeholders in."""
    catalog = _catalog(current.get())
    if len(forms) == 1:
        return [catalog.gettext(forms[0])]
    return [catalog.ngettext(forms[0], forms[1], num) for num in (1, 2)]


def _locale() -> str:
    return _LOCALES[current.get()]


def in_euros(cents: int) -> Decimal:
    return Decimal(cents) / 100


def euros(cents: int) -> str:
    """Format cents as an amount with its euro sign: "€ 2,50"."""
    return _euros(cents, _locale())


@lru_cache(maxsize=4096)
def _euros(cents: int, locale: str) -> str:
    return numbers.format_currency(in_euros(cents), "EUR", locale=locale)


def plain_euros(cents: int) -> str:
    """Format cents as euros are typed into a field: "2,50"."""
    return numbers.format_decimal(in_euros(cents), "0.00", locale=_locale())


def signed_euros(cents: int) -> str:
    return ("+" if cents > 0 else "−" if cents < 0 else "") + euros(abs(cents))


def long_date(day: date) -> str:
    return dates.format_date(day, "EEEE d MMMM y", locale=_locale())


def short_date(day: date) -> str:
    return dates.format_date(day, "d MMM y", locale=_locale())


def day_and_month(day: date) -> str:
    return dates.format_date(day, "d MMMM", locale=_locale())


def month(day: date) -> str:
    return dates.format_date(day, "LLLL y", locale=_locale())


def short_month(day: date) -> str:
    return _short_month(day, _locale())


@lru_cache(maxsize=1024)  # the history offers every month of play
def _short_month(day: date, locale: str) -> str:
    return dates.format_date(day, "LLL y", locale=locale)


def clock(moment: datetime) -> str:
    return f"{moment:%H:%M}"


def listed(words: Sequence[str]) -> str:
    """Join words into a list such as "Anna, Bram and Cor"."""
    return words[0] if len(words) == 1 else lists.format_list(words, locale=_locale())
