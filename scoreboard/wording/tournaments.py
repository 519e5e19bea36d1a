"""Tables and tournaments, in words."""

from collections.abc import Sequence

from scoreboard.language import _, listed, ngettext
from scoreboard.model.tournaments import Tournament

_MOST_NAMED = 8


def table(label: int) -> str:
    return _("Table %(number)d", number=label)


def title(tournament: Tournament) -> str:
    return tournament.terms.name or _("Tournament %(number)d", number=tournament.number)


def round_name(tournament: Tournament, number: int) -> str:
    return _("Final") if tournament.is_final(number) else _("Round %(number)d", number=number)


def progress(tournament: Tournament) -> str:
    """Return how far a tournament is, as in "Round 2 of 4"."""
    if tournament.ended_at:
        return _("Final ranking")
    if not tournament.drawn:
        return _("Not drawn yet")
    if tournament.has_final:
        return _("Final")
    return _("Round %(number)d of %(total)d", number=tournament.drawn, total=tournament.rounds)


def place(number: int) -> str:
    return {1: _("1st"), 2: _("2nd"), 3: _("3rd")}.get(number) or _("%(num)dth", num=number)


def points(values: Sequence[int]) -> str:
    return ", ".join(map(str, values))


def waiting_for(tables: Sequence[Sequence[int]], current_round: int) -> str:
    """Return which tables the next draw waits for, in words.

    Each of `tables` is a round and a table's label. A table of an earlier round was reopened.
    """
    labels = [str(label) for number, label in tables if number == current_round]
    if not labels:
        number, label = tables[0]
        return _("Waiting for table %(table)d of round %(round)d", table=label, round=number)
    if len(labels) > _MOST_NAMED:
        return _("Waiting for %(num)d tables", num=len(labels))
    return ngettext(
        "Waiting for table %(tables)s",
        "Waiting for tables %(tables)s",
        len(labels),
        tables=listed(labels),
    )


def placed(names: Sequence[str], places: Sequence[int | None]) -> str:
    """Return a table's places, which are by seat, as in "1. Bram, 2. Anna"."""
    in_order = sorted((place, name) for name, place in zip(names, places, strict=False) if place)
    return ", ".join(f"{place}. {name}" for place, name in in_order)
