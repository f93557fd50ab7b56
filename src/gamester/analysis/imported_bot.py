"""A user's bot, named as `module:name`. Its errors are reported as the bot's, not as ours."""

from __future__ import annotations

import importlib
import inspect
import random
import secrets
import sys
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from gamester.analysis.trial import BotFactory, Chooser
from gamester.bots import bot
from gamester.core.errors import BadOption, GamesterError, IllegalMove, Phrase, quoted
from gamester.core.game import Game
from gamester.core.moves import list_moves, spell_move
from gamester.core.view import View

Result = TypeVar("Result")


@dataclass(frozen=True)
class ImportedBot:
    """Creates the bot, in any process. It runs the named code: never take a name from a page.

    The name is that of a function from a view to a move, an object with `choose(view)`, or a
    class of such objects.
    """

    name: str
    folder: str = field(default_factory=lambda: str(Path.cwd()))

    def __call__(self, *, seed: int) -> _Guarded:
        found, takes_seed = _find(self.name, self.folder)
        random.seed(seed)  # so that a bot that calls `random.choice` repeats too
        if inspect.isclass(found):
            found = _guarded(self.name, found, **({"seed": seed} if takes_seed else {}))
        return _Guarded(self.name, getattr(found, "choose", found))


def bot_factories(names: Iterable[str]) -> list[str | BotFactory]:
    """For names typed at a command line."""
    return [ImportedBot(name) if _is_users_bot(name) else name for name in names]


def load_bot(name: str, game: type[Game], seed: int | None = None) -> Chooser:
    """One of ours or the user's own, by a name typed at a command line."""
    if _is_users_bot(name):
        return ImportedBot(name.strip())(seed=secrets.randbits(32) if seed is None else seed)
    ours = bot(name, seed=seed)
    ours.check_game(game)
    return ours


def _is_users_bot(name: str) -> bool:
    """`mine.py` and `mine.choose` are meant as such too, and are told how to name it."""
    return ":" in name or "." in name


@dataclass(frozen=True)
class _Guarded:
    name: str
    ask: Callable[[View], object]

    def choose(self, view: View) -> str:
        legal = view.legal_moves.copy()  # the bot may change its view
        if len(legal) == 1:
            return legal[0]
        answer = _guarded(self.name, self.ask, view)
        text = str(answer)
        try:
            if text in legal or spell_move(text, view.setup.game.verbs) in legal:
                return text
        except IllegalMove:
            pass
        problem = Phrase(
            "The bot {name} chose “{move}”, which is not a legal move. Legal moves: {legal}.",
            name=quoted(self.name),
            move=quoted(answer),
            legal=list_moves(legal),
        )
        raise GamesterError("faulty_bot", problem)


@cache
def _find(name: str, folder: str) -> tuple[Any, bool]:
    """The named object, and whether it is a class that takes a seed."""
    module, _, attribute = name.partition(":")
    module = module.removesuffix(".py").removeprefix("./").replace("/", ".")
    if not all(part.isidentifier() for part in [*module.split("."), attribute]):
        problem = Phrase(
            "Name your own bot as module:name, such as my_bot:choose, not “{name}”.",
            name=quoted(name),
        )
        raise BadOption("unknown_bot", problem)
    if folder not in sys.path:
        sys.path.insert(0, folder)
    found = _guarded(name, lambda: getattr(importlib.import_module(module), attribute))
    if hasattr(found, "choose") and inspect.isclass(found):
        return found, "seed" in inspect.signature(found).parameters
    if hasattr(found, "choose") or (callable(found) and not inspect.isclass(found)):
        return found, False
    problem = Phrase(
        "{name} is not a bot: it must be a function of a view, or have a method choose(view).",
        name=quoted(name),
    )
    raise BadOption("unknown_bot", problem)


def _guarded(name: str, call: Callable[..., Result], *arguments: object, **named: int) -> Result:
    stdout = sys.stdout
    try:
        sys.stdout = sys.stderr  # what a bot prints must not corrupt JSON or CSV
        return call(*arguments, **named)
    except (Exception, SystemExit) as error:
        raise GamesterError("faulty_bot", _failure(name, error)) from error
    finally:
        sys.stdout = stdout  # Ctrl-C could land inside `redirect_stdout`, and leave it redirected


def _failure(name: str, error: BaseException) -> Phrase:
    cause = f"{type(error).__name__}: {error}"
    frames = traceback.extract_tb(error.__traceback__)
    user_frames = [frame for frame in frames if _is_user_code(frame.filename)]
    if not user_frames:
        return Phrase("The bot {name} failed. {cause}", name=quoted(name), cause=cause)
    return Phrase(
        "The bot {name} failed in {file}, line {line}. {cause}",
        name=quoted(name),
        file=Path(user_frames[-1].filename).name,
        line=user_frames[-1].lineno,
        cause=cause,
    )


def _is_user_code(filename: str) -> bool:
    libraries = Path(__file__).parents[1], Path(inspect.__file__).parent
    return not filename.startswith("<") and not any(map(Path(filename).is_relative_to, libraries))
