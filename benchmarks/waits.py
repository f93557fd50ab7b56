"""How long a person waits between one thing that they do and the next, on a fake clock.

.venv/bin/python benchmarks/waits.py [DEALS]

Each game is played at the relaxed pace with its default rules: alone against casual bots, as the
home page starts it, and among four people. A wait ends when the table asks for a move or a card, or
when the page has told the end of the deal and shows Next deal. Nobody skips. “If any” is the median
without the waits of 0, as between one's own draws.

Then comes the length in minutes of the “ten-minute” match, among each number of people.
"""

import asyncio
import statistics
import sys
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from fakes import FakeClock, InlineBotRunner, MemoryStore

import gamester
from gamester.catalogue import all_games
from gamester.tables.orders.commands import orders_json, set_orders
from gamester.tables.play.commands import mark_ready
from gamester.tables.play.match_length import party_options
from gamester.tables.play.moves import draft_moves, start
from gamester.tables.roster.joining import create_table, join
from gamester.tables.timing.pacing import current_pace, pacing_for
from gamester.web.game_list import game_cards
from gamester.web.registry import TableRegistry
from gamester.words import words_in

WORDS = words_in("en")
# What we suppose that a person takes, in seconds.
TO_LAY, TO_MOVE, TO_BET, TO_READ_A_BILL = 1.0, 2.5, 20.0, 5.0
ENDING_HANDS = 2.5  # the longest that a page lingers on a deal's last line, in pauses for a hand


class Player:
    def __init__(self, live, token):
        self.live, self.member = live, live.viewer_with(token)
        self.bot = gamester.bot("casual")
        self.acted_at = self.due = None
        self.waits = []

    def asked_from(self, now):
        """When this person can next do something, and how long they take over it."""
        table, schedule = self.live.table, self.live.schedule
        match, pace = table.play.match, current_pace(table)
        if not match.to_act:
            if self.member in table.play.ready:
                return None
            pacing = pacing_for(match.setup.game)
            told = pacing.playback_seconds(table, pace)
            told += pacing.bill_seconds(match.deal, pace) - pace.bill
            return table.play.moved_at + told + ENDING_HANDS * pace.hand, TO_READ_A_BILL
        if table.roster.seat_of(self.member) not in schedule.awaited:
            return None
        kind = schedule.countdown and schedule.countdown.kind
        if kind == "cut":
            return None
        is_betting = match.deal.together and kind != "auction"
        return now, TO_LAY if kind == "lay" else TO_BET if is_betting else TO_MOVE

    async def act(self, now):
        live, match = self.live, self.live.table.play.match
        orders = orders_json(live.table, self.member)
        if not match.to_act:
            await live.change(lambda draft: mark_ready(draft, self.member, 1, match.deal_number))
        elif to_lay := orders["orders"]["to_lay"]:
            await live.change(partial(set_orders, caller=self.member, tap=to_lay[0]))
        else:
            seat, ahead, moves = live.table.roster.seat_of(self.member), match.copy(), []
            while not moves or (ahead.deal.together and seat in ahead.to_act):
                moves.append(self.bot.choose(ahead.view(seat)))
                ahead.play(seat, moves[-1])
            version = live.table.cursor.version
            await live.change(
                partial(
                    draft_moves,
                    member=self.member,
                    move_id=str(version),
                    version=version,
                    moves=moves,
                )
            )
        self.acted_at, self.due = now, None

    async def step(self, now):
        asked = self.asked_from(now)
        if not asked:
            self.due = None
        elif self.due is None:
            ready_at, seconds = asked
            is_a_race = any(event.kind == "row" for event in self.live.table.play.match.deal.log)
            if self.acted_at is not None and not is_a_race:
                self.waits.append(max(0, ready_at - self.acted_at))
            self.due = ready_at + seconds
        elif now >= self.due:
            await self.act(now)


async def measure(game, people, bots, deals, *, lively=True):
    """Every wait, and the mean length of a deal that counts."""
    clock = FakeClock()
    registry = TableRegistry(MemoryStore(), clock, InlineBotRunner())
    endless = {"target": 10_000} if all_games()[game].scores_points else {}
    made = await create_table(
        registry, WORDS, game, "P0", options={"deals": deals, **endless}, bots=["casual"] * bots
    )
    live = await registry.find(made["code"])
    guests = [await join(live, f"P{number}") for number in range(1, people)]
    players = [Player(live, each["token"]) for each in (made, *guests)]
    for player in players:
        live.presence.count_local_socket(player.member, 1, clock.now())
        await live.change(partial(set_orders, caller=player.member, lively=lively, lay=lively))
    await live.change(start)
    began = clock.now()
    while not live.table.play.match.over:
        await clock.run_until(clock.now(), registry)
        for player in players:
            await player.step(clock.now())
        if any(player.due is None and player.asked_from(clock.now()) for player in players):
            continue
        await clock.run_until(clock.now(), registry)
        times = [timer.when for timer in clock.timers] + [p.due for p in players if p.due]
        if not any(p.due is None and p.asked_from(clock.now()) for p in players) and times:
            await clock.run_until(max(clock.now(), min(times)), registry)
    await registry.close()
    return [wait for player in players for wait in player.waits], (clock.now() - began) / deals


def summary(waits):
    real = statistics.median([wait for wait in waits if wait > 0] or [0])
    return f"{statistics.median(waits):7.1f}{real:7.1f}{statistics.quantiles(waits, n=20)[-1]:7.1f}"


async def main(deals):
    print(f"{'':16}{'alone':>21}{'as a program':>21}{'four people':>21}")
    print(f"{'':16}" + f"{'median':>7}{'if any':>7}{'95%':>7}" * 3)
    for card in game_cards(WORDS):
        game, bots = card["name"], card["solo"] - 1
        alone, _ = await measure(game, 1, bots, deals)
        unasked, _ = await measure(game, 1, bots, deals, lively=False)
        four, _ = await measure(game, 4, 0, deals)
        print(f"{game:16}{summary(alone)}{summary(unasked)}{summary(four)}", flush=True)
    sizes = 2, 4, 6, 8
    print(f"\n{'people':16}" + "".join(f"{size:7}" for size in sizes))
    for name, game in all_games().items():
        minutes = [
            (await measure(name, size, 0, deals // 4))[1] * party_options(game, size)["deals"] / 60
            for size in sizes
            if size in game.players
        ]
        print(f"{name:16}" + "".join(f"{each:7.1f}" for each in minutes), flush=True)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 100))
