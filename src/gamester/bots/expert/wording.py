"""Chances and amounts as phrases for the expert's reasons, in either language."""

from collections.abc import Iterator

from gamester.core.errors import Phrase
from gamester.core.moves import Move

_ROUNDING = 1e-12


class Figure(Phrase):
    """A number in a reason, as it is shown, with what it measures and the move that it is of."""

    __slots__ = ("measure", "move", "number")

    def __init__(
        self, measure: str, move: Move | None, number: float, text: object = None, sign: str = ""
    ) -> None:
        super().__init__("{sign}{text}", sign=sign, text=number if text is None else text)
        self.measure, self.move, self.number = measure, move, number


def figures_shown(phrase: object) -> Iterator[Figure]:
    if isinstance(phrase, Figure):
        yield phrase
    elif isinstance(phrase, Phrase):
        for blank in phrase.blanks.values():
            yield from figures_shown(blank)


def sentences(first: Phrase | None, second: Phrase) -> Phrase:
    return Phrase("{first} {second}", first=first, second=second) if first else second


def places_apart(one: float, other: float, least: int, most: int) -> int:
    """The fewest decimal places that tell two numbers apart, or `least` if none do."""
    enough = (n for n in range(least, most + 1) if round(one, n) != round(other, n))
    return next(enough, least)


def percent(measure: str, move: Move | None, chance: float, places: int = 0) -> Figure:
    if not 0.01 <= chance <= 0.99 and round(100 * chance, 1) not in (0, 100):
        places = 1  # so that a long shot is not called impossible
    shown = round(100 * chance, places)
    return Figure(measure, move, shown, Phrase("{figure}%", figure=decimal(shown, places)))


def mean_chips(measure: str, move: Move | None, chips: float, places: int = 1) -> Figure:
    """Its text has no sign, so the sentence must say whether it is a gain."""
    shown = round(chips, places)
    return Figure(measure, move, shown, with_unit(decimal(abs(shown), places), in_points=False))


def how_often(chance: float) -> Phrase:
    """Such as "7 times in 10". Only a certainty is "every time"."""
    if chance <= 0:
        return Phrase("0 times in 10")
    if chance > 1 - _ROUNDING:
        return Phrase("every time")
    if chance < 0.001:
        return Phrase("less than 1 time in 1,000")
    if chance >= 0.995:
        return Phrase("nearly every time")
    if chance < 0.18:
        return Phrase("1 time in {trials}", trials=round(1 / chance))
    trials = 10 if chance < 0.93 else 100
    return Phrase("{times} times in {trials}", times=round(chance * trials), trials=trials)


def with_unit(figure: Phrase | str, *, in_points: bool) -> Phrase:
    """For a figure with a decimal part, whose unit has one form whatever the figure."""
    if in_points:
        return Phrase("{figure} points", figure=figure)
    return Phrase("{figure} chips", figure=figure)


def decimal(number: float, places: int) -> Phrase | str:
    """A number that is not negative, with the language's own decimal sign."""
    whole, _, fraction = f"{number:.{places}f}".partition(".")
    return Phrase("{whole}.{tenth}", whole=whole, tenth=fraction) if fraction else whole
