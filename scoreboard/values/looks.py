"""How a player is shown: a colour and an initial that are theirs throughout their group.

Both follow from the order in which the players joined it, so nothing is stored, a restored group
looks the same, and a newcomer changes nobody else.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from scoreboard.values.names import name_key
from scoreboard.values.shortening import Parts, in_parts

COLOURS = 16  # in static/css/common/players.css


class Look(NamedTuple):
    name: str
    colour: int
    initial: str
    parts: Parts


@lru_cache(maxsize=64)
def of_group(roster: tuple[str, ...]) -> Mapping[str, Look]:
    """By name. `roster` is everyone, archived players too, in the order in which they joined."""
    looks: dict[str, Look] = {}
    taken: set[str] = set()
    for index, name in enumerate(roster):
        initial = next(each for each in _initials(name) if each.casefold() not in taken)
        taken.add(initial.casefold())
        looks[name] = Look(name, index % COLOURS, initial, in_parts(name, roster))
    return looks


@lru_cache(maxsize=256)
def of_game(roster: tuple[str, ...], names: tuple[str, ...]) -> tuple[Look, ...]:
    """By seat. In a group with more players than colours, a later seat may have to borrow one."""
    known = {name_key(name): look for name, look in of_group(roster).items()}
    own = [known[name_key(name)] for name in names]
    spare = (colour for colour in range(COLOURS) if all(colour != it.colour for it in own))
    seated: list[Look] = []
    for look in own:
        clashes = any(look.colour == other.colour for other in seated)
        colour = next(spare) if clashes else look.colour
        seated.append(look._replace(colour=colour, parts=in_parts(look.name, names)))
    return tuple(seated)


def _initials(name: str) -> Iterator[str]:
    """Best first: "J", then "JB" for Jan de Boer, then "Ja", "Jn" and so on, then "J2"."""
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    letters = "".join(words) or name[0]
    first = letters[0].upper()
    yield first
    yield from (first + word[0].upper() for word in reversed(words[1:]) if word)
    yield from (first + letter.lower() for letter in letters[1:])
    yield from (f"{first}{number}" for number in count(2))
