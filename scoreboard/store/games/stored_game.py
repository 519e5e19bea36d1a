"""A game as the store hands it out: its log replayed, with its names and its times."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime

from scoreboard import rules
from scoreboard.model.games import Record, Setup, Status
from scoreboard.model.limits import ACTIONS_A_GAME
from scoreboard.model.sent import mark_of
from scoreboard.model.tables import (
    FIRST_TABLE,
    GameKey,
    TableNumber,
)
from scoreboard.model.times import evening_of
from scoreboard.rules.by_hand import Counted, counted
from scoreboard.rules.paper import Places
from scoreboard.rules.versions import Side
from scoreboard.store.games import log
from scoreboard.store.games.latecomers import Newcomer
from scoreboard.wording.looks import Look, of_game

AFTERWARDS = "(afterwards)"  # in the log, the "phone" of a correction; no real one has brackets


@dataclass(frozen=True, slots=True, eq=False)
class StoredGame:
    """One game as it was read from the database. A change gives a new `StoredGame`.

    A batch is the + and − of one round by hand; see `play.open_rounds`.
    """

    id: int
    table: TableNumber
    number: int
    version: int  # the counter of its table's board; see `db.changes`
    other_tables: bool  # whether a table other than the first is open, outside tournaments
    setup: Setup  # as it began
    log: log.Entry  # the last entry, which leads back to the others
    newcomers: Mapping[int, Newcomer]  # by the number of their join, also if that was undone
    roster: tuple[str, ...]  # the whole group's names
    started_at: datetime
    ended_at: datetime | None
    stopped: bool
    voided: bool
    note: str
    entered_places: Places | None  # by a tournament's organiser; they overrule the log
    open_batch: int | None  # the last round by hand that was opened, until it is closed
    open_choice: int | None  # the id of a `Version` whose choice the board must ask for

    @property
    def state(self) -> rules.Game:
        return self.log.state

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        if not self.newcomers:
            return self.setup.names
        return self.names_at(self.log.number)[: len(self.state.players)]

    @property
    def side(self) -> Side:
        """The state, the names and whether it is stopped: what `rules.versions` compares."""
        return Side(self.state, self.names, self.stopped)

    @property
    def key(self) -> GameKey:
        return GameKey(self.table, self.number)

    @property
    def mark(self) -> str:
        """Which game this is and how far, for a form to say what its page showed; see `Sent`."""
        return mark_of(self.id, self.log.number, self.stopped)

    @property
    def blank_mark(self) -> str:
        """What tells this game from another with its number, while its log is empty."""
        return f"g{self.id}"

    @property
    def board_mark(self) -> str:
        """The mark by which a tap says which log its board showed; see `log.Entry.mark`."""
        return self.log.mark if self.log.number else self.blank_mark

    @property
    def is_aside(self) -> bool:
        """Whether the game is set aside, and so never on a board. See `versions.aside`."""
        return self.number < 0

    @property
    def looks(self) -> tuple[Look, ...]:
        """The players' colours and initials, by seat."""
        return of_game(self.roster, self.names)

    @property
    def latecomers(self) -> set[Newcomer]:
        """The players who got a new seat during the game, by a join that was not undone."""
        last = self.seated_by(self.log.number)
        return {each for seat, each in last.items() if seat in self.state.seats}

    @property
    def names_in_order(self) -> dict[int, str]:
        """The names of the players who have not left, by seat, in clockwise order."""
        names = self.names
        return {seat: names[seat] for seat in self.state.order}

    @property
    def over(self) -> bool:
        """Whether the game is stopped or has a result."""
        return self.stopped or self.places is not None

    @property
    def is_under_way(self) -> bool:
        """Whether something is booked in the game, and it is not over."""
        return bool(self.state.moves) and not self.over

    @property
    def batch_is_open(self) -> bool:
        """Whether a + on the board goes on with the last round by hand."""
        batch = self.state.last_batch
        is_playing = not (self.stopped or self.entered_places)
        return is_playing and batch is not None and batch.number == self.open_batch

    @property
    def open_round(self) -> Counted | None:
        """The round by hand that the board shows."""
        return counted(self.state) if self.batch_is_open else None

    @property
    def new_batch(self) -> int:
        """The number for a new round by hand. It rises with the log, so later ones are higher."""
        number, last = self.log.number + 1, self.state.last_batch
        return number + 1 if last and last.number == number else number

    @property
    def batch_off_board(self) -> int:
        """A batch number for + and − that are not tapped on the board, such as corrections.

        The number is so high that no tap that waits can have named it.
        """
        return self.new_batch + ACTIONS_A_GAME

    @property
    def batch_on_board(self) -> int:
        """The number of the round by hand that a + on the board belongs to."""
        return self.open_batch if self.open_batch and self.batch_is_open else self.new_batch

    @property
    def shows_result(self) -> bool:
        """Whether the board shows the end screen, which waits for the last round to close."""
        return self.over and not self.open_round

    @property
    def places(self) -> Places | None:
        return self.entered_places or rules.places(self.state)

    @property
    def status(self) -> Status:
        return Status.of(self.places is not None, self.stopped, self.voided)

    @property
    def untouched(self) -> bool:
        """Whether no action stands in the game, and no places were entered."""
        return not (self.state.moves or self.entered_places)

    @property
    def tournament(self) -> int:
        return self.table.tournament

    @property
    def table_label(self) -> int | None:
        """The number that people call the table by, or None for a group's only table."""
        return self.table.label if self.table != FIRST_TABLE or self.other_tables else None

    @property
    def can_undo_afterwards(self) -> bool:
        """Whether an undo cancels something that the game's own page could enter again."""
        if self.log.edit_to_undo:
            return True
        last, origin = self.state.last_action, self.log.origin
        corrected = origin.phone == AFTERWARDS and not origin.edit and self.log.action == last
        on_the_page = (rules.ActionType.ADJUST, rules.ActionType.FINISH)
        return last is not None and (corrected or last.type in on_the_page)

    @property
    def undo_takes_it_back(self) -> bool:
        """Whether an undo on the board takes back the rematch, returning to the game before."""
        return self.number > 1 and not self.tournament and self.is_blank

    @property
    def is_blank(self) -> bool:
        """Whether the game has nothing to undo: no action, no edit and no stop."""
        return not (self.state.moves or self.stopped or self.log.edit_to_undo)

    def up_to(self, length: int) -> "StoredGame":
        """Return this game with only the first `length` entries of its log."""
        later = self.log.since(length)
        return replace(self, log=later[0].earlier or self.log) if later else self

    def names_at(self, number: int) -> tuple[str, ...]:
        """Return the names by seat as of that log entry, even if a join was undone since."""
        if not self.newcomers:
            return self.setup.names
        return self.setup.names + tuple(
            each.name for each in sorted(self.seated_by(number).values())
        )

    def seated_by(self, number: int) -> dict[int, Newcomer]:
        """Return, by seat, the last newcomer who was given it up to that log entry."""
        return {each.seat: each for at, each in self.newcomers.items() if at <= number}

    def evening(self, zone: str) -> date:
        """Return the evening on which the game ended, or else that on which it started."""
        return evening_of(self.ended_at or self.started_at, zone)

    def record(self) -> Record:
        """Return the set-up and the whole log, undos included, as a game record."""
        played = tuple(each.action for each in self.log.since(0) if each.action)
        joined = {number - 1: each.name for number, each in self.newcomers.items()}
        return Record(self.setup, played, joined)
