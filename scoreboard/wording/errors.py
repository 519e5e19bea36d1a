"""Why input was not accepted, in words."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from scoreboard.language import _, euros, short_date
from scoreboard.model.errors import BadInput, Code, Rejected
from scoreboard.model.tables import tournament_of
from scoreboard.rules import Action, Player, Reason
from scoreboard.wording.actions import announce
from scoreboard.wording.refusals import why_refused
from scoreboard.wording.tournaments import waiting_for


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
        case Code.IN_ONE_TOURNAMENT:
            return _(
                "%(one)s and %(other)s played in the same tournament, so they are two people.",
                one=facts["one"],
                other=facts["other"],
            )
        case Code.SITS_ELSEWHERE if tournament_of(facts["table"]):
            return _("%(name)s is playing in the tournament.", name=facts["name"])
        case Code.SITS_ELSEWHERE:
            return _(
                "%(name)s still sits at table %(table)d of the group. "
                "Finish or stop that game first.",
                name=facts["name"],
                table=facts["table"],
            )
        case Code.TOO_MANY_TABLES:
            return _("A group can have at most %(num)d tables open.", num=facts["most"])
        case Code.HOW_MANY_PLAYERS:
            return _("This needs %(least)d to %(most)d players, not %(count)d.", **facts)
        case Code.TOURNAMENT_RUNNING:
            return _("Another tournament is still running. Finish that one first.")
        case Code.TOURNAMENT_OVER:
            return _("This tournament is over.")
        case Code.NOT_IN_A_TOURNAMENT:
            return _("In a tournament, the organiser decides who plays and by which rules")
        case Code.ROUND_OVER:
            return _("That game is closed. Ask the organiser to correct it")
        case Code.ROUND_STARTED:
            return _("Play has started, so the seating stays as it is.")
        case Code.SEATING_CHANGED:
            return _("The seating has just been drawn or changed.")
        case Code.TABLES_PLAYING:
            return waiting_for(facts["waiting"], facts["round"]) + "."
        case Code.NO_ROUND_LEFT:
            return _("There is no round left to draw.")
        case Code.TOO_MANY_ROUNDS:
            return _("A tournament can have at most %(num)d rounds.", num=facts["most"])
        case Code.PLACES_ENTERED:
            return _("The organiser has entered the places of this game")
        case Code.MONEY_NEEDS_A_PLACE:
            return _("Whoever pays or gets money in this game needs a place.")
        case Code.SAME_TABLE:
            return _("Choose two players from different tables.")
        case Code.BAD_POINTS:
            return _(
                "Give up to %(places)d whole numbers from −%(most)d to %(most)d, highest first, "
                "as in 5, 3, 2, 1, 0.",
                **facts,
            )
        case Code.NOTE_TOO_LONG:
            return _("A note can have at most %(num)d characters.", num=facts["most"])
        case Code.HOUSE_RULES_TOO_LONG:
            return _("This can have at most %(most)d characters, on %(lines)d lines.", **facts)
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
