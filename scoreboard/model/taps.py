"""A tap on the board, with what its phone showed when it was made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from scoreboard import rules
from scoreboard.model.games import UNDO
from scoreboard.model.times import now_ms
from scoreboard.rules.actions import ANSWERS, COUNTING


class Command(StrEnum):
    """What a tap can ask besides an action of the rules."""

    REMATCH = auto()
    STOP = auto()
    RESUME = auto()


@dataclass(frozen=True, slots=True)
class Join:
    """It names a person, who may have no seat yet."""

    name: str  # as typed
    after: int | None


@dataclass(frozen=True, slots=True)
class Rename:
    seat: int
    name: str  # as typed


@dataclass(frozen=True, slots=True)
class NextRound:
    """Closes the round that is open on the board, unless more has been entered since."""

    log_length: int


@dataclass(frozen=True, slots=True)
class WentAlong:
    """Clears a full row of bitch points."""

    seat: int


@dataclass(frozen=True, slots=True)
class TakeOver:
    """Gives players the scores that they have on paper."""

    scores: Mapping[str, int]  # by name


Intent = rules.Action | Join | Rename | NextRound | WentAlong | TakeOver | Command


class Shown(NamedTuple):
    """What the phone had shown of the server's board when a tap was made."""

    game: int  # its number
    seen: int  # the length of its log
    noticed: int  # how much of that had been on screen for long enough to be noticed
    noticed_game: int  # the last game that this person can have known of
    mark: str | None = None  # of the last entry that it showed
    game_id: int | None = None  # in a tournament, where a new draw keeps the game's number


@dataclass(frozen=True, slots=True)
class Tap:
    intent: Intent
    shown: Shown
    id: str | None = None
    phone: str | None = None
    follows: str | None = None  # the id of the phone's own tap that still waited before it
    who: str | None = None  # the name that the phone showed for the action's player
    batch: int | None = None  # of the round by hand that its board showed, or would begin
    at_ms: int = field(default_factory=now_ms)  # when it was made, by the phone's clock
    waited: timedelta = timedelta()  # on the phone, before it was sent
    is_late: bool = False  # it has waited for so long that play may have gone on without it
    is_loose: bool = False  # one of a few that make no round
    for_an_ended_game: bool = False
    by_guest: bool = False  # made by a tournament table's own link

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
        """To a knock."""
        return isinstance(self.intent, rules.Action) and self.intent.type in ANSWERS

    @property
    def is_correction(self) -> bool:
        return self.for_an_ended_game and self.moves_a_score

    @property
    def stands_alone(self) -> bool:
        """Whether it means the same whatever is on the board."""
        return self.is_correction or isinstance(self.intent, Rename)

    @property
    def is_play(self) -> bool:
        """Whether it is part of how the game on the board went."""
        return not (self.stands_alone or isinstance(self.intent, NextRound))

    @property
    def counts_for(self) -> int | None:
        """The seat whose points or bitch points it moves by hand, if it does."""
        if isinstance(self.intent, rules.Action):
            return self.intent.seat if self.intent.type in COUNTING else None
        return self.intent.seat if isinstance(self.intent, WentAlong) else None
