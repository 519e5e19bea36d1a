"""The cards, and who takes a trick (section 9). Ranks and suits are listed best first."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Rank(StrEnum):
    TEN = "10"
    NINE = "9"
    EIGHT = "8"
    SEVEN = "7"
    ACE = "A"
    KING = "K"
    QUEEN = "Q"
    JACK = "J"


class Suit(StrEnum):
    HEARTS = "hearts"
    SPADES = "spades"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"


class Card(NamedTuple):
    rank: Rank
    suit: Suit


def trick_winner(led: Suit, cards: Iterable[Card]) -> Card:
    """Return the card that takes the trick. `cards` are those of the players still in the round."""
    suits, ranks = list(Suit), list(Rank)
    return min(cards, key=lambda c: (c.suit != led, suits.index(c.suit), ranks.index(c.rank)))
