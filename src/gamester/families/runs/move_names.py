"""The names of the moves of Manille and Comet."""

from gamester.core.errors import Phrase
from gamester.words.move_names import MoveNames


class RunsMoveNames(MoveNames):
    typed_verbs = {"play": Phrase("play"), "pass": Phrase("pass")}
    labels = {"play": Phrase("Play"), "pass": Phrase("Pass")}
