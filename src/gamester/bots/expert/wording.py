"""Chances and amounts as phrases for the expert's reasons, in either language."""

from gamester.core.errors import Phrase
from gamester.words.phrases import plural

_ROUNDING = 1e-12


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


def about_chips(worth: float) -> Phrase:
    if worth < 1:
        return Phrase("less than a chip")
    if round(worth, 1) < 10:
        return Phrase("about {tenths} chips", tenths=tenths(worth))
    return plural("about {n} chip", "about {n} chips", round(worth))


def with_unit(figure: Phrase | str, *, in_points: bool) -> Phrase:
    """For a figure with a decimal part, whose unit has one form whatever the figure."""
    if in_points:
        return Phrase("{figure} points", figure=figure)
    return Phrase("{figure} chips", figure=figure)


def tenths(number: float) -> Phrase:
    """A number that is not negative, to one place, with the language's own decimal sign."""
    whole, tenth = divmod(round(10 * number), 10)
    return Phrase("{whole}.{tenth}", whole=whole, tenth=tenth)
