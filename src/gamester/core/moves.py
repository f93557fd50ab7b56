"""Moves: a verb, and at most a target, a card and an amount."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any, NamedTuple

from gamester.core.cards import Card
from gamester.core.errors import IllegalMove, Phrase, quoted, with_suggestion
from gamester.core.names import slug
from gamester.core.notation import find_card, why_not_a_card

CARD_VERB = "play"  # in any game a card follows it, so a misspelt card can be explained


class Move(str):
    """A move is its own text (`bet red-7 3`), with its parts as attributes. `move` makes one."""

    __slots__ = ("amount", "card", "logged", "target", "verb")

    verb: str
    target: str | None
    card: Card | None
    amount: int | None
    logged: dict[int, Any]  # what `Match.play` logs for it, cached by seat

    def __reduce__(self) -> tuple[Callable[..., Move], tuple[object, ...]]:
        return _interned, (self.verb, self.target, self.card, self.amount)


def move(
    verb: str, *, target: str | None = None, card: Card | None = None, amount: int | None = None
) -> Move:
    return _interned(verb, target, card, amount)


@cache
def _interned(verb: str, target: str | None, card: Card | None, amount: int | None) -> Move:
    made = Move(" ".join(str(part) for part in (verb, target, card, amount) if part is not None))
    made.verb, made.target, made.card, made.amount = verb, target, card, amount
    made.logged = {}
    return made


@cache
def amount_moves(verb: str, most: int, target: str | None = None) -> tuple[Move, ...]:
    """The moves with amounts 1 to `most`."""
    return tuple(move(verb, target=target, amount=amount) for amount in range(1, most + 1))


def spell_move(typed: str, verbs: Collection[str]) -> str:
    """The standard spelling of a typed move, which may still be illegal."""
    verb, *parts = typed.split(maxsplit=4) or [""]
    verb = verb.casefold()
    if verb not in verbs:
        problem = Phrase("“{move}” is not a move in this game.", move=quoted(typed.strip()))
        raise IllegalMove("unreadable_move", with_suggestion(problem, verb, verbs))
    words = [verb]
    for part in parts:
        if card := find_card(part):
            words.append(str(card))
        elif verb == CARD_VERB:
            raise IllegalMove("unreadable_move", why_not_a_card(part))
        elif part.isdecimal():
            words.append(part.lstrip("0") or "0")
        else:
            words.append(slug(part))
    return " ".join(words)


class Shape(NamedTuple):
    """Moves that differ only in their card or amount, so that one control can offer them all."""

    verb: str
    target: str | None
    moves: tuple[Move, ...]

    @property
    def cards(self) -> list[Card]:
        return [each.card for each in self.moves if each.card is not None]

    @property
    def amounts(self) -> list[int]:
        return [each.amount for each in self.moves if each.amount is not None]

    def __str__(self) -> str:
        amounts = self.amounts
        if len(amounts) > 2 and amounts[-1] - amounts[0] == len(amounts) - 1:
            return f"{self.moves[0]}–{amounts[-1]}"
        return ", ".join(self.moves)


def shapes(moves: Iterable[Move]) -> list[Shape]:
    groups: dict[tuple[str, str | None], list[Move]] = {}
    for each in moves:
        groups.setdefault((each.verb, each.target), []).append(each)
    return [Shape(verb, target, tuple(group)) for (verb, target), group in groups.items()]


def list_moves(moves: Iterable[Move]) -> str:
    """Moves for a message, with runs of amounts shortened: `bid 6–20, pass`."""
    return ", ".join(map(str, shapes(moves)))
