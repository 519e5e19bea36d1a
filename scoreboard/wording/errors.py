"""Why input was not accepted, in words."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from scoreboard.language import _, euros, short_date
from scoreboard.rules import Action, Player, Reason
from scoreboard.values.errors import BadInput, Code, Rejected
from scoreboard.wording.actions import announce
from scoreboard.wording.refusals import why_refused


def explain(error: BadInput) -> str:
    return _sentence(error) if isinstance(error, Rejected) else str(error)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put a place, such as a file's name, before the message of any bad input inside."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {explain(error)}") from None


def too_large(megabytes: int) -> str:
    return _("The file is larger than the limit of %(num)d MB.", num=megabytes)


def _sentence(error: Rejected) -> str:
    facts = error.facts
    match error.code:
        case Code.OVERTAKEN:
            first = announce(Action(**facts["action"]), facts["names"])
            return _("Another phone was first: %(action)s", action=first)
        case Code.NEW_GAME_STARTED:
            return _("Another phone has already started a new game")
        case Code.GAME_NOT_STARTED:
            return _("The game that this was meant for has not started")
        case Code.GAME_CHANGED:
            return _("This game has changed meanwhile, so nothing was done. Look again.")
        case Code.PLAN_CHANGED:
            return _("The plan has changed, so nothing was recorded. Look again.")
        case Code.TOO_LATE_TO_TAKE_BACK:
            return _("Too late to take back: it has gone through, and counts")
        case Code.ROUND_EDITED:
            return _("Another phone has changed an earlier round")
        case Code.REMATCH_TAKEN_BACK:
            return _("The new game has been taken back")
        case Code.AGAINST_THE_RULES:
            action, player = Action(**facts["action"]), Player(**facts["player"])
            return why_refused(Reason(facts["reason"]), action, player, facts["names"])
        case Code.GAME_STOPPED:
            return _("This game was stopped")
        case Code.GAME_OVER:
            return _("The game is over")
        case Code.STILL_PLAYING:
            return _("This game is still being played")
        case Code.TOO_FEW_PLAYERS:
            return _("Too few players are not archived: change the set-up")
        case Code.TOO_MANY_PLAYERS:
            return _("A group can have at most %(num)d players.", num=facts["most"])
        case Code.TOO_MANY_ACTIONS:
            return _("A game can have at most %(num)d actions", num=facts["most"])
        case Code.NAME_TAKEN:
            return _("There is already a player called %(name)s.", name=facts["name"])
        case Code.ROUND_TOO_LONG:
            return _("A round of over %(num)d actions cannot be changed.", num=facts["most"])
        case Code.IMPORTED_BEFORE:
            return _("These scores have been imported already, so nothing was added.")
        case Code.PLAYED_TOGETHER:
            return _(
                "%(one)s and %(other)s sat in the same game on %(date)s, so they are two people.",
                one=facts["one"],
                other=facts["other"],
                date=short_date(date.fromisoformat(facts["evening"])),
            )
        case Code.NOTE_TOO_LONG:
            return _("A note can have at most %(num)d characters.", num=facts["most"])
        case Code.SETTINGS_CLASH:
            return _("This needs a game that ends when one player is left.")
        case Code.AS_WORDED:
            return str(facts["sentence"])
        case Code.NO_SUCH_SEAT:
            return _("That player is not in this game")
        case Code.SAME_PLAYER_TWICE:
            return _("A payment needs two different players.")
        case Code.NAME_EMPTY:
            return _("Fill in a name.")
        case Code.NAME_TOO_LONG:
            return _("A name can have at most %(num)d characters.", num=facts["most"])
        case Code.NAME_UNPRINTABLE:
            return _("This name holds a character that cannot be shown.")
        case Code.GAME_ENDED_FIRST:
            return _("Another phone ended game %(number)d first", number=facts["number"])
        case Code.LARGE_PAYMENT:
            return _(
                "%(name)s owes %(debt)s. Is %(amount)s really right?",
                name=facts["name"],
                debt=euros(facts["debt"]),
                amount=euros(facts["cents"]),
            )
