"""The timing of a deal at a timed table. These defaults suit a new game.

A family overrides them in `families/<family>/pacing.py`. No time may depend on an unseen card.
"""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from math import inf
from typing import NamedTuple

from gamester.core.family import family_part
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.tables.draft import Draft
from gamester.tables.orders.rules import Orders
from gamester.tables.prepared.preparation import is_practice
from gamester.tables.roster.members import Member
from gamester.tables.table import Table
from gamester.tables.timing.bot_runner import Moves, TableBots
from gamester.tables.timing.paces import PACES, Pace, solo_pace, without_countdowns

SEARCHING_BOTS = frozenset({"expert"})
ROUND_PAUSES = 4  # however many bots move together, they take about this many pauses in all


class ScheduledAction(NamedTuple):
    due: float
    do: Callable[[Draft], None]


class Countdown(NamedTuple):
    kind: str
    due: float
    length: float


def current_pace(table: Table) -> Pace:
    name = table.settings.pace
    solo = table.orders.solo_player if name != "instant" else None
    pace = solo_pace(name, skipping=table.orders[solo].skipping) if solo else PACES[name]
    return without_countdowns(pace) if is_practice(table.play.prepared) else pace


def play_moves(moves: Moves, draft: Draft) -> None:
    for seat, move in moves:
        draft.play(seat, move)


class Pacing:
    """Plans the next step of a deal: `plan` fills in `actions`, `countdown` and `awaited`."""

    def __init__(
        self,
        table: Table,
        match: Match,
        runner: TableBots,
        bots: Mapping[int, str],
        people_here: Collection[Member],
        start: float,
        now: float,
    ) -> None:
        """`bots` names the bot in each seat that has one. No pause begins before `start`."""
        self.table, self.match, self.runner, self.bots = table, match, runner, bots
        self.people_here, self.start, self.now = people_here, start, now
        self.pace = current_pace(table)
        self.alone = table.orders.solo_player
        self.actions: list[ScheduledAction] = []
        self.countdown: Countdown | None = None
        self.awaited: list[int] = []  # without the seats whose moves will play themselves

    @classmethod
    def bill_seconds(cls, deal: Game, pace: Pace) -> float:
        """The pause between this finished deal and the next."""
        return pace.bill + pace.hand * sum(event.kind == "shown" for event in deal.log)

    @classmethod
    def playback_seconds(cls, table: Table, pace: Pace) -> float:
        """Added to that pause, where pages play back an ending that the players can hurry."""
        return 0

    # The next step

    def plan(self) -> None:
        deal = self.match.deal
        seat = deal.to_act[0]
        if deal.together:
            people = [each for each in deal.to_act if each not in self.bots]
            if people and self.table.play.has_seeded_bots:
                self.awaited = people  # they speak first, so that timing cannot decide the order
            else:
                self.plan_round()
        elif seat in self.bots:
            self.awaited = [seat]
            self.plan_bot(seat)
        else:
            self.plan_person(seat)

    def plan_bot(self, seat: int) -> None:
        if moves := self.runner.think(self.match, {seat: self.bots[seat]}):
            self.add_moves(self.after_last_move(self.bot_pause(moves[0][1])), moves)

    def plan_bot_in_fixed_time(self, seat: int, pause: float) -> None:
        """For where a bot's speed would show its cards. A simple bot moves if it is not ready."""
        match, runner, name = self.match, self.runner, self.bots[seat]

        def play(draft: Draft) -> None:
            draft.play(seat, runner.move_now(match, seat, name))

        runner.think(match, {seat: name})
        self.add(self.after_last_move(self.with_thinking_time(pause)), play)

    def bot_pause(self, move: Move) -> float:
        return self.pace.bot

    def plan_person(self, seat: int) -> None:
        if move := self.auto_move(self.match, seat):
            self.add_moves(self.after_last_move(self.pace.forced), [(seat, move)])
        else:
            self.awaited = [seat]

    def plan_round(self) -> None:
        """Several seats may move at once. The bots go in steps, with a pause before each."""
        self.awaited = self.match.to_act
        if self.bots.keys().isdisjoint(self.awaited):
            return
        if moves := self.runner.think(self.match, self.bots, self.ends_step):
            self.add_moves(self.after_last_move(self.round_pause()), moves)

    def round_pause(self) -> float:
        return self.pace.bot * min(1, ROUND_PAUSES / len(self.bots))

    @staticmethod
    def ends_step(match: Match) -> bool:
        """Whether the last move ends a step of the bots' round: by default, one bot is done."""
        deal = match.deal
        return not deal.together or deal.moves[-1][0] not in deal.to_act

    # Helpers for subclasses

    def orders_of(self, seat: int) -> Orders:
        return self.table.orders[self.table.roster.seats[seat]]

    def auto_move(self, match: Match, seat: int) -> Move | None:
        """The move that the table makes for a person: a forced one, or one that they ordered."""
        rules = self.table.orders.rules_at(seat, match)
        return None if rules.orders.waited_for else rules.move()

    def add(self, due: float, do: Callable[[Draft], None]) -> None:
        if due < inf:
            self.actions.append(ScheduledAction(due, do))

    def add_moves(self, due: float, moves: Moves) -> None:
        self.add(due, partial(play_moves, moves))

    def after_last_move(self, pause: float) -> float:
        return max(self.table.play.moved_at, self.start) + pause

    def count_down(self, kind: str, since: float, length: float) -> float:
        """Show everyone a countdown, and return the time at which it ends."""
        if length == inf:
            return inf
        self.countdown = Countdown(kind, max(since, self.start) + length, length)
        return self.countdown.due

    def with_thinking_time(self, pause: float) -> float:
        """A fixed pause must be long enough for a bot that searches, if one is at the table."""
        searching = not SEARCHING_BOTS.isdisjoint(self.bots.values())
        return max(pause, self.pace.thinking) if searching else pause


def pacing_for(game: type[Game]) -> type[Pacing]:
    return family_part(game, "pacing", Pacing)
