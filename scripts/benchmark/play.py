"""Seeded games, as records and as taps."""

import secrets
from random import Random
from typing import Any, Self

from scoreboard import rules
from scoreboard.files.record import record_document
from scoreboard.model.games import UNDO, Record, Setup
from scoreboard.model.times import now_ms
from scoreboard.parsing.taps import action_for
from scripts.benchmark.harness import Phone, Reply

NAMES = ("Anna", "Bram", "Cor", "Zoë")
EIGHT_NAMES = (
    *NAMES,
    "Jan-Willem de Jong",
    "Jan-Willem de Boer",
    "Wilhelmina van den Broek",
    "Gijs",
)
_VERBS = ["knock"] * 2 + ["pass"] * 4 + ["win"] * 3


class Game:
    """Knocks, passes and wins by chance. An endless game gives points back before anyone is out."""

    def __init__(
        self, seed: int, limit: int, endless: bool, names: tuple[str, ...] = NAMES
    ) -> None:
        self.chance, self.endless = Random(seed), endless
        self.setup = Setup(rules.Settings(limit=limit), names)
        self.state = self.setup.start()
        self.actions: list[rules.Action] = []

    def step(self, undo: bool = False) -> str:
        """Play one action, and return the value of its button."""
        while True:
            verb, seat = self.chance.choice(_VERBS), self.chance.choice(self.state.seats)
            left = [player.left for player in self.state.players]
            if self.endless and min(left) <= self.state.round.stake + 2:
                verb, seat = "minus", left.index(min(left))
            action = UNDO if undo else action_for(verb, seat, 0)
            if not rules.refusal(self.state, action):
                self.state = rules.play(self.state, action)
                self.actions.append(action)
                return "undo" if undo else f"{verb} {seat}"

    def record(self, actions: int) -> dict[str, Any]:
        """After this many actions, or at the game's end."""
        while len(self.actions) < actions and not self.state.finished:
            self.step()
        return record_document(Record(self.setup, tuple(self.actions)))


class Group:
    def __init__(self, game: Game, path: str) -> None:
        self.game, self.path = game, path

    @classmethod
    async def under_way(cls, phone: Phone, seed: int, actions: int) -> Self:
        """This many actions into a game, with its board opened once. Its names are its own."""
        game = Game(seed, 30, endless=True, names=tuple(f"{name} {seed}" for name in NAMES))
        group = cls(game, (await phone.restore(game.record(actions))).find(r"Location: (\S+)"))
        await phone.get(group.path)
        return group

    async def tap(self, phone: Phone, undo: bool = False) -> Reply:
        seen, at = len(self.game.actions), now_ms()
        shown = {"game": 1, "seen": seen, "sure": seen, "sure_game": 1, "round": seen + 1}
        origin = {"id": secrets.token_urlsafe(9), "phone": phone.id, "at": at, "sent": at}
        reply = await phone.send(self.path, [{"tap": self.game.step(undo), **shown, **origin}])
        assert reply.status == 200, reply.text
        return reply
