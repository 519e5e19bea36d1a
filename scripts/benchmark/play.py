"""Seeded games, as records and as taps."""

import asyncio
import re
import secrets
from random import Random
from typing import Any, Self

from scoreboard import rules
from scoreboard.files.record import record_document
from scoreboard.model.games import UNDO, Record, Setup
from scoreboard.model.times import now_ms
from scoreboard.parsing.taps import action_for
from scripts.benchmark.harness import Page, Phone, Reply

NAMES = ("Anna", "Bram", "Cor", "Zoë")
EIGHT_NAMES = (
    *NAMES,
    "Jan-Willem de Jong",
    "Jan-Willem de Boer",
    "Wilhelmina van den Broek",
    "Gijs",
)
PAUSE_SECONDS = 0.02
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
    """A table and its scorer, who sends what static/js/board does. A test compares the two."""

    def __init__(self, game: Game, path: str) -> None:
        self.game, self.path, self.page = game, path, Page(path)
        self.version, self._menus = 0, ""
        self._shown: dict[str, str] = {}  # the board's hidden fields

    @classmethod
    async def under_way(cls, phone: Phone, seed: int, actions: int) -> Self:
        """This many actions into a game, with its board open. Its names are its own."""
        game = Game(seed, 30, endless=True, names=tuple(f"{name} {seed}" for name in NAMES))
        group = cls(game, (await phone.restore(game.record(actions))).find(r"Location: (\S+)"))
        await group.open(phone)
        return group

    async def open(self, phone: Phone) -> None:
        reply = await phone.get(self.path)
        self.page.cookie = reply.find(r"Set-Cookie: ([^;]+)")
        self._look_at(reply.text)

    async def tap(self, phone: Phone, undo: bool = False) -> Reply:
        """Make the game's next tap, and return its reply, which is the board."""
        if not self._shown:
            await self.open(phone)
        reply = await phone.send(self.page, [self._fields(self.game.step(undo), phone)])
        board, menus = reply.text, self._menus
        assert reply.status == 200, board
        self._look_at(board)
        if self._menus != menus:  # as at a game's end: the log does not explain such a board
            for what in (f"state?known={self.version}", "menus"):
                assert (await phone.fetch(self.page, what)).status == 200
        return reply

    async def quiet_taps(self, phone: Phone, count: int = 20) -> list[float]:
        """Time taps that come with pauses. On a quiet server, they are the unit of any wait."""
        times = []
        for _ in range(count):
            times.append((await self.tap(phone)).seconds)
            await asyncio.sleep(PAUSE_SECONDS)
        return times

    def _fields(self, value: str, phone: Phone) -> dict[str, object]:
        game, seen, at = int(self._shown["game"]), int(self._shown["seen"]), now_ms()
        seat = value.partition(" ")[2]
        who = {"who": self.game.setup.names[int(seat)]} if seat else {}
        shown = {**self._shown, "game": game, "seen": seen, "sure": seen, "sure_game": game}
        origin = {"id": secrets.token_urlsafe(9), "phone": phone.id, "follows": None}
        return {"tap": value, **who, **shown, **origin, "at": at, "sent": at}

    def _look_at(self, html: str) -> None:
        board = html[html.index('<form id="board"') :].partition("<header")[0]
        data = dict(re.findall(r'data-(version|menus)="(\d+)"', board))
        self.version, self._menus = int(data["version"]), data["menus"]
        self._shown = dict(re.findall(r'"hidden" name="(\w+)" value="([^"]*)"', board))
