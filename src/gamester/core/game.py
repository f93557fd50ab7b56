"""The base class of games, and a match's setup. Each holds the other."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat
from typing import Any, ClassVar, Literal

from gamester.core.cards import PACK, Card
from gamester.core.deal import DealState, Pack
from gamester.core.errors import BadOption, Phrase, quoted, with_suggestion
from gamester.core.moves import Move
from gamester.core.names import fold, tidy
from gamester.core.options import Option, as_int


@dataclass(frozen=True)
class Setup:
    """Made by `core.setup.make_setup`, which checks it."""

    game: type[Game]
    reading: str
    players: tuple[str, ...]
    options: Mapping[str, Any] = field(hash=False)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(sorted(self.game.cards(self)))

    @cached_property
    def _seats(self) -> dict[str, int]:
        return {fold(name): seat for seat, name in enumerate(self.players)}

    def seat_of(self, who: object) -> int:
        """The seat that a number or a player's name stands for."""
        if isinstance(who, str):
            seat = self._seats.get(fold(who))
            if seat is None:
                problem = Phrase("Nobody here is called “{name}”.", name=quoted(tidy(who)))
                raise BadOption("unknown_player", with_suggestion(problem, who, self.players))
            return seat
        seats, seat = range(len(self.players)), as_int(who)
        if seat is None or seat not in seats:
            problem = Phrase(
                "There is no seat {seat}: seats are numbered 0 to {last}.",
                seat=quoted(who),
                last=seats[-1],
            )
            raise BadOption("unknown_player", problem)
        return seat


class Game(DealState[Setup], ABC):
    """A subclass is a game, and an instance is one deal of it."""

    name: ClassVar[str]
    players: ClassVar[range]
    verbs: ClassVar[tuple[str, ...]]
    house_rules: ClassVar[tuple[Option, ...]] = ()
    readings: ClassVar[Mapping[str, Mapping[str, Any]]] = {"standard": {}}  # the first is default

    family: ClassVar[str | None] = None  # its folder in `gamester.families`, if it has one
    usual_players: ClassVar[int] = 4
    solo_players: ClassVar[int | None] = None  # for one person with bots, if not the usual
    best_players: ClassVar[range] = range(0)  # for its tile, like `luck`, if it is known
    luck: ClassVar[Literal["most", "half", "little"] | None] = None
    scores_points: ClassVar[bool] = False  # the match is won on `points`, not on balances
    reshuffles: ClassVar[bool] = False
    detail_types: ClassVar[Mapping[str, Any]] = {}  # of events' details, where JSON cannot tell
    hands_name_draws: ClassVar[bool] = False  # `hands` may go on with cards drawn from the bottom

    named_draws: tuple[Pack, ...] = ()  # those cards, for each seat, if this deal was given any

    @abstractmethod
    def start(self) -> None:
        """Take the stakes, deal, and ask for the first move."""

    @abstractmethod
    def legal(self, seat: int) -> Sequence[Move]:
        """The moves of a seat that has been asked."""

    @abstractmethod
    def apply(self, seat: int, move: Move) -> None:
        """Play a legal move, then ask for the next or end the deal."""

    def routine_move(self, seat: int) -> Move | None:
        """The move that a record's `choices` may leave out here. By default, a forced one."""
        legal = self.legal(seat)
        return legal[0] if len(legal) == 1 else None

    def facts(self) -> Any:
        """Public state that bots and screens would otherwise work out from the events."""
        return None

    def hand_bits(self) -> Iterable[int]:
        """Each hand as a mask, so that a view need not go card by card. -1 is any card."""
        return repeat(-1)

    def next_dealer(self) -> int:
        return self.eldest

    def match_is_won(self) -> bool:
        """Whether this finished deal ends the match before option `deals` does."""
        return False

    @classmethod
    def cards(cls, setup: Setup) -> Iterable[Card]:
        return PACK

    @classmethod
    def default_deals(cls, players: int, options: Mapping[str, Any]) -> int:
        return 2 * players

    @classmethod
    def check_options(cls, options: Mapping[str, Any]) -> None:
        """Raise BadOption if values that are each in range do not fit together."""

    @staticmethod
    def cut_order(card: Card) -> int:
        """The lowest by this measure deals first."""
        return card.high_rank

    @classmethod
    def guess_packs(cls, view: Any, rng: random.Random) -> Sequence[Pack] | None:
        """A pack and its reshuffles that could have led to this `View`.

        None leaves it to a general search, which is enough unless moves say a lot about
        hidden cards.
        """
        return None

    # For the adapters. None leaves each to the encoding of the game's family, or the default one.

    @classmethod
    def possible_moves(cls, setup: Setup) -> Iterable[Move] | None:
        """Every move that can ever be legal, in a fixed order: an action is an index into it."""
        return None

    @classmethod
    def max_reward(cls, setup: Setup) -> int | None:
        """The most that a seat can win or lose in a deal, with any void ones before it."""
        return None

    @classmethod
    def max_moves(cls, setup: Setup) -> int | None:
        """The most moves in a deal, with any void ones before it."""
        return None
