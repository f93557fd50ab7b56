"""A guided deal as it is written in `deals/GAME.toml`, in one language."""

import tomllib
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from gamester.catalogue import game_names
from gamester.core.errors import BadOption, Phrase, quoted

_DEALS = Path(__file__).with_name("deals")
LEARNER = 0


class Step(NamedTuple):
    """A pack may be dealt; the teacher speaks; the learner answers; the table plays on.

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


def taught_games() -> list[str]:
    return [name for name in game_names() if (_DEALS / f"{name}.toml").is_file()]


@cache
def lesson_for(game: str, language: str) -> Lesson:
    if game not in taught_games():
        problem = Phrase("There is no guided deal for “{name}”.", name=quoted(game))
        raise BadOption("unknown_game", problem)
    written = tomllib.loads((_DEALS / f"{game}.toml").read_text("utf-8"))
    names = written["players"]["en"]  # by which the file's moves name them
    return Lesson(
        game,
        tuple(written["players"][language]),
        names.index(written["dealer"]),
        written.get("options", {}),
        tuple(_step(step, names, language) for step in written["step"]),
        tuple(written["recap"][language]),
    )


def _step(written: Mapping[str, Any], names: list[str], language: str) -> Step:
    then = (line.split(": ") for line in written.get("then", ()))
    return Step(
        written.get("pack"),
        written[language],
        written.get("look", ""),
        written.get("answer", ""),
        written.get("puzzle", False),
        written.get("also", ""),
        tuple((wrong, said[language]) for wrong, said in written.get("instead", {}).items()),
        tuple((names.index(name), move) for name, move in then),
    )
