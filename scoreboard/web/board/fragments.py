"""Renders the board and its menus. The page, a tap's reply and a live update get the same HTML."""

from collections.abc import Mapping
from dataclasses import replace

from flask import Response, render_template
from markupsafe import Markup

from scoreboard import rules
from scoreboard.model.games import FINISH
from scoreboard.reports.chart import score_chart
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.groups import roster
from scoreboard.web.board import buttons, facts, foot, menus, player_cards, tournament_round
from scoreboard.web.core.context import group, visit
from scoreboard.web.core.polling import at_version
from scoreboard.web.games import result


def board_reply(game: StoredGame) -> Response:
    """Return the board as the reply to a tap, with its version in a header."""
    return at_version(board_html(game), game.version)


def board_html(game: StoredGame) -> Markup:
    """Render the board: one HTML for the full board, the simple board and the end screen.

    Styles choose what shows, so all phones share one reply, and switching needs no connection.
    """
    watching = visit().watching
    in_round = tournament_round.of_game(game)
    has_evening = (game.shows_result or watching) and not game.tournament
    html = render_template(
        "board/_board.html",
        game=game,
        state=game.state,
        in_round=in_round,
        watch_address="" if game.tournament else replace(visit(), watching=True).path,
        title=visit().title,
        watching=watching,
        playing=player_cards.state_shown(game),
        next_round=None if watching else foot.next_round(game),
        seats=player_cards.seats(game, watching),
        latest=[] if watching else facts.latest_entries(game),
        choice=facts.choice_address(game),
        menus_key=menus.key(game),
        last_event=foot.last_event(game),
        why_no_finish=buttons.why_not(game, FINISH),
        play_on=None if watching or game.tournament else foot.play_on(game),
        why_no_undo=in_round.follows if in_round and in_round.over else foot.why_no_undo(game),
        result=result.of_game(game, rules.lines(game.state)) if game.shows_result else None,
        evening=result.of_evening(group(), game) if has_evening else None,
    )
    return Markup(html)


def menus_html(game: StoredGame, kept: Mapping[str, str]) -> Markup:
    """Render the menus and the chart. `kept` is what was typed for a tap that was refused.

    Few taps need them, so they are no part of a tap's reply. They come with the page, and a phone
    draws and fetches them again when one is open.
    """
    members = list(roster.members(group()).values())
    html = render_template(
        "board/_menus.html",
        game=game,
        title=visit().title,
        watching=visit().watching,
        key=menus.key(game),
        unsettled=sum(each.balance_cents for each in members if each.balance_cents > 0),
        players=menus.of_players(game),
        places=menus.places_to_join(game),
        regulars=menus.who_could_join(game, members),
        settings=menus.settings(game),
        chart=score_chart(rules.lines(game.state), game.looks) if game.over else None,
        kept=kept,
    )
    return Markup(html)
