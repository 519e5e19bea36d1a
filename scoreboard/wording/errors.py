"""Why a request was refused, in words: a sentence for each `Code`."""

from datetime import date
from typing import Any

from scoreboard.language import _, euros, short_date
from scoreboard.model.errors import Code, FileCode, Refusal
from scoreboard.model.logbook import Change, Kind
from scoreboard.model.tables import TableNumber
from scoreboard.rules import Action, Player, Reason
from scoreboard.wording import logbook
from scoreboard.wording.actions import announce
from scoreboard.wording.file_errors import file_sentence
from scoreboard.wording.refusals import why_refused
from scoreboard.wording.tournaments import waiting_for


def explain(refusal: Refusal) -> str:
    """Return the message for a person: the place, if it has one, and then the sentence."""
    code, facts = refusal.code, refusal.facts
    sentence = file_sentence(code, facts) if isinstance(code, FileCode) else _sentence(code, facts)
    return ": ".join([*refusal.where, sentence])


def _sentence(code: Code, facts: dict[str, Any]) -> str:
    match code:
        # A tap, and the game that it is for
        case Code.AGAINST_THE_RULES:
            action, player = Action(**facts["action"]), Player(**facts["player"])
            return why_refused(Reason(facts["reason"]), action, player, facts["names"])
        case Code.OVERTAKEN:
            first = announce(Action(**facts["action"]), facts["names"])
            return _("Another phone was first: %(action)s", action=first)
        case Code.NEW_GAME_STARTED:
            return _("Another phone has already started a new game")
        case Code.GAME_NOT_STARTED:
            return _("That tap was for a game that has not started")
        case Code.GAME_GAVE_WAY:
            return _("That game was called off: its players sat down to another")
        case Code.GAME_CHANGED:
            return _("This game has changed meanwhile, so nothing was done. Look again.")
        case Code.ROUND_EDITED:
            return _("Another phone has changed an earlier round")
        case Code.REMATCH_TAKEN_BACK:
            return _("The new game has been taken back")
        case Code.GAME_ENDED_FIRST:
            return _("Another phone ended game %(number)d first", number=facts["number"])
        case Code.GAME_STOPPED:
            return _("This game was stopped")
        case Code.GAME_OVER:
            return _("The game is over")
        case Code.STILL_PLAYING:
            return _("This game is still being played")
        case Code.NO_SUCH_SEAT:
            return _("That player is not in this game")
        case Code.TOO_MANY_ACTIONS:
            return _(
                "This game is full: it can have at most %(num)d taps. Start a new game",
                num=facts["most"],
            )
        case Code.ROUND_TOO_LONG:
            return _(
                "A round of over %(num)d taps cannot be changed. Use + and −.", num=facts["most"]
            )
        case Code.NOTHING_CHANGED:
            return _("Nothing was changed.")
        # Setting up a game or a table
        case Code.TOO_FEW_PLAYERS:
            return _("Too few players: someone is archived. Change the set-up")
        case Code.TOO_MANY_SEATS:
            return _("A game has at most %(num)d players.", **facts)
        case Code.SETTINGS_CLASH:
            return _("This needs a game that ends when one player is left.")
        case Code.BAD_PRESET:
            return _("Choose one of these games: %(known)s.", **facts)
        case Code.OTHER_NUMBER_EMPTY:
            return _("Type a number, or choose one of these.")
        case Code.SITS_ELSEWHERE if TableNumber(facts["table"]).tournament:
            return _("%(name)s is playing in the tournament.", name=facts["name"])
        case Code.SITS_ELSEWHERE:
            return _(
                "%(name)s still sits at table %(table)d of the group. "
                "Finish or stop that game first.",
                name=facts["name"],
                table=facts["table"],
            )
        case Code.TOO_MANY_TABLES:
            return _(
                "A group can have at most %(num)d tables open. Close one first.", num=facts["most"]
            )
        # A result from paper
        case Code.BAD_SCORE:
            return _("Type the final score as a whole number, or clear the name.")
        case Code.IMPOSSIBLE_SCORE:
            return _("Nobody can end on %(score)d with these rules. Check the score.", **facts)
        case Code.EVERYONE_OUT:
            return _("With these scores everyone is out. Check them, and the limit.")
        # A group, its players and its links
        case Code.NAME_EMPTY:
            return _("Fill in a name.")
        case Code.NAME_TOO_LONG:
            return _("A name can have at most %(num)d characters.", num=facts["most"])
        case Code.NAME_UNPRINTABLE:
            return _("This name holds a character that cannot be shown. Type it again.")
        case Code.NAME_TAKEN:
            return _("There is already a player called %(name)s.", name=facts["name"])
        case Code.NAME_LISTED_TWICE:
            return _("%(name)s is in the list twice. Add a letter to tell them apart.", **facts)
        case Code.TOO_MANY_PLAYERS:
            return _("A group can have at most %(num)d players.", num=facts["most"])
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
        case Code.HAS_PLAYED:
            return _("%(name)s has played or paid, and so cannot be deleted.", **facts)
        case Code.HAS_A_SEAT:
            return _(
                "%(name)s has a seat at table %(table)d. To delete them, first untick them under "
                "Players and draw the round again, or swap them for someone without a seat.",
                **facts,
            )
        case Code.HOUSE_RULES_TOO_LONG:
            return _("This can have at most %(most)d characters, on %(lines)d lines.", **facts)
        case Code.CODE_EMPTY:
            return _("Fill in the code.")
        case Code.WRONG_CODE:
            return _("That is not the code. Check it.")
        case Code.TOO_MANY_WRONG_CODES:
            return _("Too many wrong codes came from this network. Try again in an hour.")
        case Code.LINK_INCOMPLETE:
            return _("That is not the whole link of a group. Copy it again.")
        case Code.LINK_UNKNOWN:
            return _(
                "This link opens no group here. It may have been replaced: ask for the new one."
            )
        # The books
        case Code.PLAN_CHANGED:
            return _("The amounts have changed, so nothing was recorded. Look again.")
        case Code.NO_DRINKS_OWED:
            return _("That round is no longer owed, so nothing was recorded.")
        case Code.SAME_PLAYER_TWICE:
            return _("Choose two different players.")
        case Code.LARGE_PAYMENT:
            return _(
                "%(name)s owes %(debt)s. Is %(amount)s really right?",
                name=facts["name"],
                debt=euros(facts["debt"]),
                amount=euros(facts["cents"]),
            )
        case Code.BAD_AMOUNT:
            return _("Type an amount in euros with at most two decimals, such as 2.50.")
        case Code.AMOUNT_OUT_OF_RANGE:
            low, high = euros(facts["low"]), euros(facts["high"])
            return _("Type an amount from %(low)s to %(high)s.", low=low, high=high)
        case Code.BAD_IBAN:
            return _("This is not a valid IBAN. Check it for a typing error.")
        case Code.BAD_PAY_LINK:
            return _("Paste one link that starts with https://, such as https://bunq.me/anna.")
        case Code.PAY_LINK_TOO_LONG:
            return _("A link can have at most %(num)d characters.", **facts)
        case Code.IMPORTED_BEFORE:
            return _("These scores have been imported already, so nothing was added.")
        case Code.NOTHING_PASTED:
            return _("Choose a file, or paste the scores here.")
        # A tournament
        case Code.HOW_MANY_PLAYERS:
            return _("This needs %(least)d to %(most)d players, not %(count)d.", **facts)
        case Code.LIST_TOO_LONG:
            return _(
                "This list is too long. Paste only the names, of at most %(num)d players.", **facts
            )
        case Code.LIST_TOO_WIDE:
            return _("This list has over %(num)d columns. Paste only those with names.", **facts)
        case Code.BAD_POINTS:
            return _(
                "Give up to %(places)d whole numbers from −%(most)d to %(most)d, highest first, "
                "as in 5, 3, 2, 1, 0.",
                **facts,
            )
        case Code.TOURNAMENT_RUNNING:
            return _("Another tournament is still running. Finish that one first.")
        case Code.TOURNAMENT_OVER:
            return _("This tournament is over.")
        case Code.NOT_IN_A_TOURNAMENT:
            return _("In a tournament, the organiser decides who plays and by which rules")
        case Code.SEATING_CHANGED:
            return _("The seating has just been drawn or changed. Look again.")
        case Code.SAME_TABLE:
            return _("Choose two players from different tables.")
        case Code.ROUND_OVER:
            return _("That game is closed. Ask the organiser to correct it")
        case Code.ROUND_STARTED:
            return _("Play has started, so the seating stays as it is.")
        case Code.TABLES_PLAYING:
            return waiting_for(facts["waiting"], facts["round"]) + "."
        case Code.WHO_PLAYS_ON:
            return _("Say of each player whether they play on.")
        case Code.NO_ROUND_LEFT:
            return _("There is no round left to draw.")
        case Code.TOO_MANY_ROUNDS:
            return _("A tournament can have at most %(num)d rounds.", num=facts["most"])
        case Code.PLACES_ENTERED:
            return _("The organiser has entered the places of this game")
        case Code.NO_PLACE_CHOSEN:
            return _("Choose a place.")
        case Code.MONEY_NEEDS_A_PLACE:
            return _("Whoever pays or gets money in this game needs a place.")
        case Code.TOURNAMENT_CHANGED:
            return _(
                "Another phone has changed the tournament meanwhile, so nothing was done. "
                "Look again."
            )
        # The logbook
        case Code.CHANGED_MEANWHILE:
            missed = "; ".join(logbook.told(Change(*it)).in_one_line for it in facts["changes"])
            return _("This has changed meanwhile, so nothing was done: %(what)s.", what=missed)
        case Code.PLAYED_MEANWHILE:
            return _("Nothing was done, because there has been play meanwhile. Look again.")
        case Code.UNDONE_ALREADY:
            return _("This has been undone.")
        case Code.CHANGED_SINCE:
            return _("This has been changed again since.")
        case Code.MERGED_SINCE:
            return _("%(name)s has been merged since. Undo that first.", **facts)
        case Code.SPLIT_SINCE:
            return _(
                "%(name)s has become two players since, so it is unclear whose this was.", **facts
            )
        case Code.IMPORTED_SINCE:
            return _("Some of these scores have been imported again since. Undo that first.")
        case Code.GONE_SINCE:
            return _("What this was about is no longer there.")
        case Code.CANNOT_BE_UNDONE:
            return logbook.why_never(Kind(facts["kind"]))
        # Any field
        case Code.NOT_UNDERSTOOD:
            return _("The server did not understand this request.")
        case Code.NOTHING_CHOSEN:
            return _("Choose one of these.")
        case Code.BAD_NUMBER:
            return _("Type a whole number from %(low)d to %(high)d.", **facts)
        case Code.BAD_DATE:
            return _("%(value)s is not a date. Type day, month and year, as in 6-3-2025.", **facts)
        case Code.DATE_IN_THE_FUTURE:
            return _("That date has not come yet. Check it.")
        case Code.DATE_TOO_EARLY:
            return _("That date is too long ago. Check its year.")
        case Code.NOTE_TOO_LONG:
            return _("A note can have at most %(num)d characters.", num=facts["most"])
        case Code.AS_WORDED:
            return str(facts["sentence"])
