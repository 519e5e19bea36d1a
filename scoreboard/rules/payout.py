"""Places, and who owes what if the game stopped here (section 4)."""

from dataclasses import dataclass

from scoreboard.rules.state import Game


@dataclass(frozen=True, slots=True)
class Debt:
    """`cents` is `points` times the cents a point, plus `pot_shares` times the pot."""

    debtor: int
    creditor: int
    cents: int
    points: int
    pot_shares: int


def places(game: Game) -> tuple[int, ...] | None:
    """Each seat's place, shared as in 1, 2, 2, 4. None until the game is finished."""
    if not game.finished:
        return None
    by_exit = game.settings.ending == "last_standing"
    ranks = [(player.left, player.out_at or 0 if by_exit else 0) for player in game.players]
    return tuple(1 + sum(other > own for other in ranks) for own in ranks)


def losers(game: Game) -> list[int]:
    left = [player.left for player in game.players]
    worst, best = min(left), max(left)
    only_worst = game.settings.ending == "first_out"
    return [s for s in game.seats if left[s] < best and (left[s] == worst or not only_worst)]


def buys_drinks(game: Game) -> list[int]:
    """In the classic ending, whoever loses a finished game buys a round."""
    return losers(game) if game.finished and game.settings.ending == "first_out" else []


def debts(game: Game) -> list[Debt]:
    """One debt a pair, none of 0 cents, in seat order of debtor and then of creditor."""
    settings, losing = game.settings, losers(game)
    paid = [seat for seat in game.seats if seat not in losing]
    has_pot = settings.pot_cents > 0 and len(paid) == 1
    owed = []
    for debtor in losing:
        shares = 1 + game.players[debtor].buy_ins if has_pot else 0
        for creditor in paid:
            points = game.players[creditor].left
            if cents := points * settings.cents_per_point + shares * settings.pot_cents:
                owed.append(Debt(debtor, creditor, cents, points, shares))
    return owed


def net_cents(game: Game) -> list[int]:
    """What each seat receives, or pays if negative."""
    net = [0] * len(game.players)
    for debt in debts(game):
        net[debt.debtor] -= debt.cents
        net[debt.creditor] += debt.cents
    return net
