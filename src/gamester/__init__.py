"""Seven forgotten card games. The public interface is `__all__`, described in docs/python.md."""

import importlib
from types import ModuleType

from gamester.bots import Bot, bot
from gamester.catalogue import game_names, new_match
from gamester.core.cards import Card
from gamester.core.errors import BadOption, BadRecord, GamesterError, IllegalMove, WrongPhase
from gamester.core.events import Event
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.sampling import sample as _sample
from gamester.core.view import View
from gamester.records import replay
from gamester.records.view_from_json import view_from_json as _view_from_json

__version__ = "1.2.0"
__all__ = [
    "BadOption",
    "BadRecord",
    "Bot",
    "Card",
    "Event",
    "GamesterError",
    "IllegalMove",
    "Match",
    "Move",
    "View",
    "WrongPhase",
    "bot",
    "game_names",
    "new_match",
    "replay",
]

View.sample = _sample
View.from_json = staticmethod(_view_from_json)


def __getattr__(name: str) -> ModuleType:
    # The adapters need packages of their own, so they load on first use.
    if name in ("openspiel", "pettingzoo"):
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
