"""Names, amounts and times as people type and live them."""

from datetime import datetime

import pytest

from scoreboard import language
from scoreboard.model.errors import Refusal
from scoreboard.model.names import name_key
from scoreboard.model.times import evening_of
from scoreboard.parsing.amounts import read_cents, read_euros, read_number
from scoreboard.parsing.bank_accounts import read_iban
from scoreboard.parsing.names import clean_name
from tests.support.refusals import refused

ANY = range(10**7)


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        *(
            (text, 250)
            for text in ("2,50", "2.50", "€ 2,5", " €2.5 ", "2,50 euro", "EUR\u00a02,50")
        ),
        *((text, 200) for text in ("2", "2,-", "2,", "2,00")),
        *((text, 123_450) for text in ("1.234,50", "1,234.50", "1234,5")),
        ("0,05", 5),
        (",5", 50),
        ("19,99", 1999),
    ],
)
def test_euros(typed, cents):
    assert read_euros(typed, ANY) == cents


@pytest.mark.parametrize(
    "typed", ["", "€", ",", "-1", "1.234", "1e3", "nan", "2 50", "2€50", "9" * 5000]
)
def test_an_unclear_amount_is_refused_rather_than_guessed(typed):
    with refused("Type an amount"):
        read_euros(typed, ANY)


@pytest.mark.parametrize("typed", ["5", " 5 ", "5 ct", "5 Cent", "0,05", "€ 0.05"])
def test_cents(typed):
    assert read_cents(typed, ANY) == 5


@pytest.mark.parametrize("typed", ["1", "100", "1_0", "10,5", "²", "9" * 5000])
def test_a_number_outside_its_range_names_the_range(typed):
    with refused("from 2 to 99"):
        read_number(typed, range(2, 100))


def test_an_iban_is_checked_whatever_its_spacing_and_case():
    assert read_iban(" nl91 abna\u00a00417 1643 00") == "NL91ABNA0417164300"
    assert read_iban(" ") is None
    with refused("IBAN"):
        read_iban("NL92ABNA0417164300")


def test_names_are_tidied():
    assert clean_name("\ufeff Zoe\u0308 \t de\u00a0Wit\u202e ") == "Zoë de Wit"
    assert clean_name("\u200b\u200d") == ""
    assert clean_name("👩\u200d🍳") == "👩\u200d🍳"
    assert clean_name("e\u0308" * 24) == "ë" * 24
    assert name_key("JAN ") == name_key("jan")
    assert name_key("Zoë") != name_key("Zoe")


@pytest.mark.parametrize("typed", ["x" * 25, "a\0b", "a\ud800"])
def test_a_name_that_is_too_long_or_cannot_be_shown_is_refused(typed):
    with pytest.raises(Refusal):
        clean_name(typed)


@pytest.mark.parametrize(
    ("utc", "evening"),
    [
        ("2026-03-06T23:30Z", "2026-03-06"),  # 00:30 in Amsterdam
        ("2026-03-29T03:59Z", "2026-03-28"),  # 05:59, the clocks went forward
        ("2026-03-29T04:00Z", "2026-03-29"),
        ("2026-10-25T04:59Z", "2026-10-24"),  # 05:59, the clocks went back
        ("2026-10-25T05:00Z", "2026-10-25"),
    ],
)
def test_an_evening_runs_until_six(utc, evening):
    assert str(evening_of(datetime.fromisoformat(utc), "Europe/Amsterdam")) == evening


def test_money_and_dates_follow_the_language():
    day = datetime.fromisoformat("2026-03-06T12:00Z").date()
    assert (language.euros(123456), language.long_date(day)) == ("€1,234.56", "Friday 6 March 2026")
    with language.speaking("nl"):
        assert language.euros(123456) == "€\u00a01.234,56"
        assert language.long_date(day) == "vrijdag 6 maart 2026"
