"""The names of Minoru's horses and moves."""

from collections.abc import Iterator

from gamester.core.errors import Phrase
from gamester.games.minoru import COLOUR, HORSES, ODDS
from gamester.words import Words
from gamester.words.move_names import MoveNames

# Minoru was a real horse. The other names are ours.
HORSE_NAMES = {
    "black-2": Phrase("Minoru"),
    "black-5": Phrase("Shadow"),
    "red-2": Phrase("Spark"),
    "red-7": Phrase("Ruby"),
    "red-10": Phrase("Radish"),
}


def bet_name(target: str, words: Words) -> str:
    """A horse's name, or a colour."""
    if target in HORSES:
        return words.phrase(HORSE_NAMES[target])
    return words.say_as("colour", "Black") if target == "black" else words.say_as("colour", "Red")


def _move_name(target: str, words: Words) -> str:
    """What a move calls it: `Red 7`, or a colour."""
    if target not in HORSES:
        return bet_name(target, words)
    if COLOUR[target] == "black":
        return words.say("Black {odds}", odds=ODDS[target])
    return words.say("Red {odds}", odds=ODDS[target])


class MinoruMoveNames(MoveNames):
    typed_verbs = {"bet": Phrase("bet"), "done": Phrase("done")}
    labels = {"done": Phrase("Done")}

    def label(self, verb: str, target: str | None = None) -> str:
        if target is None:
            return super().label(verb, target)
        return self._priced(bet_name(target, self.words), target)

    def _priced(self, name: str, target: str) -> str:
        return self.words.say("{on}, pays {odds} to 1", on=name, odds=ODDS[target])

    def typed_target(self, target: str) -> str:
        return _move_name(target, self.words).lower().replace(" ", "-")

    def spellings(self) -> Iterator[tuple[str, str]]:
        yield from super().spellings()
        for target in ODDS:
            by_odds, by_name = _move_name(target, self.words), bet_name(target, self.words)
            for on in self.typed_target(target), by_odds, by_name:
                for name in f"{self.typed('bet')} {on}", f"bet {on}", on, self._priced(on, target):
                    yield name, f"bet {target}"
