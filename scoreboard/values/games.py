"""A game as plain data: how it was set up, what was played, and how it came out."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum, auto

from scoreboard import rules

UNDO = rules.Action(rules.ActionType.UNDO)


@dataclass(frozen=True, slots=True)
class Setup:
    settings: rules.Settings
    names: tuple[str, ...]
    dealer: int = 0

    @classmethod
    def seating(cls, settings: rules.Settings, names: Mapping[int, str], dealer: int) -> "Setup":
        """From seats of which some are empty. If the dealer's is, the deal passes to the left."""
        before_dealer = sum(seat < dealer for seat in names)
        return cls(settings, tuple(names.values()), before_dealer % max(len(names), 1))

    def start(self) -> rules.Game:
        return rules.new_game(self.settings, len(self.names), self.dealer)


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    actions: tuple[rules.Action, ...]


@dataclass(frozen=True, slots=True)
class Result:
    """One seat's share of a finished game."""

    place: int
    score: int
    net_cents: int
    lost: bool
    tally: rules.Tally


@dataclass(frozen=True, slots=True)
class Outcome:
    results: list[Result]  # by seat
    debts: list[rules.Debt]


def outcome_of(game: rules.Game) -> Outcome | None:
    """None until the game is finished."""
    places = rules.places(game)
    if places is None:
        return None
    losers = rules.losers(game)
    lost = [seat in losers for seat in game.seats]
    columns = zip(
        places, game.scores, rules.net_cents(game), lost, rules.tallies(game), strict=True
    )
    return Outcome([Result(*row) for row in columns], rules.debts(game))


class Status(StrEnum):
    """Only a finished game counts for money and statistics."""

    OPEN = auto()  # being played, or reopened by a correction
    FINISHED = auto()
    STOPPED = auto()
    VOIDED = auto()

    @classmethod
    def of(cls, finished: bool, stopped: bool, voided: bool) -> "Status":
        if stopped:
            return cls.STOPPED
        if voided:
            return cls.VOIDED
        return cls.FINISHED if finished else cls.OPEN


@dataclass(frozen=True, slots=True)
class GameSummary:
    number: int
    status: Status
    evening: date
    started_at: datetime
    ended_at: datetime | None
    settings: rules.Settings
    seats: list[tuple[str, Result | None]]
