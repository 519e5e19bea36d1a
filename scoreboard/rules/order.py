"""The order: the circle of all who have not left, written from its lowest seat (section 11)."""

from collections.abc import Sequence


def clockwise(order: Sequence[int], seat: int) -> list[int]:
    """From this seat's left, round to the seat itself."""
    at = order.index(seat) + 1 if seat in order else 0
    return [*order[at:], *order[:at]]


def seated(order: Sequence[int], seat: int, after: int | None) -> tuple[int, ...]:
    """With this seat directly after another, or else last."""
    others = without(order, seat)
    return _written([*(others if after is None else clockwise(others, after)), seat])


def without(order: Sequence[int], seat: int) -> tuple[int, ...]:
    return _written([other for other in order if other != seat])


def _written(circle: list[int]) -> tuple[int, ...]:
    at = circle.index(min(circle)) if circle else 0
    return (*circle[at:], *circle[:at])
