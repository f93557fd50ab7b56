"""Running a table's bots, on whatever runner the table is given."""

import asyncio
import logging
import random
import time
import zlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Any, Literal, Protocol, TypeVar

import gamester
from gamester.bots import Bot
from gamester.bots.simple import any_honest_move
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.tables.roster.members import COVERING_BOT

log = logging.getLogger("gamester")
Moves = list[tuple[int, Move]]
StopWhen = Callable[[Match], bool]
LONGEST_BURST = 0.1  # seconds of thinking, after which the moves found so far are played
Result = TypeVar("Result")
# Bots at `instant` tables never rest, so neither timed tables nor hints wait in their queue.
Queue = Literal["timed", "instant", "hints"]


class BotRunner(Protocol):
    """Threads in the server; the event loop itself where there are none."""

    def run(self, queue: Queue, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """Start the work, in `CLIENT`'s turn. Cancelling the future drops it, unless begun."""


class TableBots:
    def __init__(self, runner: BotRunner, on_decided: Callable[[], None]) -> None:
        self._runner = runner
        self._on_decided = on_decided
        self._context = copy_context()  # whoever made or loaded the table pays for its bots
        self._bots: dict[tuple[int, str], Bot] = {}
        self._seed: int | None = None
        self._position: object = None
        self._decisions: dict[Hashable, asyncio.Future[Any]] = {}

    def set_position(self, position: object, seed: int | None = None) -> None:
        """Drop the decisions that were started for any other position."""
        if seed != self._seed:
            self._seed, self._bots = seed, {}
        if position != self._position:
            for decision in self._decisions.values():
                decision.cancel()
            self._position, self._decisions = position, {}

    def close(self) -> None:
        self.set_position(None)
        self._on_decided = lambda: None

    def think(
        self,
        match: Match,
        seats: Mapping[int, str],
        stop_when: StopWhen = lambda _: True,
        *,
        instant: bool = False,
    ) -> Moves | None:
        """The next moves of the bots in these seats, or None while they are still thinking."""
        work = partial(_play_on, stop_when=stop_when)
        found = self.consider(len(match.deal.moves), match, seats, work, instant=instant)
        return found[0] if found else None

    def consider(
        self,
        key: Hashable,
        match: Match,
        seats: Mapping[int, str],
        work: Callable[[Match, Mapping[int, Bot]], Result],
        *,
        instant: bool = False,
    ) -> tuple[Result] | None:
        """Give `work` a copy of the match and these bots, once for each key. None until it ends."""
        decision = self._decisions.get(key)
        if not decision:
            for seat, name in seats.items():
                if (seat, name) not in self._bots:
                    bot = gamester.bot(name) if self._seed is None else SeededBot(name, self._seed)
                    self._bots[seat, name] = _FailSafeBot(bot)
            bots = {seat: self._bots[seat, name] for seat, name in seats.items()}
            queue: Queue = "instant" if instant else "timed"
            decision = self._context.run(self._runner.run, queue, partial(work, match.copy(), bots))
            decision.add_done_callback(self._finished)
            self._decisions[key] = decision
        return (decision.result(),) if decision.done() else None

    def move_now(self, match: Match, seat: int, name: str) -> Move:
        """For when a delay would reveal a hand: a simple bot moves if this one is not ready."""
        legal = match.legal_moves(seat)
        if len(legal) == 1:
            return legal[0]
        if moves := self.think(match, {seat: name}):
            return moves[0][1]
        if self._seed is not None:  # its move must not depend on how busy the machine is
            return _FailSafeBot(SeededBot(name, self._seed)).choose(match.view(seat))
        return _fallback_move(match.view(seat))

    def _finished(self, decision: asyncio.Future[Any]) -> None:
        if not decision.cancelled():
            self._on_decided()


class SeededBot(Bot):
    """Seeded afresh for each choice, so that restarts and dropped decisions change nothing."""

    def __init__(self, name: str, seed: int) -> None:
        super().__init__()
        self._name, self._seed = name, seed

    def decide(self, view: View) -> Move:
        place = f"{self._seed} {view.deal_number} {view.seat} {len(view.events)}"
        return gamester.bot(self._name, seed=zlib.crc32(place.encode())).choose(view)


class _FailSafeBot(Bot):
    """A bot's bug must not stop the table."""

    def __init__(self, bot: Bot) -> None:
        super().__init__()
        self._bot = bot

    def decide(self, view: View) -> Move:
        try:
            return view.legal_moves[view.legal_moves.index(self._bot.choose(view))]
        except Exception:
            log.exception("A bot failed, and a simpler one moved for it")
            return _fallback_move(view)


def next_bot(match: Match, waiting: Sequence[int]) -> int:
    """A bot finishes its betting slip before the next one begins, wherever a burst has ended."""
    moves = match.deal.moves
    return moves[-1][0] if moves and moves[-1][0] in waiting else waiting[0]


def _play_on(match: Match, bots: Mapping[int, Bot], stop_when: StopWhen) -> Moves:
    moves: Moves = []
    began = time.monotonic()
    while waiting := [seat for seat in match.to_act if seat in bots]:
        seat = next_bot(match, waiting)
        match.play(seat, bots[seat].choose(match.view(seat)))
        moves.append(match.deal.moves[-1])
        if stop_when(match) or time.monotonic() - began > LONGEST_BURST:
            break
    return moves


def _fallback_move(view: View) -> Move:
    with suppress(Exception):  # this may be the very bot that has failed
        if (move := gamester.bot(COVERING_BOT).choose(view)) in view.legal_moves:
            return move
    return any_honest_move(view, random.Random())
