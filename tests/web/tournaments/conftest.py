import pytest

from scoreboard.tournament import draws


@pytest.fixture
def any_seating(monkeypatch):
    """The draw settles for its first attempt, for a test that does not care who meets whom."""
    monkeypatch.setattr(draws, "_STARTS", 1)
