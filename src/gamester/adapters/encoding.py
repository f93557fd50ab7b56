"""Moves as numbers and views as arrays. Any change of meaning here needs a new VERSION."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import prod
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gamester.analysis.trial import check_can_simulate
from gamester.core.cards import PACK
from gamester.core.errors import BadOption, IllegalMove, Phrase, quoted
from gamester.core.family import family_part
from gamester.core.match import Match
from gamester.core.moves import Move, move
from gamester.core.setup import Setup
from gamester.core.view import View

VERSION = 1
CARDS = len(PACK)
DEFAULT_BOUND = 10_000
_SQUASH_SCALE = 10

Array = NDArray[np.float32]
Parts = dict[str, Array]
Layout = dict[str, tuple[int, ...]]


class Encoding:
    """The encoding of a game of no family. A family subclasses it in its `encoding` module.

    Every number in an observation is from 0 to 1.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.options = setup.options
        self.count = count = len(setup.players)
        game = setup.game
        self.moves = tuple(dict.fromkeys(game.possible_moves(setup) or self.default_moves()))
        self.max_reward = game.max_reward(setup) or self.reward_bound()
        self.max_moves = game.max_moves(setup) or self.length_bound()
        self.layout: Layout = {"seat": (count,), "to_act": (count,), **self.game_layout()}
        self.size = sum(map(prod, self.layout.values()))

    def default_moves(self) -> Iterable[Move]:
        """The moves in the order of their actions, unless the game lists its own."""
        verbs = self.setup.game.verbs
        yield from map(move, verbs)
        yield from (move(verb, card=card) for verb in verbs for card in PACK)

    def game_layout(self) -> Layout:
        """The shapes of the parts that follow `seat` and `to_act`."""
        return {
            **dict.fromkeys(("dealer", "sizes", "balances", "points"), (self.count,)),
            **dict.fromkeys(("cards", "event_cards"), (self.count, CARDS)),
            **dict.fromkeys(("table_cards", "laid", "last_laid"), (CARDS,)),
            "last_move": (self.count, len(self.moves)),
            "verbs": (self.count, len(self.setup.game.verbs)),
            **dict.fromkeys(("stock", "pot"), (1,)),
        }

    def write_game(self, view: View, parts: Parts) -> None:
        """Fill in the parts of `game_layout`, which start as zeros."""
        pack_size = len(self.setup.cards)
        mark(parts["dealer"], [view.dealer])
        for seat, hand in enumerate(view.hands):
            mark(parts["cards"][seat], hand)
            parts["sizes"][seat] = len(hand) / pack_size
        parts["balances"][:] = _squash(view.balances)
        parts["points"][:] = _squash(view.points)
        mark(parts["laid"], view.laid)
        mark(parts["last_laid"], view.laid[-1:])
        parts["stock"][0] = view.stock / pack_size
        parts["pot"][:] = _squash([view.pot])
        self._write_events(view, parts)

    def _write_events(self, view: View, parts: Parts) -> None:
        verbs = parts["verbs"]
        for event in view.events:
            if event.seat is None:
                mark(parts["table_cards"], event.cards)
            elif event.move:
                mark(parts["event_cards"][event.seat], [event.move.card])
                parts["last_move"][event.seat] = 0
                mark(parts["last_move"][event.seat], self.actions([event.move]))
                verbs[event.seat, self.setup.game.verbs.index(event.move.verb)] += 1
            else:
                mark(parts["event_cards"][event.seat], event.cards)
        verbs /= verbs + 1

    def reward_bound(self) -> int:
        """No seat wins or loses more in an episode, unless the game gives its own bound."""
        return DEFAULT_BOUND

    def length_bound(self) -> int:
        """No episode has more moves, unless the game gives its own bound."""
        return DEFAULT_BOUND

    def scores(self, match: Match) -> list[int]:
        return match.points if self.setup.game.scores_points else match.balances

    def rewards(self, match: Match) -> Sequence[float]:
        """Scores less their mean, so that points, or a pot left over, still give a sum of 0."""
        scores = self.scores(match)
        mean = sum(scores) / len(scores)
        return [score - mean for score in scores] if mean else scores

    @cached_property
    def _actions(self) -> dict[Move, int]:
        return {move: action for action, move in enumerate(self.moves)}

    def actions(self, moves: Iterable[Move]) -> list[int]:
        try:
            return sorted(set(map(self._actions.__getitem__, moves)))
        except KeyError as error:
            problem = Phrase(
                "The adapters have no action for “{move}” in {game}. "
                "List all its moves in the class method possible_moves(setup).",
                move=error.args[0],
                game=self.setup.game.name,
            )
            raise BadOption("unknown_game", problem) from None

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
        return named_parts(observation, self.layout)

    def observation(self, view: View) -> Array:
        observation = np.zeros(self.size, np.float32)
        parts = self.parts(observation)
        mark(parts["seat"], [view.seat])
        mark(parts["to_act"], view.to_act)
        if view.deal_number:
            self.write_game(view, parts)
        return observation


def encoding_for(setup: Setup) -> Encoding:
    check_can_simulate(setup)
    return family_part(setup.game, "encoding", Encoding)(setup)


def named_parts(flat: Array, layout: Layout) -> Parts:
    """Slices of a flat array, which share its memory."""
    parts, start = {}, 0
    for name, shape in layout.items():
        parts[name] = flat[start : start + prod(shape)].reshape(shape)
        start += prod(shape)
    return parts


def _squash(amounts: Iterable[int]) -> list[float]:
    """Amounts of any size and sign, mapped in order to between 0 and 1. Zero is a half."""
    return [(1 + amount / (abs(amount) + _SQUASH_SCALE)) / 2 for amount in amounts]


def mark(part: Array, places: Iterable[int | None]) -> None:
    """Set a 1 for each seat or card that is known."""
    part[[int(place) for place in places if place is not None]] = 1
