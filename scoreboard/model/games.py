"""A game as plain data: how it was set up, what was played, and how it came out."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Any

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.tables import ON_PAPER, TableNumber
from scoreboard.rules import paper

UNDO = rules.Action(rules.ActionType.UNDO)
FINISH = rules.Action(rules.ActionType.FINISH)


@dataclass(frozen=True, slots=True)
class Setup:
    """What a game starts with: its settings, its players' names by seat, and its first dealer."""

    settings: rules.Settings
    names: tuple[str, ...]
    dealer: int = 0

    @classmethod
    def seating(cls, settings: rules.Settings, names: Mapping[int, str], dealer: int) -> "Setup":
        """Make a set-up from names by seat, closing up the empty seats.

        If the dealer's seat is empty, the deal passes to the left.
        """
        before_dealer = sum(seat < dealer for seat in names)
        return cls(settings, tuple(names.values()), before_dealer % max(len(names), 1))

    def is_like(self, other: "Setup") -> bool:
        """Whether both set-ups have the same rules and players, wherever those sit."""
        return (self.settings, {*self.names}) == (other.settings, {*other.names})

    def start(self) -> rules.Game:
        return rules.new_game(self.settings, len(self.names), self.dealer)


@dataclass(frozen=True, slots=True)
class Record:
    """A whole game: its set-up, its log of actions with the undos, and who joined later.

    An undone join frees its seat, so a seat's name depends on where in the log it is used. That is
    why `newcomers` records whom each join brought in.
    """

    setup: Setup
    actions: tuple[rules.Action, ...]
    newcomers: Mapping[int, str] = field(default_factory=dict)  # by the index of their join

    def with_names(self) -> Iterator[tuple[rules.Action, tuple[str, ...]]]:
        """Yield each action, with the names of the seats once it has been played."""
        seating = Seating(self.setup.names)
        for index, action in enumerate(self.actions):
            seating.follow(action, self.newcomers.get(index))
            yield action, seating.names

    @property
    def names(self) -> tuple[str, ...]:
        """The name of every seat at the end of the log."""
        if not self.newcomers:
            return self.setup.names
        *_, (_action, names) = self.with_names()
        return names

    def renamed(self, rename: Callable[[str], str]) -> "Record":
        setup = replace(self.setup, names=tuple(map(rename, self.setup.names)))
        return Record(setup, self.actions, {at: rename(it) for at, it in self.newcomers.items()})


class Seating:
    """The names of the seats, kept up to date through the joins and undos of a log."""

    def __init__(self, starters: tuple[str, ...]) -> None:
        self.names = starters
        self._earlier: list[tuple[str, ...]] = []

    def follow(self, action: rules.Action, newcomer: str | None) -> None:
        """Take in the next action. `newcomer` is the name that it gives a new seat, if any."""
        if action.type is not rules.ActionType.UNDO:
            self._earlier.append(self.names)
            self.names += (newcomer,) if newcomer else ()
        elif self._earlier:
            self.names = self._earlier.pop()


@dataclass(frozen=True, slots=True)
class PaperResult:
    """A result from paper: a game with final scores in place of a log."""

    settings: rules.Settings
    names: tuple[str, ...]
    finals: tuple[paper.Final, ...]

    @property
    def state(self) -> rules.Game:
        return paper.final_state(self.settings, self.finals)

    def as_json(self) -> dict[str, Any]:
        """Return the result as a backup and the logbook hold it."""
        seats = zip(self.names, self.finals, strict=True)
        players = [{"name": name, **final._asdict()} for name, final in seats]
        return {"rules": asdict(self.settings), "players": players}

    @classmethod
    def from_json(cls, held: Mapping[str, Any]) -> "PaperResult":
        """Make a result of what `as_json` returned."""
        names = tuple(each["name"] for each in held["players"])
        finals = (paper.Final(it["score"], it["went_out"], it["buy_ins"]) for it in held["players"])
        return cls(rules.Settings(**held["rules"]), names, tuple(finals))


@dataclass(frozen=True, slots=True)
class Result:
    """How a finished game came out for one seat."""

    place: int
    score: int
    net_cents: int
    lost: bool
    tally: rules.Tally


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a finished game came out: each seat's result, the debts, and who buys a round."""

    results: list[Result | None]  # by seat; None for someone who left for free
    debts: list[rules.Debt]
    drinks: list[int]  # the seats that owe a round


def outcome_of(game: rules.Game) -> Outcome | None:
    """Return the game's outcome, or None until it is finished."""
    places = rules.places(game)
    if places is None:
        return None
    return _outcome(game, places, rules.losers(game))


def outcome_with_places(places: paper.Places, game: rules.Game) -> Outcome:
    """Return the outcome with the places that a tournament's organiser entered.

    Those move no money: a finished game keeps its debts, and any other has none. Raises `Refusal`
    if someone who pays or is paid has no place.
    """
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
    return Outcome(results, debts, rules.owes_drinks(game, places))


class Status(StrEnum):
    """Where a game stands. Only a finished game counts for money and statistics."""

    OPEN = auto()  # being played, or reopened by a correction
    FINISHED = auto()
    STOPPED = auto()  # thrown away before its end
    VOIDED = auto()  # struck out afterwards; it can be made to count again

    @classmethod
    def of(cls, finished: bool, stopped: bool, voided: bool) -> "Status":
        if stopped:
            return cls.STOPPED
        if voided:
            return cls.VOIDED
        return cls.FINISHED if finished else cls.OPEN

    def is_being_played(self, number: int, ended_at: datetime | None) -> bool:
        """Return whether a game is on its board: open, and neither reopened nor set aside."""
        return self is Status.OPEN and not ended_at and number > 0


@dataclass(frozen=True, slots=True)
class GameSummary:
    """A game as the history and the spreadsheet list it, without its log."""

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
