"""Running a table's bots, on whatever runner the table is given."""

import asyncio
import logging
import random
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Literal, Protocol, TypeVar

import gamester
from gamester.bots import Bot
from gamester.bots.simple import any_honest_move
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.tables.members import COVERING_BOT

log = logging.getLogger("gamester")
Moves = list[tuple[int, Move]]
StopWhen = Callable[[Match], bool]
LONGEST_BURST = 0.5  # seconds of thinking, after which the moves found so far are played
Result = TypeVar("Result")
# Bots at `instant` tables never rest, so neither timed tables nor hints wait in their queue.
Queue = Literal["timed", "instant", "hints"]


class BotRunner(Protocol):
    """Threads in the server; the event loop itself where there are none."""

    def run(self, queue: Queue, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """Start the work. Cancelling the future drops it, if it has not begun."""


class TableBots:
    def __init__(self, runner: BotRunner, on_decided: Callable[[], None]) -> None:
        self._runner = runner
        self._on_decided = on_decided
        self._bots: dict[tuple[int, str], Bot] = {}
        self._position: object = None
        self._decisions: dict[int, asyncio.Future[Moves]] = {}  # by the deal's number of moves

    def set_position(self, position: object) -> None:
        """Drop the decisions that were started for any other position."""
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
        decision = self._decisions.get(len(match.deal.moves))
        if not decision:
            for seat, name in seats.items():
                if (seat, name) not in self._bots:
                    self._bots[seat, name] = gamester.bot(name)
            bots = {seat: self._bots[seat, name] for seat, name in seats.items()}
            work = partial(_play_on, match.copy(), bots, stop_when)
            decision = self._runner.run("instant" if instant else "timed", work)
            decision.add_done_callback(self._finished)
            self._decisions[len(match.deal.moves)] = decision
        return decision.result() if decision.done() else None

    def move_now(self, match: Match, seat: int, name: str) -> Move:
        """For when a delay would reveal a hand: a simple bot moves if this one is not ready."""
        legal = match.legal_moves(seat)
        if len(legal) == 1:
            return legal[0]
        moves = self.think(match, {seat: name})
        return moves[0][1] if moves else _fallback_move(match.view(seat))

    def _finished(self, decision: asyncio.Future[Moves]) -> None:
        if not decision.cancelled():
            self._on_decided()


def _play_on(match: Match, bots: Mapping[int, Bot], stop_when: StopWhen) -> Moves:
    moves: Moves = []
    began = time.monotonic()
    while waiting := [seat for seat in match.to_act if seat in bots]:
        # A bot finishes its betting slip before the next one begins.
        seat = moves[-1][0] if moves and moves[-1][0] in waiting else waiting[0]
        view = match.view(seat)
        try:
            match.play(seat, bots[seat].choose(view))
        except Exception:  # a bot's bug must not stop the table
            log.exception("A bot failed, and a simpler one moved for it")
            match.play(seat, _fallback_move(view))
        moves.append(match.deal.moves[-1])
        if stop_when(match) or time.monotonic() - began > LONGEST_BURST:
            break
    return moves


def _fallback_move(view: View) -> Move:
    with suppress(Exception):  # this may be the very bot that has failed
        if (move := gamester.bot(COVERING_BOT).choose(view)) in view.legal_moves:
            return move
    return any_honest_move(view, random.Random())
