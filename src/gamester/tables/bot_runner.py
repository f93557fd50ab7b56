"""A table's bots, thinking away from the event loop."""

import asyncio
import logging
import random
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress

import gamester
from gamester.bots import Bot
from gamester.bots.simple import any_honest_move
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.tables.members import COVERING_BOT

log = logging.getLogger("gamester")
Moves = list[tuple[int, Move]]
Enough = Callable[[Match], bool]
LONGEST_BURST = 0.5  # seconds of thought, after which the moves found so far are played


class Thinkers:
    """Bots at `instant` tables never rest. They share one thread, and no others wait for it."""

    def __init__(self, executor: Executor | None = None) -> None:
        self.paced = executor or ThreadPoolExecutor(4, "bot")
        self.instant = executor or ThreadPoolExecutor(1, "instant-bot")

    def close(self) -> None:
        for executor in self.paced, self.instant:
            executor.shutdown(wait=False, cancel_futures=True)


class TableBots:
    def __init__(self, thinkers: Thinkers, on_thought: Callable[[], None]) -> None:
        self._thinkers = thinkers
        self._on_thought = on_thought
        self._bots: dict[tuple[int, str], Bot] = {}
        self._occasion: object = None
        self._thoughts: dict[int, asyncio.Future[Moves]] = {}  # by the deal's number of moves

    def attend_to(self, occasion: object) -> None:
        """Drop every thought that was begun on another occasion."""
        if occasion != self._occasion:
            for thought in self._thoughts.values():
                thought.cancel()
            self._occasion, self._thoughts = occasion, {}

    def close(self) -> None:
        self.attend_to(None)
        self._on_thought = lambda: None

    def think(
        self,
        match: Match,
        seats: Mapping[int, str],
        enough: Enough = lambda _: True,
        *,
        instant: bool = False,
    ) -> Moves | None:
        """The moves of the bots in these seats, until `enough`; None while they are thinking."""
        thought = self._thoughts.get(len(match.deal.moves))
        if not thought:
            for seat, name in seats.items():
                if (seat, name) not in self._bots:
                    self._bots[seat, name] = gamester.bot(name)
            bots = {seat: self._bots[seat, name] for seat, name in seats.items()}
            loop = asyncio.get_running_loop()
            executor = self._thinkers.instant if instant else self._thinkers.paced
            thought = loop.run_in_executor(executor, _play_on, match.copy(), bots, enough)
            thought.add_done_callback(self._finished)
            self._thoughts[len(match.deal.moves)] = thought
        return thought.result() if thought.done() else None

    def move_now(self, match: Match, seat: int, name: str) -> Move:
        """For when lateness would betray a hand: a rule of thumb stands in for a slow thought."""
        legal = match.legal_moves(seat)
        if len(legal) == 1:
            return legal[0]
        moves = self.think(match, {seat: name})
        return moves[0][1] if moves else _by_rule_of_thumb(match.view(seat))

    def _finished(self, thought: asyncio.Future[Moves]) -> None:
        if not thought.cancelled():
            self._on_thought()


def _play_on(match: Match, bots: Mapping[int, Bot], enough: Enough) -> Moves:
    moves: Moves = []
    began = time.monotonic()
    while waiting := [seat for seat in match.to_act if seat in bots]:
        # A bot finishes its betting slip before the next one begins.
        seat = moves[-1][0] if moves and moves[-1][0] in waiting else waiting[0]
        view = match.view(seat)
        try:
            match.play(seat, bots[seat].choose(view))
        except Exception:  # a bot's bug must not stop everyone's evening
            log.exception("A bot failed, and a simpler one moved for it")
            match.play(seat, _by_rule_of_thumb(view))
        moves.append(match.deal.moves[-1])
        if enough(match) or time.monotonic() - began > LONGEST_BURST:
            break
    return moves


def _by_rule_of_thumb(view: View) -> Move:
    with suppress(Exception):  # this may be the very bot that has failed
        if (move := gamester.bot(COVERING_BOT).choose(view)) in view.legal_moves:
            return move
    return any_honest_move(view, random.Random())
