"""A guided deal read from its family's `lessons/GAME.toml`, in one language."""

import tomllib
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gamester.catalogue import all_games
from gamester.core.errors import BadOption, Phrase, quoted
from gamester.core.family import family_file

LEARNER = 0


class Step(NamedTuple):
    """In order: an optional deal, the teacher's text, the learner's answer, the others' moves.

    An answer is moves joined by ", ". It is empty where the learner only reads.
    """

    pack: str | None
    say: str
    look: str  # the part of the table that the words are about
    answer: str
    puzzle: bool  # the learner is to find the answer, so nothing points to it
    also: str  # a pattern for other answers that are as good
    instead: tuple[tuple[str, str], ...]  # patterns for wrong answers, and what to say to each
    then: tuple[tuple[int, str], ...]

    @property
    def moves(self) -> list[str]:
        return self.answer.split(", ") if self.answer else []

    def accepts(self, answer: str) -> bool:
        return answer == self.answer or bool(self.also and fnmatchcase(answer, self.also))

    def correction(self, answer: str) -> str | None:
        return next((said for wrong, said in self.instead if fnmatchcase(answer, wrong)), None)


class Lesson(NamedTuple):
    game: str
    players: tuple[str, ...]  # the learner is the first
    dealer: int
    options: Mapping[str, Any]
    steps: tuple[Step, ...]
    recap: tuple[str, ...]  # the game in a few lines, for teaching it to others
    reading: str | None = None


def taught_games() -> list[str]:
    return [name for name in all_games() if lesson_file(name)]


def lesson_file(name: str, suffix: str = "") -> Path | None:
    game = all_games().get(name)
    return family_file(game, f"lessons/{name}{suffix}.toml") if game else None


def lesson_text(game: str, suffix: str = "") -> str:
    path = lesson_file(game, suffix)
    if path is None:
        problem = Phrase("There is no guided deal for “{name}”.", name=quoted(game))
        raise BadOption("unknown_game", problem)
    return path.read_text("utf-8")


@cache
def lesson_for(game: str, language: str) -> Lesson:
    return read_lesson(game, tomllib.loads(lesson_text(game)), language)


def read_lesson(game: str, data: Mapping[str, Any], language: str) -> Lesson:
    names = data["players"]["en"]  # by which the file's moves name them
    return Lesson(
        game,
        tuple(data["players"][language]),
        names.index(data["dealer"]),
        data.get("options", {}),
        tuple(_step(step, names, language) for step in data["step"]),
        tuple(data.get("recap", {}).get(language, ())),
    )


def _step(data: Mapping[str, Any], names: list[str], language: str) -> Step:
    then = (line.split(": ") for line in data.get("then", ()))
    return Step(
        data.get("pack"),
        " ".join(data[language].split()),
        data.get("look", ""),
        data.get("answer", ""),
        data.get("puzzle", False),
        data.get("also", ""),
        tuple((wrong, said[language]) for wrong, said in data.get("instead", {}).items()),
        tuple((names.index(name), move) for name, move in then),
    )
