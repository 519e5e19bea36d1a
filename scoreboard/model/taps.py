"""A tap on the board as plain data: what it asks, and what its phone showed when it was made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from scoreboard import rules
from scoreboard.model.games import UNDO
from scoreboard.model.sent import Sent
from scoreboard.model.times import now_ms
from scoreboard.rules.actions import ANSWERS, COUNTING


class Command(StrEnum):
    """A request about the game as a whole, which is no action of the rules."""

    REMATCH = auto()
    STOP = auto()
    RESUME = auto()


@dataclass(frozen=True, slots=True)
class Join:
    """A request to seat a person. It gives their name, because they may have no seat yet."""

    name: str  # as typed
    after: int | None


@dataclass(frozen=True, slots=True)
class Rename:
    seat: int
    name: str  # as typed


@dataclass(frozen=True, slots=True)
class NextRound:
    """A request to close the open round by hand, unless more has been entered since.

    Every scorer's phone runs the timer that sends this, and a + on another phone may have started
    it again. So it names the length of the log, and is ignored, not refused, if that differs.
    """

    log_length: int


@dataclass(frozen=True, slots=True)
class WentAlong:
    """A request to clear a player's full row of bitch points (13.5 in docs/rules.md)."""

    seat: int


@dataclass(frozen=True, slots=True)
class TakeOver:
    """A request to give players the scores that they have on paper (13.6 in docs/rules.md)."""

    scores: Mapping[str, int]  # by name


# What a tap asks.
Intent = rules.Action | Join | Rename | NextRound | WentAlong | TakeOver | Command


class Shown(NamedTuple):
    """What the phone had shown of the server's board when a tap was made."""

    game: int  # the game's number
    seen: int  # the length of the game's log
    noticed: int  # how much of that log had been on screen for long enough to be noticed
    noticed_game: int  # the last game that this person can have known of
    # A short tag of the last log entry shown, which tells it from another entry with its number.
    mark: str | None = None
    game_id: int | None = None  # in a tournament, where a new draw keeps the game's number


@dataclass(frozen=True, slots=True)
class Tap:
    """One press of a button on a board, which may have waited on the phone before it was sent."""

    intent: Intent
    shown: Shown
    id: str | None = None
    phone: str | None = None
    follows: str | None = None  # the id of the phone's own tap that still waited before it
    # The name that the phone showed for the action's player. While the tap waits, an undone join
    # or rematch can give that player's seat to someone else.
    who: str | None = None
    # The number of the round by hand that its board showed, or would begin. With that, the server
    # needs no clock to tell rounds apart, and taps that waited offline keep their rounds.
    batch: int | None = None
    at_ms: int = field(default_factory=now_ms)  # when it was made, by the phone's clock
    waited: timedelta = timedelta()  # on the phone, however wrong its clock is: see `wait_of`
    is_late: bool = False  # it has waited for so long that play may have gone on without it
    is_loose: bool = False  # it is one of a few late taps that together make no round
    for_an_ended_game: bool = False  # made on a game's own page, or with "Count it anyway"
    by_guest: bool = False  # made by a tournament table's own link
    sent: Sent = field(default_factory=Sent)  # for a tap that is put in the logbook

    def is_from(self, phone: str | None) -> bool:
        return self.phone is not None and phone == self.phone

    @property
    def is_undo(self) -> bool:
        return self.intent == UNDO

    @property
    def moves_a_score(self) -> bool:
        return isinstance(self.intent, rules.Action) and self.intent.type is rules.ActionType.ADJUST

    @property
    def is_an_answer(self) -> bool:
        """Whether the tap answers a knock: any kind of pass, or going along blind."""
        return isinstance(self.intent, rules.Action) and self.intent.type in ANSWERS

    @property
    def is_correction(self) -> bool:
        """Whether the tap is a + or − that is meant for a game that has ended."""
        return self.for_an_ended_game and self.moves_a_score

    @property
    def stands_alone(self) -> bool:
        """Whether the tap means the same whatever is on the board."""
        return self.is_correction or isinstance(self.intent, Rename)

    @property
    def is_play(self) -> bool:
        """Whether the tap is part of how the game on the board went."""
        return not (self.stands_alone or isinstance(self.intent, NextRound))

    @property
    def counts_for(self) -> int | None:
        """The seat whose points or bitch points the tap moves by hand, if any."""
        if isinstance(self.intent, rules.Action):
            return self.intent.seat if self.intent.type in COUNTING else None
        return self.intent.seat if isinstance(self.intent, WentAlong) else None
