"""The state of a game at one moment: its players, its round, and what can be read off them."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from scoreboard.rules.actions import Action
from scoreboard.rules.order import clockwise
from scoreboard.rules.settings import PLAYERS, Settings

EIGHT_CARD_HANDS = 4  # more hands of eight than this do not fit in the deck
NEARLY_OUT = 2
GETTING_CLOSE = 3


class Player(NamedTuple):
    """The state of one seat in a game."""

    left: int  # points left (2.1)
    bitch_points: int = 0
    first_passes: int = 0  # passes in a row on a round's first knock
    buy_ins: int = 0
    whistles: bool = False
    out_at: int | None = None  # the move that put them out, or else at which they left
    gone: bool = False  # they have left (11.2), and are neither out nor standing
    pays: bool = False  # they left as a loser

    @property
    def out(self) -> bool:
        return self.left == 0 and not self.gone

    @property
    def standing(self) -> bool:
        """Whether the player is still playing: neither out nor gone."""
        return self.left > 0 and not self.gone


class Round(NamedTuple):
    """The state of the round that is being played, or is about to be (section 3)."""

    stakes: tuple[int | None, ...]  # by seat; None for whoever is not in the round
    pelt: frozenset[int] = frozenset()  # who began the round on pelt, still in it or not
    fresh: bool = True  # nobody has knocked or passed yet (3.1)
    knocks: int = 0
    knocker: int | None = None  # who made the open knock
    blind_knocker: int | None = None
    blind_callers: frozenset[int] = frozenset()
    passed: frozenset[int] = frozenset()  # who left the round by passing

    @property
    def seats(self) -> list[int]:
        """The seats of the players who are in the round."""
        return [seat for seat, stake in enumerate(self.stakes) if stake]

    @property
    def stake(self) -> int:
        """The round's full stake. Someone who went along blind plays for one less."""
        return max(stake or 0 for stake in self.stakes)

    @property
    def blind_open(self) -> bool:
        """Whether the open knock is a blind one (7.2)."""
        return self.knocks == 1 and self.blind_knocker is not None

    @property
    def eight_cards(self) -> bool:
        """Whether the hands are filled up to eight cards (6.4)."""
        seats = self.seats
        return 0 < len(seats) <= EIGHT_CARD_HANDS and self.pelt.issuperset(seats)

    def has(self, seat: int) -> bool:
        """Whether this player is in the round."""
        return self.stakes[seat] is not None

    def on_pelt(self, seat: int) -> bool:
        return seat in self.pelt and self.has(seat)

    def is_last_to_face_pelt(self, seat: int) -> bool:
        """Whether this player's leaving would leave one pelt player alone (6.3)."""
        others = [other for other in self.seats if other != seat]
        return len(others) == 1 and others[0] in self.pelt


class Batch(NamedTuple):
    """The + and − that are being entered together, as one round by hand (section 13)."""

    number: int
    # The game before them, without its history, plus the effect of any action in between (13.7).
    start: "Game"


@dataclass(frozen=True, slots=True)
class Game:
    """A game at one moment. `previous` leads back through every action that stands."""

    settings: Settings
    players: tuple[Player, ...]
    round: Round
    dealer: int
    rounds_played: int = 0
    last_winner: int | None = None
    moves: int = 0  # how many actions stand, that is, have not been undone
    opened_at: int = 0  # the move that last began play in a fresh round (4.5)
    last_action: Action | None = None
    previous: "Game | None" = field(default=None, compare=False, repr=False)
    order: tuple[int, ...] = ()  # all who have not left, clockwise from the lowest seat
    cut_short: bool = False  # it was ended by `finish` (11.5)
    kept_with_wins: bool = False  # the last round was played out, not entered with + and −
    batch: Batch | None = None  # the batch that the last action belongs to
    paused: Batch | None = None  # a batch that can go on after the last action, not its own (13.7)

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.settings.score(player.left) for player in self.players)

    @property
    def finished(self) -> bool:
        """Whether the game is over (4.1), which is the only time that nobody is in the round."""
        return not any(self.round.stakes)

    @property
    def last_batch(self) -> Batch | None:
        """The batch that a + or − can still add to, if any."""
        return self.batch or self.paused

    @property
    def has_free_seat(self) -> bool:
        """Whether a newcomer can get a seat. Whoever left keeps theirs (11.1)."""
        return len(self.players) < PLAYERS[-1]

    @property
    def leader(self) -> int | None:
        """The seat that leads the first trick (3.9), or None after the end."""
        return min(
            filter(self.round.has, clockwise(self.order, self.dealer)),
            key=lambda seat: (seat != self.round.blind_knocker, seat not in self.round.pelt),
            default=None,
        )

    @property
    def ahead(self) -> list[int]:
        """The seats with the most points left. Empty while all at the table are level."""
        left = {seat: self.players[seat].left for seat in self.order}
        most = max(left.values(), default=0)
        best = [seat for seat in left if left[seat] == most]
        return best if len(best) < len(left) else []

    @property
    def just_won(self) -> int | None:
        """The winner of the round that the last action ended, if it ended one."""
        return self.won_since(self.previous) if self.previous else None

    @property
    def last_step_winner(self) -> int | None:
        """The winner of the round that the last action, or its whole batch, ended."""
        return self.won_since(self.batch.start) if self.batch else self.just_won

    def won_since(self, earlier: "Game") -> int | None:
        """Return the winner of the last round, if that round ended after the state `earlier`."""
        return self.last_winner if self.rounds_played > earlier.rounds_played else None

    @property
    def rematch_dealer(self) -> int:
        if self.settings.deal == "winner" and self.last_winner in self.order:
            return self.last_winner
        return self.dealer

    def sits_after(self, seat: int) -> int | None:
        """Return the neighbour on this player's right, or None if the player has left."""
        return self.order[self.order.index(seat) - 1] if seat in self.order else None

    def score_at_table(self, seat: int) -> int | None:
        """Return this seat's score, or None for someone who has left or has yet to join."""
        return self.settings.score(self.players[seat].left) if seat in self.order else None

    def player_of(self, action: Action) -> Player:
        """Return the action's player, or the first seat's if it names nobody or a newcomer."""
        seat = action.player or 0
        return self.players[seat if seat in self.seats else 0]

    def nearly_out(self, seat: int) -> bool:
        """Whether this player has at most two points left, or is playing for all they have."""
        player = self.players[seat]
        return player.standing and player.left <= max(NEARLY_OUT, self.round.stakes[seat] or 0)

    def getting_close(self, seat: int) -> bool:
        """Whether this player has three points left, and is not nearly out yet."""
        return self.players[seat].left == GETTING_CLOSE and not self.nearly_out(seat)

    def has_full_row(self, seat: int) -> bool:
        """Whether this player has as many bitch points as the limit, or more (5.1)."""
        return 0 < self.settings.bitch_limit <= self.players[seat].bitch_points

    def history(self) -> list["Game"]:
        """Return the game at its start, and after each action that stands."""
        states = [self]
        while earlier := states[-1].previous:
            states.append(earlier)
        return states[::-1]

    def __reduce__(self) -> tuple[Any, ...]:
        """Copy and pickle the history as a list: following `previous` would overflow the stack."""
        names = [each.name for each in fields(self) if each.name != "previous"]
        return _linked, ([{name: getattr(at, name) for name in names} for at in self.history()],)


def _linked(states: list[dict[str, Any]]) -> Game:
    """Rebuild a game from the list of states that `Game.__reduce__` made."""
    game = Game(**states[0])
    for state in states[1:]:
        game = Game(**state, previous=game)
    return game
