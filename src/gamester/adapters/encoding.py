"""Moves as numbers and views as arrays. Any change of meaning here needs a new VERSION."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from math import prod
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamester.core.errors import IllegalMove, Phrase, quoted
from gamester.core.moves import Move
from gamester.core.setup import Setup
from gamester.core.view import View

VERSION = 1

Array = NDArray[np.float32]
Parts = dict[str, Array]
Layout = dict[str, tuple[int, ...]]


class Encoding(ABC):
    """A subclass for each family of games. Every number in an observation is from 0 to 1."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.options = setup.options
        self.count = count = len(setup.players)
        self.moves = tuple(self.all_moves())
        self.layout: Layout = {"seat": (count,), "to_act": (count,), **self.own_layout()}
        self.size = sum(map(prod, self.layout.values()))

    @abstractmethod
    def all_moves(self) -> Iterable[Move]: ...

    @abstractmethod
    def own_layout(self) -> Layout: ...

    @abstractmethod
    def write_own(self, view: View, parts: Parts) -> None: ...

    @abstractmethod
    def most_chips(self) -> int:
        """No seat wins or loses more in an episode."""

    @abstractmethod
    def most_moves(self) -> int:
        """No episode has more."""

    @cached_property
    def _actions(self) -> dict[Move, int]:
        return {move: action for action, move in enumerate(self.moves)}

    def actions(self, moves: Iterable[Move]) -> list[int]:
        return sorted(map(self._actions.__getitem__, moves))

    def move(self, action: Any) -> Move:
        try:
            if (number := index(action)) >= 0:
                return self.moves[number]
        except (TypeError, IndexError):
            pass
        problem = Phrase(
            "An action is a whole number from 0 to {last}, not “{action}”.",
            last=len(self.moves) - 1,
            action=quoted(action),
        )
        raise IllegalMove("unreadable_move", problem)

    def parts(self, observation: Array) -> Parts:
        """Named windows on a flat observation, which share its memory."""
        parts, start = {}, 0
        for name, shape in self.layout.items():
            parts[name] = observation[start : start + prod(shape)].reshape(shape)
            start += prod(shape)
        return parts

    def observation(self, view: View) -> Array:
        observation = np.zeros(self.size, np.float32)
        parts = self.parts(observation)
        mark(parts["seat"], [view.seat])
        mark(parts["to_act"], view.to_act)
        if view.deal_number:
            self.write_own(view, parts)
        return observation


def mark(part: Array, places: Iterable[int | None]) -> None:
    """Set a 1 for each seat or card that is known."""
    part[[int(place) for place in places if place is not None]] = 1
