"""How a player is shown: a colour and an initial that are theirs throughout their group.

Both follow from the order in which the players joined it, so nothing is stored, a restored group
looks the same, and a newcomer changes nobody else.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from scoreboard.model.names import name_key

COLOURS = 16  # in static/css/common/players.css
_SHORT_NAME = 9
_MARK = "\0"  # goes around a seat number in a sentence; no name holds this character


class Look(NamedTuple):
    """A player's name, the number of their colour, and their initial."""

    name: str
    colour: int
    initial: str

    @property
    def is_long(self) -> bool:
        """Whether the name may have to give way to its initial in a sentence."""
        return len(self.name) > _SHORT_NAME


@lru_cache(maxsize=64)
def of_group(roster: tuple[str, ...]) -> Mapping[str, Look]:
    """Return every player's look, by name.

    `roster` is everyone, archived players too, in the order in which they joined.
    """
    looks: dict[str, Look] = {}
    taken: set[str] = set()
    for index, name in enumerate(roster):
        initial = next(each for each in _initials(name) if each.casefold() not in taken)
        taken.add(initial.casefold())
        looks[name] = Look(name, index % COLOURS, initial)
    return looks


@lru_cache(maxsize=256)
def of_game(roster: tuple[str, ...], names: tuple[str, ...]) -> tuple[Look, ...]:
    """Return the looks of a game's players, by seat.

    In a group with more players than colours, a later seat may have to borrow a colour.
    """
    known = {name_key(name): look for name, look in of_group(roster).items()}
    own = [known[name_key(name)] for name in names]
    spare = (colour for colour in range(COLOURS) if all(colour != it.colour for it in own))
    seated: list[Look] = []
    for look in own:
        clashes = any(look.colour == other.colour for other in seated)
        colour = next(spare) if clashes else look.colour
        seated.append(look._replace(colour=colour))
    return tuple(seated)


def marked(looks: Sequence[Look]) -> list[str]:
    """Return the names by seat for use in a sentence, with a placeholder for each long one.

    `in_pieces` turns that into a look, so that the page has both the name and its initial: only the
    browser knows which of them fits.
    """
    return [f"{_MARK}{at}{_MARK}" if it.is_long else it.name for at, it in enumerate(looks)]


def in_pieces(sentence: str, looks: Sequence[Look]) -> list[str | Look]:
    """Split a sentence with `marked` names into its text and the looks of the long names."""
    return [looks[int(it)] if at % 2 else it for at, it in enumerate(sentence.split(_MARK))]


def _initials(name: str) -> Iterator[str]:
    """Yield a name's initials, best first: for Jan de Boer "J", "JB", later "Ja", "Jn" and "J2"."""
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    letters = "".join(words) or name[0]
    first = letters[0].upper()
    yield first
    yield from (first + word[0].upper() for word in reversed(words[1:]) if word)
    yield from (first + letter.lower() for letter in letters[1:])
    yield from (f"{first}{number}" for number in count(2))
