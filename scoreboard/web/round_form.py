"""A round as it is being changed. All of it is in the form, so nothing is kept between requests.

An action is written as its place in the stored round ("2"), or as a verb and a seat ("knock-1").
The chosen winner is kept apart and changes no action, so only the last choice counts.
"""

from collections.abc import Mapping
from dataclasses import replace

from scoreboard.rules import Action, ActionType, Game
from scoreboard.rules.actions import PASSES, WINS
from scoreboard.rules.revision import Revision, Told, retold, revise
from scoreboard.store.edits import Moved, Spot
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.errors import Code, Forbidden
from scoreboard.values.limits import ACTIONS_AN_EDIT
from scoreboard.web.forms import not_understood
from scoreboard.web.verbs import action_for

_BESIDE_THE_ROUND = {ActionType.BUY_IN, ActionType.DEALER}  # these stay when a round is removed
_PLACES_TRIED = 12  # for a forgotten knock or pass, counted from the end


class RoundForm:
    def __init__(self, game: StoredGame, spot: Spot, values: Mapping[str, str]) -> None:
        """With `new` "before" or "after", it is a round beside the spot that was never booked."""
        line, self.spot = spot.line, spot
        self.new = values["new"] if values.get("new") in ("before", "after") else ""
        self.start: Game = line.after if self.new == "after" else line.before
        if self.new:
            counted = any(each.by_hand for each in (line, *spot.later))
            self.by_hand = counted and not game.state.kept_with_wins
            self._batch = game.log.number + 1 if self.by_hand else None
        else:
            self.by_hand = line.by_hand
            self._batch = line.after.batch.number if line.after.batch else None
        self.is_round = bool(self.new or line.number or self._batch)
        self._stored = [] if self.new else line.actions
        self._draft = [each for each in self._stored if each.type not in WINS]
        self._winner = None if self.new else line.winner
        if "actions" in values:
            words = values["actions"].split()
            if len(words) > ACTIONS_AN_EDIT:
                raise Forbidden(Code.ROUND_TOO_LONG, most=ACTIONS_AN_EDIT)
            self._draft = [self._read(word) for word in words]
            self._winner = self._seat(values["winner"]) if values.get("winner") else None
        if change := values.get("change"):
            verb, _space, target = change.partition(" ")
            self._change(verb, target)

    @property
    def fields(self) -> dict[str, object]:
        winner = "" if self._winner is None else self._winner
        return {
            "new": self.new,
            "actions": " ".join(map(self._word, self._draft)),
            "winner": winner,
        }

    @property
    def actions(self) -> list[Action]:
        """As they are with the chosen winner."""
        return self._with_winner(self._draft)

    @property
    def steps(self) -> list[tuple[Action, bool]]:
        """What the page lists, each with whether it is dropped as a pass of the chosen winner."""
        standing = self.actions
        return [(it, it not in standing) for it in (standing if self.by_hand else self._draft)]

    @property
    def moved(self) -> list[Moved]:
        """Loose points beside it that this round takes in, so that nobody pays them twice."""
        if self.winner is None:
            return []
        found, actions = [], self.actions
        for seat in self.start.order:
            if points := _points(actions, seat):
                found += self._loose_points(seat, points)[: abs(points)]
        return found

    @property
    def winner(self) -> int | None:
        if not self.by_hand:
            return self._winner
        return self._played(self.actions).game.won_since(self.start)

    @property
    def changed(self) -> bool:
        return list(self._told().actions) != self._stored

    @property
    def needs_a_winner(self) -> bool:
        """Only a game's last round can stay open."""
        left_open = not self._played(list(self._told().actions)).game.round.fresh
        may_stay_open = not self.new and not self.spot.line.after.round.fresh
        return self.winner is None and left_open and not may_stay_open

    def points(self, seat: int) -> int:
        """What + and − do to this player's score."""
        return _points(self.actions, seat)

    def revision(self) -> Revision:
        this, that = self._told(), retold(self.spot.line)
        return self.spot.revised(
            {"before": [this, that], "after": [that, this], "": [this]}[self.new], self.moved
        )

    def _told(self) -> Told:
        was = None if self.new else self.spot.line
        if self.by_hand or self._winner is None:
            return Told(self.actions, self.winner, self.by_hand, was)
        if self._played(self.actions).game.won_since(self.start) == self._winner:
            return Told(self.actions, self._winner, was=was)  # all the others passed
        win = next((each for each in self._stored if each.type in WINS), Action(ActionType.WIN, 0))
        return Told([*self.actions, replace(win, player=self._winner)], self._winner, was=was)

    def _played(self, actions: list[Action]) -> Revision:
        return revise(self.start, [Told(actions)])

    def _change(self, verb: str, target: str) -> None:
        if verb == "win":
            self._winner = self._seat(target)
            return
        if self.by_hand:  # the change is to the points as they are shown, and those say who wins
            self._draft, self._winner = self.actions, None
        match verb:
            case "knock" | "pass" if not self.by_hand:
                self._insert(self._action(verb, self._seat(target)))
            case "plus" | "minus" if self.by_hand:
                _count(self._draft, self._action(verb, self._seat(target)))
            case "remove":
                del self._draft[_read_index(target, len(self._draft))]
            case "earlier":
                at = _read_index(target, len(self._draft))
                self._draft.insert(max(at - 1, 0), self._draft.pop(at))
            case "clear":
                self._draft = [each for each in self._draft if each.type in _BESIDE_THE_ROUND]
                self._winner = None
            case _:
                raise not_understood()

    def _insert(self, action: Action) -> None:
        """As late in the round as it fits best."""

        def trouble(draft: list[Action]) -> tuple[int, int]:
            misfits = self._played(self._with_winner(draft)).misfits
            return sum(not each.overruled for each in misfits), len(misfits)

        places = range(len(self._draft), -1, -1)[:_PLACES_TRIED]
        tries = ([*self._draft[:at], action, *self._draft[at:]] for at in places)
        self._draft = min(tries, key=trouble)

    def _with_winner(self, draft: list[Action]) -> list[Action]:
        if (winner := self._winner) is None:
            return draft
        played = self._played(draft).game
        old = played.won_since(self.start)
        if self.by_hand:
            return draft if old == winner else self._with_points_for(winner, old, draft)
        if old == winner or (old is None and played.round.has(winner)):
            return draft
        return [each for each in draft if not (each.type in PASSES and each.player == winner)]

    def _with_points_for(self, winner: int, old: int | None, draft: list[Action]) -> list[Action]:
        """The old winner and the new one swap their points.

        Without an old one, whoever has lost nothing loses their loose points beside it, or else 1.
        """
        points = {seat: _points(draft, seat) for seat in self.start.order}
        gained = self.start.settings.points_gained
        if old is not None:
            points |= {old: _points(draft, winner), winner: _points(draft, old)}
        else:
            for seat in self.start.round.seats:
                if gained(points[seat]) >= 0:
                    points[seat] = gained(-max(len(self._loose_points(seat, gained(-1))), 1))
            points[winner] = gained(self.start.settings.winner_bonus)
        actions = list(draft)
        for seat, wanted in points.items():
            gap = wanted - _points(draft, seat)
            for _tap in range(abs(gap)):
                _count(actions, self._action("plus" if gap > 0 else "minus", seat))
        return actions

    def _loose_points(self, seat: int, direction: int) -> list[Moved]:
        """Of a player who has none in this line: from the line beside it that overlaps it least."""
        if self.new or not self.spot.line.is_loose or _points(self._stored, seat):
            return []
        own = {each.player for each in self._stored}
        beside = self.spot.loose_beside()
        for line in sorted(beside, key=lambda it: len(own & {each.player for each in it.actions})):
            if (points := _points(line.actions, seat)) * direction > 0:
                taps = [
                    it for it in _adjustments(line.actions, seat) if (it.delta or 0) * points > 0
                ]
                return [Moved(line, each) for each in taps[: abs(points)]]
        return []

    def _action(self, verb: str, seat: int) -> Action:
        action = action_for(verb, seat, seat)
        return replace(action, batch=self._batch) if action.delta else action

    def _seat(self, typed: str) -> int:
        return _read_index(typed, len(self.start.players))

    def _read(self, word: str) -> Action:
        verb, _dash, seat = word.partition("-")
        if verb in (("plus", "minus") if self.by_hand else ("knock", "pass")):
            return self._action(verb, self._seat(seat))
        return self._stored[_read_index(word, len(self._stored))]

    def _word(self, action: Action) -> str:
        if action in self._stored:
            return str(self._stored.index(action))
        verb = {1: "plus", -1: "minus", None: action.type}[action.delta]
        return f"{verb}-{action.player}"


def _adjustments(actions: list[Action], seat: int) -> list[Action]:
    return [it for it in actions if it.type is ActionType.ADJUST and it.player == seat]


def _points(actions: list[Action], seat: int) -> int:
    return sum(each.delta or 0 for each in _adjustments(actions, seat))


def _count(actions: list[Action], action: Action) -> None:
    """Add a + or −, or let it cancel its opposite."""
    opposite = [each for each in _adjustments(actions, action.seat) if each.delta != action.delta]
    if opposite:
        actions.remove(opposite[0])
    else:
        actions.append(action)


def _read_index(typed: str, length: int) -> int:
    if typed not in map(str, range(length)):
        raise not_understood()
    return int(typed)
