"""The names of Speculant's moves."""

from collections.abc import Iterator

from gamester.core.errors import Phrase
from gamester.words.move_names import MoveNames

TURN_SOLD_CARD = Phrase("Turn the sold card")


class SpeculantMoveNames(MoveNames):
    typed_verbs = {
        "turn": Phrase("turn"),
        "peek": Phrase("peek"),
        "keep": Phrase("keep"),
        "offer": Phrase("offer"),
        "bid": Phrase("bid"),
        "pass": Phrase("pass"),
        "accept": Phrase("accept"),
        "refuse": Phrase("refuse"),
    }
    labels = {
        "turn": Phrase("Turn your card"),
        "peek": Phrase("Own up to a peek"),
        "keep": Phrase("Keep it"),
        "offer": Phrase("Offer it for sale"),
        "bid": Phrase("Bid"),
        "pass": Phrase("Pass"),
        "accept": Phrase("Accept the bid"),
        "refuse": Phrase("Refuse it"),
    }

    def spellings(self) -> Iterator[tuple[str, str]]:
        yield from super().spellings()
        yield self.words.phrase(TURN_SOLD_CARD), "turn"
