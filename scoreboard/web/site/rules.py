"""The rules for a beginner, a game's own rules, and who wins a trick."""

from dataclasses import asdict

from flask import Blueprint, render_template, request

from scoreboard.language import _
from scoreboard.model.tournaments import Tournament
from scoreboard.rules import PLAYERS, Card, Rank, Settings, Suit, trick_winner
from scoreboard.store.games import current, games
from scoreboard.store.tournaments import tournaments
from scoreboard.web.core.access import GROUP, for_guests, watchable
from scoreboard.web.core.context import group, table

blueprint = Blueprint("rules", __name__)

_DECK = {f"{suit}-{rank}": Card(rank, suit) for suit in Suit for rank in Rank}


@blueprint.get("/rules")
def general() -> str:
    return _page(None)


@blueprint.get(f"{GROUP}/rules")
@watchable
@for_guests
def of_current_game() -> str:
    game = current.find(table())
    return _page(game.state.settings if game else None)


@blueprint.get(f"{GROUP}/games/<game:number>/rules")
@watchable
def of_game(number: int) -> str:
    return _page(games.load(table(), number).state.settings)


def _page(settings: Settings | None) -> str:
    led = request.args.get("led", "")
    played = {_DECK[key] for key in request.args.getlist("card") if key in _DECK}
    winner = problem = None
    if led in list(Suit) and 0 < len(played) <= PLAYERS[-1]:
        winner = trick_winner(Suit(led), played)
    elif led or played or "judge" in request.args:
        problem = _("Choose the suit that was led, and one card for each player who is still in.")
    return render_template(
        "site/rules.html",
        settings=settings,
        tournament=_tournament() if settings else None,
        enabled=[
            name
            for name, value in asdict(settings or Settings()).items()
            if not settings or (value and value != "winner")
        ],
        deck=_DECK,
        led=led,
        played=played,
        winner=winner,
        problem=problem,
    )


def _tournament() -> Tournament | None:
    return tournaments.load(group(), table().tournament) if table().tournament else None
