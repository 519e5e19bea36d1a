"""Tables and tournaments, in words."""

from collections.abc import Sequence

from scoreboard.language import _, listed, ngettext
from scoreboard.model.tournaments import Terms, Tournament
from scoreboard.tournament import points_at_table, points_for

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
    return round_of(tournament, tournament.drawn)


def round_of(tournament: Tournament, number: int) -> str:
    """Return which round this is, as in "Round 2 of 4"."""
    if tournament.is_final(number):
        return _("Final")
    return _(
        "Round %(number)d of %(total)d",
        number=number,
        total=tournament.rounds - tournament.has_final,
    )


def what_follows(tournament: Tournament, last_round: int) -> str:
    """Return whether another game will come at a table, whose last game was in this round."""
    if tournament.ended_at:
        return _("This tournament is over.")
    if last_round < tournament.drawn:
        return _("This table is not used in this round.")
    if tournament.has_final:
        return _("This was the final.")
    if last_round == tournament.rounds:
        return _("This was the last round.")
    return _("This table’s next game appears here by itself.")


def place(number: int) -> str:
    return {1: _("1st"), 2: _("2nd"), 3: _("3rd")}.get(number) or _("%(num)dth", num=number)


def points(values: Sequence[int]) -> str:
    return ", ".join(map(str, values))


def small_tables(terms: Terms) -> str:
    """Return what the table that lacks one seat gets, or "" if that is no different."""
    seats = terms.table_size - 1
    by_place = points_at_table(terms.points, seats, terms.full_table)
    if all(points_for(it, by_place) == points_for(it, terms.points) for it in range(1, seats + 1)):
        return ""
    return _("A table of %(seats)d gets %(points)s.", seats=seats, points=points(by_place))


def how_ranked(tournament: Tournament) -> str:
    terms = tournament.terms
    by_points = _("By points (%(points)s), then by wins.", points=points(terms.points))
    final = _("The final decides the top.") if tournament.has_final else ""
    return " ".join(filter(None, [by_points, small_tables(terms), final]))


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
