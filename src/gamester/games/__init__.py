"""The games, one to a file, and the names with which another can be written.

See docs/adding-a-game.md.
"""

from gamester.core.cards import PACK, Card, CardSet, card
from gamester.core.deal import Face
from gamester.core.game import Game
from gamester.core.moves import Move, amount_moves, move
from gamester.core.options import Choice, Number, Numbers, Switch
from gamester.core.setup import Setup

__all__ = [
    "PACK",
    "Card",
    "CardSet",
    "Choice",
    "Face",
    "Game",
    "Move",
    "Number",
    "Numbers",
    "Setup",
    "Switch",
    "amount_moves",
    "card",
    "move",
]
