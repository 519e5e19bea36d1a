"""A tap on the board, with what its phone showed when it was made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum, auto

from scoreboard import rules
from scoreboard.values.times import now_ms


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


@dataclass(frozen=True, slots=True)
class Tap:
    intent: Intent
    game: int  # the number of the game that it is meant for
    seen: int  # how much of that game's log the phone showed
    noticed: int  # how much of that a person can have noticed before tapping
    noticed_game: int  # the last game that this person can have known of
    seats_of: int  # the game whose players were on screen: behind a rematch, an earlier one
    batch: int | None = None  # of the round by hand that its board showed, or would begin
    id: str | None = None
    phone: str | None = None
    taken_back: bool = False  # the phone withdraws this tap, unsure whether it ever arrived
    confirmed: bool = False  # the scorer was asked, and wants it to count after the game's end
    who: str | None = None  # the name that the phone showed for the action's player
    at_ms: int = field(default_factory=now_ms)  # when it was made, by the phone's clock
    mark: str | None = None  # of the last entry that it showed
    waited: timedelta = timedelta()  # on the phone, before it was sent
    needs_all_seen: bool = False  # one of a run that waited: no other phone may have played on
    by_guest: bool = False  # made by a tournament table's own link
    sitting: int | None = None  # there, the id of the game: a new draw keeps the game's number
