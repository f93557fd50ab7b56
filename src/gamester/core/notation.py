"""Reading cards and packs as people type them, in English or Russian."""

import re
from collections.abc import Collection, Sequence

from gamester.core.cards import PACK, RANKS, Card
from gamester.core.errors import BadRecord, Phrase, quoted

RUSSIAN_RANKS = ("Т", *RANKS[1:10], "В", "Д", "К")
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_HOLLOW_SIGNS = {"C": "♧", "D": "♢", "H": "♡", "S": "♤"}
_RUSSIAN_SUITS = {"C": "т", "D": "б", "H": "ч", "S": "п"}
_NO_EMOJI_SELECTORS = {0xFE0E: None, 0xFE0F: None}
REST = "..."


def _spellings(card: Card) -> list[str]:
    latin = [RANKS[card.rank - 1], *(["T"] if card.rank == 10 else [])]
    russian = RUSSIAN_RANKS[card.rank - 1]
    spellings = [rank + card.suit for rank in latin] + [russian + _RUSSIAN_SUITS[card.suit]]
    for sign in SUIT_SIGNS[card.suit], _HOLLOW_SIGNS[card.suit]:
        for rank in *latin, russian:
            spellings += [rank + sign, sign + rank]
    return spellings


_SPELLED = {spelling.lower(): card for card in PACK for spelling in _spellings(card)}


def find_card(token: str) -> Card | None:
    return _SPELLED.get(token.lower().translate(_NO_EMOJI_SELECTORS))


def why_not_a_card(token: str) -> Phrase:
    cyrillic = re.search("[а-яё]", token, re.IGNORECASE)
    latin = re.search("[a-z]", token, re.IGNORECASE)
    if cyrillic and latin:
        return Phrase(
            "“{token}” mixes two alphabets: “{latin}” is Latin and “{cyrillic}” is Cyrillic. "
            "Write the card in one of them.",
            token=quoted(token),
            latin=latin[0],
            cyrillic=cyrillic[0],
        )
    if cyrillic:
        return Phrase(
            "“{token}” is not a card. In Cyrillic the ranks are Т, К, Д, В and 2 to 10, "
            "and the suits are п, ч, б, т, as in Дп or 10б.",
            token=quoted(token),
        )
    return Phrase(
        "“{token}” is not a card. Write the rank and then the suit, as in AS, 10D or Q♥.",
        token=quoted(token),
    )


def card_tokens(text: str) -> list[str]:
    """The text's cards, still unread, and any `...`."""
    return text.replace("…", REST).replace(REST, f" {REST} ").replace(",", " ").split()


def read_card(token: str, cards: Collection[Card]) -> Card:
    """The one of `cards` that the token names."""
    card = find_card(token)
    if card is None:
        raise BadRecord("bad_card", why_not_a_card(token))
    if card not in cards:
        raise BadRecord("foreign_card", Phrase("{card} is not in this pack.", card=card))
    return card


def read_pack(text: str, cards: Sequence[Card]) -> tuple[Card, ...]:
    """Put `cards` in the order that the text gives. Those not named stand at `...`, or last."""
    unnamed = dict.fromkeys(cards)
    named: list[Card] = []
    gap = None
    for token in card_tokens(text):
        if token == REST:
            if gap is not None:
                raise BadRecord("bad_pack", Phrase("A pack may have only one “...”."))
            gap = len(named)
            continue
        card = read_card(token, cards)
        if card not in unnamed:
            raise BadRecord("repeated_card", Phrase("{card} is in the pack twice.", card=card))
        del unnamed[card]
        named.append(card)
    if gap is None:
        gap = len(named)
    return (*named[:gap], *unnamed, *named[gap:])


def write_pack(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards))
