"""Cards that show a table at a glance, for the list of tables, the organiser and the wall."""

from functools import lru_cache
from typing import Literal, NamedTuple

from flask import get_template_attribute
from markupsafe import Markup

from scoreboard import language
from scoreboard.model.tables import (
    TableNumber,
)
from scoreboard.model.tournaments import Tournament
from scoreboard.store.games import current
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.web.core.context import group
from scoreboard.wording.looks import Look

Stage = Literal["waiting", "playing", "done", "stopped", "voided"]
# What stands out about a player; "low" is nearly out.
Mark = Literal["out", "low", "knocks", "ahead", ""]

_KEPT = 128  # cached cards: the wall is drawn after every tap, which changes only one table


class Line(NamedTuple):
    """One player on a table's card."""

    look: Look
    score: int
    used: int  # how many points of the limit are gone
    place: int | None
    mark: Mark


class Card(NamedTuple):
    """One table, with how its game stands."""

    table: TableNumber
    stage: Stage
    stake: int
    limit: int
    lines: tuple[Line, ...]  # clockwise, or by place once it is done

    @property
    def label(self) -> int:
        return self.table.label

    @property
    def is_over(self) -> bool:
        return self.stage not in ("waiting", "playing")


def of_own_tables() -> list[Card]:
    """Return the cards of the group's open tables, without those of a tournament."""
    return [of_game(game) for game in current.at_open_tables(group())]


def of_round(tournament: Tournament) -> list[Card]:
    """Return the cards of the round that was drawn last, while the tournament runs."""
    on_the_boards = current.at_open_tables(group(), tournament.number)
    return [of_game(game) for game in on_the_boards if game.number == tournament.drawn]


@lru_cache(maxsize=_KEPT)
def of_game(game: StoredGame) -> Card:
    state, limit, looks = game.state, game.state.settings.limit, game.looks
    places = game.places or [None] * len(looks)
    lines = [
        Line(
            looks[seat],
            state.scores[seat],
            limit - state.players[seat].left,
            places[seat],
            _mark(game, seat),
        )
        for seat in (state.seats if game.places else state.order)
    ]
    lines.sort(key=lambda line: line.place or len(places) + 1)
    return Card(game.table, _stage(game), state.round.stake, limit, tuple(lines))


def _stage(game: StoredGame) -> Stage:
    if game.voided:
        return "voided"
    if game.over:
        return "stopped" if game.stopped else "done"
    return "waiting" if game.untouched else "playing"


def _mark(game: StoredGame, seat: int) -> Mark:
    state = game.state
    if game.over:
        return ""
    if state.players[seat].out:
        return "out"
    if state.round.knocker == seat:
        return "knocks"
    if state.nearly_out(seat):
        return "low"
    return "ahead" if seat in state.ahead else ""


def on_the_wall(card: Card) -> Markup:
    """Render a card as the wall shows it."""
    return _drawn(card, language.current.get())


@lru_cache(maxsize=_KEPT)
def _drawn(card: Card, _language: str) -> Markup:
    """Render a card. `_language` is only there to be part of the cache's key."""
    return Markup(
        get_template_attribute("games/_table_card.html", "table_card")(card, on_the_wall=True)
    )
