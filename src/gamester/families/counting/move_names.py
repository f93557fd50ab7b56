"""The names of the moves of One-and-Thirty, Bone Ace and Hannikin."""

from gamester.core.errors import Phrase
from gamester.words.move_names import MoveNames


class CountingMoveNames(MoveNames):
    typed_verbs = {"draw": Phrase("draw"), "stick": Phrase("stick")}
    labels = {"draw": Phrase("Draw a card"), "stick": Phrase("Stick")}
