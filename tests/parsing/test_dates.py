from datetime import date

import pytest

from scoreboard.parsing.dates import read_date
from tests.support.refusals import refused

SIXTH_OF_MARCH = (
    "6-3-2025|06/03/25|6.3.2025| 6 3 2025 |2025-03-06|2025/3/6|6 maart 2025|do 6 mrt. 2025|"
    "Donderdag 6 Maart '25|6-mrt-25|6 March 2025|Thursday, March 6th, 2025|6-3-2025 20:15|"
    "2025-03-06T20:15:00Z|6/3/2025 8:15 PM|6 maart 2025 om 20.15 uur"
)


@pytest.mark.parametrize("typed", SIXTH_OF_MARCH.split("|"))
def test_a_date_is_read_with_the_day_first(typed):
    assert read_date(typed) == date(2025, 3, 6)


def test_a_short_year_can_be_of_the_last_century():
    assert read_date("6-3-98") == date(1998, 3, 6)


@pytest.mark.parametrize(
    "typed", ["", "6-3", "maart 2025", "3/13/2025", "29-2-2025", "6-3-202", "45722", "1.10,25"]
)
def test_what_is_not_a_whole_date_is_refused(typed):
    with refused("is not a date"):
        read_date(typed)
