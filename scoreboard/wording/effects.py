"""What changing an earlier round does to a game, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _, signed_euros

_NO_SCORE = "–"


class SeatEffect(NamedTuple):
    """What a changed round does to one seat: its score, and lines such as "place 2 → 1"."""

    old_score: str
    new_score: str
    changes: list[str]


def by_seat(old: rules.Game, new: rules.Game) -> list[SeatEffect]:
    """Return the effect on every seat of `old`. `new` may lack a latecomer."""
    effects = []
    before, after = _figures(old, new.finished), _figures(new, new.finished)
    for seat in old.seats:
        was, becomes = before[seat], after.get(seat, {})
        changes = [
            f"{label} {was[label]} → {value}"
            for label, value in becomes.items()
            if value != was[label]
        ]
        new_score = str(new.scores[seat]) if seat in new.seats else _NO_SCORE
        effects.append(SeatEffect(str(old.scores[seat]), new_score, changes))
    return effects


def _figures(game: rules.Game, with_places: bool) -> dict[int, dict[str, object]]:
    tallies, net, places = rules.tallies(game), rules.net_cents(game), rules.places(game)
    return {
        seat: {
            _("place"): (places[seat] if places and with_places else None) or _NO_SCORE,
            _("rounds won"): tallies[seat].rounds_won,
            _("bitch points"): player.bitch_points,
            _("money"): signed_euros(net[seat]),
        }
        for seat, player in enumerate(game.players)
    }


def on_the_game(old: rules.Game, new: rules.Game, names: Sequence[str]) -> list[str]:
    """Return sentences on what changes for the game as a whole: its end, round and dealer."""
    sentences = []
    if old.finished and not new.finished:
        sentences.append(_("The game is then not finished. It counts for no money until it is."))
    if new.finished and not old.finished:
        sentences.append(_("The game is then finished."))
    if not new.finished and (
        old.finished or (old.dealer, old.rounds_played) != (new.dealer, new.rounds_played)
    ):
        number, name = new.rounds_played + 1, names[new.dealer]
        sentences.append(
            _("It is then round %(number)d, and %(name)s deals.", number=number, name=name)
        )
    return sentences
