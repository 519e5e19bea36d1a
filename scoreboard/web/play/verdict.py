"""The verdict: the JSON that tells a phone what became of its taps, when not all simply count."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from flask import flash, url_for

from scoreboard.language import _, ngettext
from scoreboard.model.errors import Code, Refusal
from scoreboard.parsing.taps import overruling
from scoreboard.rules import Action
from scoreboard.store.db.receipts import Receipt
from scoreboard.store.games import games
from scoreboard.store.tournaments import tournaments
from scoreboard.store.versions import versions
from scoreboard.web.core import phone_cookie
from scoreboard.web.core.context import group, table, visit
from scoreboard.wording.errors import explain


def of_taps(receipts: Mapping[str, Receipt], unreadable: Mapping[str, Refusal]) -> dict[str, Any]:
    """Return the verdict on a list of taps.

    `refused` has the refusals by tap id. `news` says what became of taps that were played apart:
    those that waited while another phone played on. `empty` says that the table has no game now.
    """
    refused = {id_: it.refusal for id_, it in receipts.items() if it.refusal} | {**unreadable}
    news = _news({it.kept_in.game_id for it in receipts.values() if it.kept_in})
    verdict = {
        "refused": {id_: {"why": explain(it), "anyway": anyway(it)} for id_, it in refused.items()},
        "news": news,
    }
    if games.last_number(table()):
        return verdict
    # No board is left to say it on, so the empty table's page does.
    if news:
        flash(news["text"])
    if refused:
        flash(f"{_('Not counted:')} {explain(next(iter(refused.values())))}")
    return verdict | {"empty": True}


def anyway(refusal: Refusal) -> dict[str, Any] | None:
    """Return the fields to change in a refused tap to have it count anyway, if it can."""
    facts = refusal.facts
    if facts.get("can_overrule"):
        return {"tap": overruling(Action(**facts["action"]))}
    if again := facts.get("again"):
        return {**again, "sure": again["seen"]}
    return {"confirmed": 1} if refusal.code is Code.GAME_ENDED_FIRST else None


def _news(game_ids: set[int]) -> dict[str, Any] | None:
    """Return the message about the games in which taps were kept apart, or None if there is none.

    It has a `text`, and may have an `address`. With `choose`, the phone goes there at once.
    """
    kept = [each for each in versions.listed(group()) if each.mine_id in game_ids]
    phone_cookie.remember_versions([each.id for each in kept])
    if version := min(kept, key=lambda each: each.choice is not None, default=None):
        if visit().is_guest and not _is_open_to_guests(version.of.number):
            return {"text": _("That game is closed. Your rounds are kept for the organiser.")}
        address = url_for("versions.show", version=version.id)
        if version.choice is None:
            text = _("Another phone played on too. Both versions are kept.")
            return {"text": text, "address": address, "choose": True}
        text = _("Another phone booked the same rounds. They count once.")
        return {"text": text, "address": address}
    extra = sum(bool((game := games.by_id(group(), id_)) and game.is_aside) for id_ in game_ids)
    if not extra:
        return None
    text = ngettext(
        "%(num)d game from this phone is now in the history.",
        "%(num)d games from this phone are now in the history.",
        extra,
    )
    return {"text": text, "address": url_for("history.show")}


def _is_open_to_guests(number: int) -> bool:
    with suppress(Refusal):
        tournaments.check_open_to_guests(table(), number)
        return True
    return False
