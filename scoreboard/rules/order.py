"""The order in which players sit (section 11).

The order is the circle of all who have not left, written clockwise from its lowest seat. Someone
who changes places keeps their seat number: only the order changes.
"""

from collections.abc import Sequence


def clockwise(order: Sequence[int], seat: int) -> list[int]:
    """Return the seats clockwise, starting at this seat's left and ending with the seat itself."""
    at = order.index(seat) + 1 if seat in order else 0
    return [*order[at:], *order[:at]]


def seated(order: Sequence[int], seat: int, after: int | None) -> tuple[int, ...]:
    """Return the order with `seat` directly after `after`, or last if that is None."""
    others = without(order, seat)
    return _written([*(others if after is None else clockwise(others, after)), seat])


def without(order: Sequence[int], seat: int) -> tuple[int, ...]:
    return _written([other for other in order if other != seat])


def _written(circle: list[int]) -> tuple[int, ...]:
    """Rotate a circle of seats so that it starts at its lowest."""
    at = circle.index(min(circle)) if circle else 0
    return (*circle[at:], *circle[:at])
