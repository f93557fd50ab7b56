"""Cards and suits in words."""

import re
from functools import cache

from gamester.core.cards import PACK, Card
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


def spoken(text: str, words: Words) -> str:
    """The text with its cards in words, since a screen reader makes little of K♠."""
    names = _spoken_names(words)
    return re.sub(r"(?:10|\w)[♣♦♥♠]", lambda found: names.get(found[0], found[0]), text)


@cache
def _spoken_names(words: Words) -> dict[str, str]:
    return {face(card, words).text: face(card, words).spoken for card in PACK}
