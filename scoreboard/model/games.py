"""A game as plain data: how it was set up, what was played, and how it came out."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from enum import StrEnum, auto

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.tables import (
    ON_PAPER,
    TableNumber,
)
from scoreboard.rules import paper

UNDO = rules.Action(rules.ActionType.UNDO)
FINISH = rules.Action(rules.ActionType.FINISH)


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

    def is_like(self, other: "Setup") -> bool:
        """The same rules and players, wherever they sit."""
        return (self.settings, {*self.names}) == (other.settings, {*other.names})

    def start(self) -> rules.Game:
        return rules.new_game(self.settings, len(self.names), self.dealer)


@dataclass(frozen=True, slots=True)
class Record:
    """An undone join frees its seat, so a seat's name depends on where in the log it is used."""

    setup: Setup
    actions: tuple[rules.Action, ...]
    newcomers: Mapping[int, str] = field(default_factory=dict)  # by the index of their join

    def with_names(self) -> Iterator[tuple[rules.Action, tuple[str, ...]]]:
        """Each action, with the names of the seats once it has been played."""
        seating = Seating(self.setup.names)
        for index, action in enumerate(self.actions):
            seating.follow(action, self.newcomers.get(index))
            yield action, seating.names

    @property
    def names(self) -> tuple[str, ...]:
        """Of every seat, at the end."""
        if not self.newcomers:
            return self.setup.names
        *_, (_action, names) = self.with_names()
        return names

    def renamed(self, rename: Callable[[str], str]) -> "Record":
        setup = replace(self.setup, names=tuple(map(rename, self.setup.names)))
        return Record(setup, self.actions, {at: rename(it) for at, it in self.newcomers.items()})


class Seating:
    """The names of the seats, followed through a log."""

    def __init__(self, starters: tuple[str, ...]) -> None:
        self.names = starters
        self._earlier: list[tuple[str, ...]] = []

    def follow(self, action: rules.Action, newcomer: str | None) -> None:
        if action.type is not rules.ActionType.UNDO:
            self._earlier.append(self.names)
            self.names += (newcomer,) if newcomer else ()
        elif self._earlier:
            self.names = self._earlier.pop()


@dataclass(frozen=True, slots=True)
class PaperResult:
    """In place of a record: all that is known of a game that was kept on paper."""

    settings: rules.Settings
    names: tuple[str, ...]
    finals: tuple[paper.Final, ...]

    @property
    def state(self) -> rules.Game:
        return paper.final_state(self.settings, self.finals)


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
    results: list[Result | None]  # by seat; None for someone who left for free
    debts: list[rules.Debt]


def outcome_of(game: rules.Game) -> Outcome | None:
    """None until the game is finished."""
    places = rules.places(game)
    if places is None:
        return None
    return _outcome(game, places, rules.losers(game))


def outcome_by(places: paper.Places, game: rules.Game) -> Outcome:
    """With places that were entered. They move no money: that of a finished log stands."""
    outcome = _outcome(game, places, paper.losers_by_place(game.settings, places))
    if not all(places[debt.debtor] and places[debt.creditor] for debt in outcome.debts):
        raise Refusal(Code.MONEY_NEEDS_A_PLACE)
    return outcome


def _outcome(game: rules.Game, places: paper.Places, losers: list[int]) -> Outcome:
    debts, tallies = rules.debts(game) if game.finished else [], rules.tallies(game)
    net = rules.net_cents(game) if debts else [0] * len(places)
    results = [
        Result(place, score, net[seat], seat in losers, tallies[seat]) if place else None
        for seat, (place, score) in enumerate(zip(places, game.scores, strict=True))
    ]
    return Outcome(results, debts)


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
    table: TableNumber
    number: int
    status: Status
    evening: date
    started_at: datetime
    ended_at: datetime | None
    settings: rules.Settings  # as they were last
    seats: list[tuple[str, Result | None]]
    note: str

    @property
    def on_paper(self) -> bool:
        return self.table == ON_PAPER
