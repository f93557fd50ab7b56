"""A two-handed Manille ending as one word: `DEALER:HAND:CHOICES`.

`HAND` is the 26 cards dealt to seat 0, and `CHOICES` the moves so far that had an alternative. A
card is a letter (`A` to `Z`, then `a` to `z`, in the pack's order), and a pass is `-`.
"""

import hashlib
from collections.abc import Sequence
from string import ascii_letters

from gamester.core.cards import PACK, Card
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.setup import make_setup
from gamester.games._runs import PASS, PLAY
from gamester.games.manille import Manille

_LETTERS = sorted(ascii_letters)
_MOVES = dict(zip(_LETTERS, PLAY, strict=True)) | {"-": PASS}
_SIGNS = {move: sign for sign, move in _MOVES.items()}
_ID_LETTERS = "bcdfghjkmnpqrstv"  # no digit, so that an id is never taken for a number
_ID_LENGTH = 6


def deal_hand(hand: Sequence[Card], dealer: int, names: Sequence[str]) -> Match:
    """Seat 0 is dealt `hand`, and seat 1 the rest."""
    match = Match(make_setup(Manille, names, None, {}), dealer)
    match.next_deal(hands=[hand, [card for card in PACK if card not in hand]])
    return match


def write_position(hand: Sequence[Card], dealer: int, choices: Sequence[Move]) -> str:
    cards = "".join(_LETTERS[card] for card in sorted(hand))
    return f"{dealer}:{cards}:{''.join(_SIGNS[move] for move in choices)}"


def read_position(position: str, names: Sequence[str]) -> Match:
    dealer, cards, choices = position.split(":")
    match = deal_hand([PACK[_LETTERS.index(letter)] for letter in cards], int(dealer), names)
    for sign in choices:
        match.play(match.to_act[0], _MOVES[sign])
        play_forced_moves(match)
    return match


def play_forced_moves(match: Match) -> None:
    while match.to_act and len(legal := match.legal_moves(match.to_act[0])) == 1:
        match.play(match.to_act[0], legal[0])


def position_id(match: Match) -> str:
    """From the cards still held, so that the same ending has the same id however it arose."""
    hands = "/".join(" ".join(map(str, sorted(hand))) for hand in match.deal.hands)
    digest = hashlib.sha256(hands.encode()).digest()
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in digest[:_ID_LENGTH])
