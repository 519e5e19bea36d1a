"""The cards in words."""

from scoreboard.language import _
from scoreboard.rules import Card, Rank, Suit

SYMBOLS = {Suit.HEARTS: "♥", Suit.SPADES: "♠", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣"}


def suit_name(suit: Suit) -> str:
    return {
        Suit.HEARTS: _("hearts"),
        Suit.SPADES: _("spades"),
        Suit.DIAMONDS: _("diamonds"),
        Suit.CLUBS: _("clubs"),
    }[suit]


def rank_name(rank: Rank) -> str:
    pictures = {
        Rank.ACE: _("ace"),
        Rank.KING: _("king"),
        Rank.QUEEN: _("queen"),
        Rank.JACK: _("jack"),
    }
    return pictures.get(rank, rank.value)


def letter(rank: Rank) -> str:
    """Return what stands in a card's corner. A Dutch deck has H, V and B."""
    name = rank_name(rank)
    return name if name.isdigit() else name[0].upper()


def card_name(card: Card) -> str:
    return _("%(rank)s of %(suit)s", rank=rank_name(card.rank), suit=suit_name(card.suit))
