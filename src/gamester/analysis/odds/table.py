"""A table of figures in one language, ready for a terminal or a page."""

from math import inf
from typing import Any, NamedTuple

from gamester.words import Words

Figures = dict[str, Any]  # plain data, as `gamester odds --json` prints it


class FigureTable(NamedTuple):
    """Plain text throughout. A row's first cell names it, and the others are numbers."""

    title: str
    columns: list[str]
    rows: list[list[str]]
    notes: list[str]


def number(
    words: Words, value: float, ci95: float | None = None, *, places: int = 2, signed: bool = False
) -> str:
    text = words.decimal(value, places, signed=signed)
    if not ci95 or ci95 == inf:
        return text
    # An interval is never rounded down to nothing, or the figure would pass for exact.
    return f"{text} ± {words.decimal(max(ci95, 10**-places), places)}"


def percent(words: Words, share: float, ci95: float | None = None, *, signed: bool = False) -> str:
    return number(words, 100 * share, ci95 and 100 * ci95, places=1, signed=signed) + "%"


def no_interval_note(fewest: int, words: Words) -> str:
    return words.say(
        "A figure without ± has no interval: that needs {fewest} deals or more, "
        "with results that vary.",
        fewest=fewest,
    )


def seat_names(words: Words, players: int) -> list[str]:
    between = [words.say_as("odds", "Seat {n}", n=n) for n in range(2, players)]
    return [words.say_as("odds", "Eldest"), *between, words.say_as("odds", "Dealer")]
