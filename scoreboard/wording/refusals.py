"""Why the rules refuse an action, in words: a sentence for each `Reason`."""

from collections.abc import Sequence

from scoreboard.language import _, ngettext
from scoreboard.rules import PLAYERS, Action, Player, Reason


def why_refused(reason: Reason, action: Action, player: Player, names: Sequence[str]) -> str:
    """Return the sentence for a reason. `player` is the state of the action's player."""
    name = names[action.player or 0] if reason is not Reason.NO_SEAT else ""
    match reason:
        case Reason.SETTING_OFF:
            return _("That is not part of this game’s rules")
        case Reason.GAME_FINISHED:
            return _("The game is over")
        case Reason.NOTHING_TO_UNDO:
            return _("There is nothing to undo")
        case Reason.IS_OUT:
            return _("%(name)s is out", name=name)
        case Reason.NOT_IN_ROUND:
            return _("%(name)s is not in this round", name=name)
        case Reason.ROUND_UNDER_WAY:
            return _("That is only possible before the round’s first knock or pass")
        case Reason.KNOCKED_LAST:
            return _("%(name)s knocked last: someone else first", name=name)
        case Reason.OVER_KNOCK_CAP:
            return _("%(name)s has too few points left for that stake", name=name)
        case Reason.NO_KNOCK:
            return _("Nobody has knocked")
        case Reason.OWN_KNOCK:
            return _("It is %(name)s’s own knock", name=name)
        case Reason.BITCH_LIMIT:
            return ngettext(
                "%(name)s must go along: %(num)d bitch point",
                "%(name)s must go along: %(num)d bitch points",
                player.bitch_points,
                name=name,
            )
        case Reason.FIRST_PASS_LIMIT:
            return _(
                "%(name)s must go along: passed the first knock %(num)d× in a row",
                name=name,
                num=player.first_passes,
            )
        case Reason.ON_PELT:
            return _("%(name)s is on pelt: no knocking or passing", name=name)
        case Reason.MUST_TAKE_PELT:
            return _("%(name)s must stay: someone has to take the pelt", name=name)
        case Reason.NOT_LOWEST:
            return _("Only the one player with the fewest points left may knock blind")
        case Reason.NO_BLIND_KNOCK:
            return _("There is no blind knock to answer")
        case Reason.ALREADY_ANSWERED:
            return _("%(name)s has already answered the blind knock", name=name)
        case Reason.NOT_OUT:
            return _("%(name)s is not out", name=name)
        case Reason.BUY_IN_TOO_LATE:
            return _("%(name)s is too late to buy in", name=name)
        case Reason.OWN_LAUNDRY:
            return _("Someone else must check the laundry")
        case Reason.CHECKER_NOT_IN_ROUND:
            return _("%(name)s is not in this round", name=names[action.checker or 0])
        case Reason.SCORE_AT_ZERO:
            return _("%(name)s is already at 0", name=name)
        case Reason.LAST_PLAYER:
            return _("%(name)s is the last one left", name=name)
        case Reason.NO_BITCH_POINTS:
            return _("%(name)s has no bitch points", name=name)
        case Reason.FINISH_ROUND_FIRST:
            return _("This round must be finished first")
        case Reason.HAS_LEFT:
            return _("%(name)s has left", name=name)
        case Reason.NEIGHBOUR_HAS_LEFT:
            return _("%(name)s has left", name=names[action.after or 0])
        case Reason.OWN_NEIGHBOUR:
            return _("%(name)s must sit after someone else", name=name)
        case Reason.ALREADY_PLAYING:
            return _("%(name)s is already playing", name=name)
        case Reason.TABLE_FULL:
            return _("A game has at most %(num)d players, with those who left", num=PLAYERS[-1])
        case Reason.TWO_MUST_STAY:
            return _("Two players must stay in the game")
        case Reason.LIMIT_TOO_LOW:
            return _("That limit would put someone out")
        case Reason.NO_SEAT:
            return _("That player has not joined this game")
        case Reason.ROUND_OVER:
            return _("The round is already over")
        case Reason.NO_WINNER:
            return _("This round’s winner is not in it")
