"""How a game came out, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _, euros, listed, ngettext, signed_euros
from scoreboard.model.games import Status
from scoreboard.model.tables import FIRST_TABLE, ON_PAPER, TableNumber
from scoreboard.rules import Settings
from scoreboard.wording import money, tournaments
from scoreboard.wording.settings import status


class Share(NamedTuple):
    """One player's part in the payout, as in "€ 0,30", "to Anna" and "6 × 5 ct"."""

    amount: str = ""
    whom: str = ""
    detail: str = ""


def game_title(table: TableNumber, number: int) -> str:
    if table == ON_PAPER:
        return _("On paper %(number)d", number=number)
    game = _("Game %(number)d", number=number) if number > 0 else _("Extra game")
    if table == FIRST_TABLE:
        return game
    at_table = f"{tournaments.table(table.label)} · {game}"
    if tournament := table.tournament:
        return f"{_('Tournament %(number)d', number=tournament)} · {at_table}"
    return at_table


def duration(minutes: int) -> str:
    """Return how long a game took, as in "25 min" or "1 h 5 min"."""
    hours, rest = divmod(minutes, 60)
    in_hours = _("%(num)d h", num=hours) if hours else ""
    in_minutes = _("%(num)d min", num=rest) if rest else ""
    return f"{in_hours} {in_minutes}".strip()


def winners(game: rules.Game) -> list[int]:
    return [seat for seat, place in enumerate(rules.places(game) or ()) if place == 1]


def cheer(game: rules.Game, names: Sequence[str]) -> str:
    """Return the cheer for a finished game's winners, as in "Anna wins!"."""
    return cheer_for([names[seat] for seat in winners(game)])


def cheer_for(first: Sequence[str]) -> str:
    """Return the cheer for the players with these names, who are in first place."""
    if len(first) > 2:
        return _("%(num)d players win!", num=len(first))
    return ngettext("%(names)s wins!", "%(names)s win!", len(first), names=listed(first))


def so_far(game: rules.Game, names: Sequence[str], of_game: Status) -> str:
    """Return how a game stands in a few words: its winner, status, who is ahead, or its round."""
    if of_game is Status.FINISHED:
        return cheer(game, names)
    if of_game is not Status.OPEN:
        return status(of_game)
    if len(game.ahead) == 1:
        return _("%(name)s is ahead", name=names[game.ahead[0]])
    return _("round %(number)d", number=game.rounds_played + 1)


def prize(game: rules.Game, names: Sequence[str]) -> tuple[str, str]:
    """Return the payout that follows the cheer: its words, and the amount that ends them."""
    if not game.settings.for_money:
        return "", ""
    net = rules.net_cents(game)
    paid = [seat for seat in game.seats if net[seat] > 0]
    if paid and paid == winners(game):
        return ngettext("and gets", "and share", len(paid)), euros(sum(net[seat] for seat in paid))
    return money.headline_parts(game, names)


def for_the_chat(game: rules.Game, names: Sequence[str]) -> str:
    """Return the result as a line of text to share: the winner, the payout and the remarks."""
    payout = money.headline(game, names) if game.settings.for_money else ""
    sentences = [f"{each}." for each in (payout, *money.remarks(game, names)) if each]
    return " ".join([cheer(game, names), *sentences])


def fate(game: rules.Game, lines: Sequence[rules.Line], seat: int) -> str:
    """Return how this player's game ended, as in "out in round 7" or "ends on 4"."""
    player = game.players[seat]
    if player.gone:
        return _("gone")
    if player.out_at is not None and lines:
        line = next(line for line in lines if line.after.moves >= player.out_at)
        if line.number:
            return _("out in round %(number)d", number=line.number)
    return _("ends on %(score)d", score=game.scores[seat])


def shares(game: rules.Game, names: Sequence[str]) -> list[Share]:
    """Return each seat's part in the payout.

    A debt's arithmetic is shown with its payer if one player is paid, or if buy-ins make the
    payers' parts of a shared pot differ. Otherwise it is shown with its payee.
    """
    debts = rules.debts(game)
    found = [Share(signed_euros(cents) if cents else "") for cents in rules.net_cents(game)]
    paid = [names[seat] for seat in sorted({debt.creditor for debt in debts})]
    one_is_paid = len(paid) == 1
    one_pays = len({debt.debtor for debt in debts}) == 1
    pay_alike = len({debt.pot_shares for debt in debts}) == 1
    for debt in debts:
        if one_is_paid:
            seat, whom = debt.debtor, _("to %(name)s", name=names[debt.creditor])
        elif not pay_alike:
            seat, whom = debt.debtor, _("to each")
        elif one_pays:
            seat, whom = debt.creditor, _("from %(name)s", name=names[debt.debtor])
        else:
            seat, whom = debt.creditor, _("from each")
        if not one_is_paid:
            to = listed(paid) if len(paid) == 2 else _("%(num)d players", num=len(paid))
            found[debt.debtor] = found[debt.debtor]._replace(detail=_("to %(name)s", name=to))
        found[seat] = Share(euros(debt.cents), whom, money.arithmetic(debt, game.settings))
    return found


def why_unfinished(settings: Settings) -> str:
    """Return the question for a result from paper whose scores would not have ended the game."""
    if settings.ending == "first_out":
        return _("Nobody is out yet. Was the game stopped early?")
    return _("More than one player is left standing. Was the game stopped early?")
