"""The names of Minoru's horses and moves."""

from collections.abc import Iterator

from gamester.core.errors import Phrase
from gamester.games.minoru import COLOUR, HORSES, ODDS
from gamester.words import Words
from gamester.words.move_names import MoveNames


def bet_name(target: str, words: Words) -> str:
    """A horse, as `Red 7`, or a colour."""
    if target not in HORSES:
        return (
            words.say_as("colour", "Black") if target == "black" else words.say_as("colour", "Red")
        )
    if COLOUR[target] == "black":
        return words.say("Black {odds}", odds=ODDS[target])
    return words.say("Red {odds}", odds=ODDS[target])


class MinoruMoveNames(MoveNames):
    typed_verbs = {"bet": Phrase("bet"), "done": Phrase("done")}
    labels = {"done": Phrase("Done")}

    def label(self, verb: str, target: str | None = None) -> str:
        if target is None:
            return super().label(verb, target)
        on = bet_name(target, self.words)
        return self.words.say("{on}, pays {odds} to 1", on=on, odds=ODDS[target])

    def typed_target(self, target: str) -> str:
        return bet_name(target, self.words).lower().replace(" ", "-")

    def spellings(self) -> Iterator[tuple[str, str]]:
        yield from super().spellings()
        for target in ODDS:
            named = self.typed_target(target)
            for name in self.typed("bet", target), f"bet {named}", named, self.label("bet", target):
                yield name, f"bet {target}"
