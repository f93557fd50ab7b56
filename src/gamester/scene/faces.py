"""Cards and suits in words."""

from functools import cache

from gamester.core.cards import Card
from gamester.core.errors import Phrase
from gamester.scene.model import CardFace
from gamester.words import Words

_RANKS = (
    *(Phrase("ace"), Phrase("two"), Phrase("three"), Phrase("four"), Phrase("five")),
    *(Phrase("six"), Phrase("seven"), Phrase("eight"), Phrase("nine"), Phrase("ten")),
    *(Phrase("jack"), Phrase("queen"), Phrase("king")),
)
_OF_SUIT = {
    "C": Phrase("of clubs"),
    "D": Phrase("of diamonds"),
    "H": Phrase("of hearts"),
    "S": Phrase("of spades"),
}
SUITS = {
    "C": Phrase("clubs"),
    "D": Phrase("diamonds"),
    "H": Phrase("hearts"),
    "S": Phrase("spades"),
}


@cache
def face(card: Card | None, words: Words) -> CardFace:
    if card is None:
        return CardFace(None, "", words.say("a face-down card"))
    spoken = f"{words.phrase(_RANKS[card.rank - 1])} {words.phrase(_OF_SUIT[card.suit])}"
    return CardFace(str(card), words.card(card), spoken)
