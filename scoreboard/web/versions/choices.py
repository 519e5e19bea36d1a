"""The page for two versions of one game: both round by round, what each choice gives, choosing."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from flask import Blueprint, flash, render_template
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden

from scoreboard import rules
from scoreboard.language import _
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.times import believed, tonight
from scoreboard.model.versions import Choice
from scoreboard.rules.versions import Side, Stretch, shared_moves
from scoreboard.store.db.transactions import NotFound
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.tournaments import tournaments
from scoreboard.store.versions import choices, versions
from scoreboard.store.versions.versions import Version
from scoreboard.web.core import phone_cookie
from scoreboard.web.core.access import GROUP, for_guests
from scoreboard.web.core.context import group, table, typed, visit
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent
from scoreboard.wording import versions as words
from scoreboard.wording.errors import explain

blueprint = Blueprint("versions", __name__, url_prefix=f"{GROUP}/versions/<id:version>")


class Column(NamedTuple):
    """The rounds that only one of the two versions has."""

    side: Side
    lines: list[rules.Line]
    times: list[datetime]  # of its first and its last tap
    changes_round: int | None  # the first shared round that it took back or changed


@blueprint.get("")
@for_guests
def show(version: int) -> str:
    found, zone = _load(version), group().zone
    game, mine, theirs = found.game, found.mine, choices.theirs(found)
    outcomes = {choice: choices.outcome(found, choice) for choice in choices.on_offer(found)}
    sides = [*(each.side for each in outcomes.values()), mine.side]
    columns = [
        _column(found, mine, Stretch(mine.side, found.mine_from)),
        _column(found, found.replaced or game, Stretch(theirs, found.theirs_from)),
    ]
    unchanged = [each.changes_round - 1 for each in columns if each.changes_round]
    return render_template(
        "versions/choices.html",
        version=found,
        columns=columns,
        shared_rounds=min([found.shared.state.rounds_played, *unchanged]),
        later=[(line, it.side.names) for it in choices.later(found) for line in it.lines()],
        outcomes=outcomes,
        is_tonight={game.evening(zone), mine.evening(zone)} == {tonight(zone)},
        players=[*dict.fromkeys(name for it in sides for name in it.names)],
        mark=choices.mark(found),
        labels=words.choices(is_own=phone_cookie.is_own_version(version)),
        words=words,
    )


@blueprint.post("")
@for_guests
def choose(version: int) -> ResponseReturnValue:
    """Store the choice, and go on to the next open choice or else to the game."""
    _load(version)
    try:
        if typed("choice") not in list(Choice):
            raise Refusal(Code.NOTHING_CHOSEN)
        choices.choose(group(), version, Choice(typed("choice")), sent())
    except Refusal as refusal:
        flash(explain(refusal))
        return see(".show", version=version)
    if visit().is_guest:
        return see("board.show")
    game = versions.load(group(), version).game
    if waiting := [each for each in versions.listed(group()) if each.choice is None]:
        flash(_("Saved. There is another choice to make."))
        return see(".show", version=waiting[0].id)
    at_its_table = visit().at(game.table).link
    if game.tournament or game.evening(group().zone) != tonight(group().zone):
        flash(_("Saved."))
        return see("history.game", number=game.number, **at_its_table)
    return see("board.show", **at_its_table)


def _load(version_id: int) -> Version:
    """Load a version. A guest gets only one of the game that their table may still change."""
    if not visit().is_guest:
        return versions.load(group(), version_id)
    with suppress(NotFound, Refusal):
        found = versions.load(group(), version_id)
        tournaments.check_open_to_guests(table(), found.game.number)
        if found.game.table == table().number:
            return found
    raise Forbidden


def _column(version: Version, game: StoredGame, stretch: Stretch) -> Column:
    entries = game.log.standing()[stretch.after_moves : stretch.side.game.moves]
    tapped = [at for entry in entries if (at := believed(entry.origin.at_ms, game.started_at))]
    times = tapped[:1] + tapped[-1:]
    shared = version.shared.side
    still_there = shared.game.history()[shared_moves(shared, stretch.side)]
    changes_round = None if still_there is shared.game else still_there.rounds_played + 1
    return Column(stretch.side, stretch.lines(), times, changes_round)
