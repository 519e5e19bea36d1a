"""The form for changing a round. It holds the whole draft, so nothing is kept between requests.

An action is written as its place in the stored round ("2"), or as a verb and a seat ("knock-1").
The chosen winner is kept apart and changes no action, so only the last choice counts.
"""

from collections.abc import Mapping
from dataclasses import replace

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import ACTIONS_AN_EDIT
from scoreboard.parsing.taps import action_for
from scoreboard.rules import Action, ActionType, Game
from scoreboard.rules.actions import PASSES, WINS
from scoreboard.rules.round_edits import (
    Loose,
    Revision,
    Told,
    points_for_winner,
    points_of,
    retold,
    revise,
    taken_in,
    with_one_more,
)
from scoreboard.store.games.round_edits import Spot
from scoreboard.store.games.stored_game import StoredGame

_BESIDE_THE_ROUND = {ActionType.BUY_IN, ActionType.DEALER}  # these stay when a round is removed
_PLACES_TRIED = 12  # for a forgotten knock or pass, counted from the end


class RoundForm:
    """A round as it is being changed: its actions and its winner."""

    def __init__(self, game: StoredGame, spot: Spot, values: Mapping[str, str]) -> None:
        """Read the draft from `values`, and apply the `change` of the button that was tapped.

        With `new` "before" or "after", the draft is a forgotten round beside the one at `spot`.
        """
        line, self.spot = spot.line, spot
        self.new = values["new"] if values.get("new") in ("before", "after") else ""
        self.start: Game = line.after if self.new == "after" else line.before
        if self.new:
            counted = any(each.by_hand for each in (line, *spot.later))
            self.by_hand = counted and not game.state.kept_with_wins
            self._batch = game.batch_off_board if self.by_hand else None
        else:
            self.by_hand = line.by_hand
            self._batch = line.after.batch.number if line.after.batch else None
        self.is_round = bool(self.new or line.number or self._batch)
        self._stored = [] if self.new else line.actions
        self._loose = [] if self.new else spot.loose_points()
        self._draft = [each for each in self._stored if each.type not in WINS]
        self._winner = None if self.new else line.winner
        if "actions" in values:
            words = values["actions"].split()
            if len(words) > ACTIONS_AN_EDIT:
                raise Refusal(Code.ROUND_TOO_LONG, most=ACTIONS_AN_EDIT)
            self._draft = [self._read(word) for word in words]
            self._winner = self._seat(values["winner"]) if values.get("winner") else None
        if change := values.get("change"):
            verb, _space, target = change.partition(" ")
            self._change(verb, target)

    @property
    def fields(self) -> dict[str, object]:
        """The hidden fields that carry the draft to the next request."""
        winner = "" if self._winner is None else self._winner
        return {
            "new": self.new,
            "actions": " ".join(map(self._word, self._draft)),
            "winner": winner,
        }

    @property
    def actions(self) -> list[Action]:
        """The draft's actions, adjusted to the chosen winner."""
        return self._with_winner(self._draft)

    @property
    def steps(self) -> list[tuple[Action, bool]]:
        """The actions to list, each with whether it is dropped as a pass of the chosen winner."""
        standing = self.actions
        return [(it, it not in standing) for it in (standing if self.by_hand else self._draft)]

    @property
    def moved(self) -> list[Loose]:
        """The loose points beside this round that it takes in, so that nobody pays them twice."""
        return [] if self.winner is None else taken_in(self.actions, self._loose)

    @property
    def winner(self) -> int | None:
        """The winner's seat: as chosen, or in a round of + and − as the points have it."""
        if not self.by_hand:
            return self._winner
        return self._played(self.actions).game.won_since(self.start)

    @property
    def changed(self) -> bool:
        return list(self._told().actions) != self._stored

    @property
    def needs_a_winner(self) -> bool:
        """Whether the round lacks a winner that it needs: only a game's last can stay open."""
        left_open = not self._played(list(self._told().actions)).game.round.fresh
        may_stay_open = not self.new and not self.spot.line.after.round.fresh
        return self.winner is None and left_open and not may_stay_open

    def points(self, seat: int) -> int:
        """Return what the draft's + and − do to this player's score."""
        return points_of(self.actions, seat)

    def revision(self) -> Revision:
        """Return the game played again with the draft, and the actions that no longer fit."""
        this, that = self._told(), retold(self.spot.line)
        return self.spot.revised(
            {"before": [this, that], "after": [that, this], "": [this]}[self.new], self.moved
        )

    def _told(self) -> Told:
        """Return the draft as a whole round for the rules, ending in a win where it needs one."""
        was = None if self.new else self.spot.line
        if self.by_hand or self._winner is None:
            return Told(self.actions, self.winner, self.by_hand, was)
        if self._played(self.actions).game.won_since(self.start) == self._winner:
            return Told(self.actions, self._winner, was=was)  # all the others passed
        win = next((each for each in self._stored if each.type in WINS), Action(ActionType.WIN, 0))
        return Told([*self.actions, replace(win, player=self._winner)], self._winner, was=was)

    def _played(self, actions: list[Action]) -> Revision:
        """Play these actions alone, from the start of the round."""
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
                self._draft = with_one_more(self._draft, self._action(verb, self._seat(target)))
            case "remove":
                del self._draft[_read_index(target, len(self._draft))]
            case "earlier":
                at = _read_index(target, len(self._draft))
                self._draft.insert(max(at - 1, 0), self._draft.pop(at))
            case "clear":
                self._draft = [each for each in self._draft if each.type in _BESIDE_THE_ROUND]
                self._winner = None
            case _:
                raise Refusal(Code.NOT_UNDERSTOOD)

    def _insert(self, action: Action) -> None:
        """Insert a forgotten knock or pass where it fits best, and among such places the latest."""

        def trouble(draft: list[Action]) -> tuple[int, int]:
            misfits = self._played(self._with_winner(draft)).misfits
            return sum(not each.overruled for each in misfits), len(misfits)

        places = range(len(self._draft), -1, -1)[:_PLACES_TRIED]
        tries = ([*self._draft[:at], action, *self._draft[at:]] for at in places)
        self._draft = min(tries, key=trouble)

    def _with_winner(self, draft: list[Action]) -> list[Action]:
        """Return the draft adjusted so that the chosen winner wins: other points, or no pass."""
        if (winner := self._winner) is None:
            return draft
        played = self._played(draft).game
        old = played.won_since(self.start)
        if old == winner or not self.start.round.has(winner):
            return draft
        if self.by_hand:
            points = points_for_winner(self.start, draft, old, winner, self._loose)
            return self._with_points(draft, points)
        if old is None and played.round.has(winner):
            return draft
        return [each for each in draft if not (each.type in PASSES and each.player == winner)]

    def _with_points(self, draft: list[Action], points: dict[int, int]) -> list[Action]:
        """Return the draft with + and − added or removed until each seat has these points."""
        for seat, wanted in points.items():
            while gap := wanted - points_of(draft, seat):
                draft = with_one_more(draft, self._action("plus" if gap > 0 else "minus", seat))
        return draft

    def _action(self, verb: str, seat: int) -> Action:
        action = action_for(verb, seat, seat)
        return replace(action, batch=self._batch) if action.delta else action

    def _seat(self, typed: str) -> int:
        return _read_index(typed, len(self.start.players))

    def _read(self, word: str) -> Action:
        """Return the action that a word of the field `actions` stands for.

        `_word` is the inverse.
        """
        verb, _dash, seat = word.partition("-")
        if verb in (("plus", "minus") if self.by_hand else ("knock", "pass")):
            return self._action(verb, self._seat(seat))
        return self._stored[_read_index(word, len(self._stored))]

    def _word(self, action: Action) -> str:
        if action in self._stored:
            return str(self._stored.index(action))
        verb = {1: "plus", -1: "minus", None: action.type}[action.delta]
        return f"{verb}-{action.player}"


def _read_index(typed: str, length: int) -> int:
    if typed not in map(str, range(length)):
        raise Refusal(Code.NOT_UNDERSTOOD)
    return int(typed)
