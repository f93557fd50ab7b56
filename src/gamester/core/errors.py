"""Errors: a stable code for programs, and a message that can be translated for people."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches

_MAX_QUOTE_LENGTH = 60
_LEAST_LIKENESS = 0.65  # lets one wrong letter in three through


class Phrase:
    """An English sentence with its blanks kept apart, so that a translator can refill them."""

    __slots__ = ("blanks", "template")

    def __init__(self, template: str, /, **blanks: object) -> None:
        self.template = template
        self.blanks = blanks

    def __str__(self) -> str:
        return self.template.format(**self.blanks)

    def __repr__(self) -> str:  # an error's `repr` shows it
        return repr(str(self))


class GamesterError(ValueError):
    """A refused call, which has changed nothing."""

    def __init__(self, code: str, phrase: Phrase) -> None:
        super().__init__(code, phrase)
        self.code = code
        self.phrase = phrase

    @property
    def message(self) -> str:
        return str(self.phrase)

    def __str__(self) -> str:
        return self.message


class IllegalMove(GamesterError):
    """A move that cannot be read, or that this seat may not make now."""


class BadOption(GamesterError):
    """A game, reading, option, bot or list of players that does not exist or does not fit."""


class WrongPhase(GamesterError):
    """A move between deals, a deal during a deal, or either after the match."""


class BadRecord(GamesterError):
    """A record or pack that cannot be played. `deal` and `move` count from 1, or are None."""

    def __init__(
        self, code: str, phrase: Phrase, deal: int | None = None, move: int | None = None
    ) -> None:
        super().__init__(code, phrase)
        self.deal = deal
        self.move = move


def quoted(value: object) -> str:
    """Someone's input, made short and printable enough to stand in a message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    if len(text) > _MAX_QUOTE_LENGTH:
        text = text[:_MAX_QUOTE_LENGTH] + "…"
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def with_suggestion(problem: Phrase, typed: object, known: Iterable[str]) -> Phrase:
    """Follow a problem with a known name that is near what was typed, if any, and the list."""
    names = {name.casefold(): name for name in known}
    nearest = get_close_matches(quoted(typed).casefold(), names, n=1, cutoff=_LEAST_LIKENESS)
    choices = ", ".join(names.values())
    if not nearest:
        return Phrase("{problem} The choices are: {known}.", problem=problem, known=choices)
    return Phrase(
        "{problem} Did you mean “{nearest}”? The choices are: {known}.",
        problem=problem,
        nearest=names[nearest[0]],
        known=choices,
    )
