"""The puzzles that ship with the package, in rising difficulty."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from gamester.catalogue import all_family_parts
from gamester.core.errors import BadOption, Phrase, quoted
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.words import Words

PLAYER = 0  # the seat of whoever solves a puzzle
_NAMES = Phrase("South"), Phrase("North")


class Level(NamedTuple):
    title: Phrase
    least_difficulty: int


LEVELS = (
    Level(Phrase("Easy"), 0),
    Level(Phrase("Medium"), 10),
    Level(Phrase("Hard"), 40),
    Level(Phrase("Very hard"), 200),
)


class Theme(NamedTuple):
    title: Phrase
    about: Phrase


class Puzzle(NamedTuple):
    id: str  # made from the position, so it never names another
    position: str  # in its set's own notation
    answer: Move
    difficulty: int  # random choices keep the win along the best line once in this many tries
    themes: tuple[str, ...]
    source: PuzzleSet
    number: int = 0  # from 1, among all puzzles

    @property
    def level(self) -> int:
        """From 1."""
        return sum(self.difficulty >= level.least_difficulty for level in LEVELS)

    def start(self, words: Words) -> Match:
        """A new match at the puzzle's position, with `PLAYER` to move."""
        return self.source.start(self.position, [words.phrase(name) for name in _NAMES])


class PuzzleSet:
    """Subclassed in `families/<family>/puzzles`. By default a family has no puzzles."""

    about: ClassVar[Phrase]  # what they are, above their list
    themes: ClassVar[Mapping[str, Theme]] = {}

    def load(self) -> list[Puzzle]:
        return []

    def start(self, position: str, names: Sequence[str]) -> Match:
        raise NotImplementedError

    def introduction(self, match: Match, words: Words) -> str:
        """What is said under the hands, where the puzzle is only printed."""
        raise NotImplementedError

    def task(self, match: Match, words: Words) -> str:
        """What the player is to do now. Like the texts below, it may have *stars* for bold."""
        raise NotImplementedError

    def explain_win(self, match: Match, line: Sequence[tuple[int, Move]], words: Words) -> str:
        """How `line`, which is best play from here, wins."""
        raise NotImplementedError

    def explain_loss(self, match: Match, line: Sequence[tuple[int, Move]], words: Words) -> str:
        """Why the first move of `line` loses. The rest of it is best play."""
        raise NotImplementedError


@cache
def all_sets() -> list[PuzzleSet]:
    return [kind() for kind in all_family_parts("puzzles", PuzzleSet)]


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    puzzles = (puzzle for each in all_sets() for puzzle in each.load())
    ordered = sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.id))
    return tuple(puzzle._replace(number=number) for number, puzzle in enumerate(ordered, start=1))


def all_themes() -> dict[str, Theme]:
    return {name: theme for each in all_sets() for name, theme in each.themes.items()}


def find_puzzle(key: str) -> Puzzle:
    """By its id or its number."""
    wanted = key.strip().lower()
    for puzzle in all_puzzles():
        if wanted in (puzzle.id, str(puzzle.number)):
            return puzzle
    problem = Phrase(
        "There is no puzzle “{key}”. They are numbered from 1 to {count}.",
        key=quoted(key),
        count=len(all_puzzles()),
    )
    raise BadOption("unknown_puzzle", problem)
