"""How long a club takes to open at one week and at ten years, and how much memory it takes.

Each opening is in a new process. Run: .venv/bin/python benchmarks/old_club.py
"""

import asyncio
import gc
import multiprocessing
import random
import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from fakes import FakeClock, InlineBotRunner

from gamester.server.storage.database import open_database
from gamester.server.storage.snapshots import SqlSnapshots
from gamester.server.storage.store import SqlStore
from gamester.tables.club.commands import keep
from gamester.tables.play.commands import return_to_lobby
from gamester.tables.play.moves import start
from gamester.tables.roster.joining import create_table, join
from gamester.tables.standings.page import standings
from gamester.tables.wire.page_feed import PageFeed
from gamester.web.dispatch import all_routes
from gamester.web.registry import TableRegistry
from gamester.words import words_in

WORDS = words_in("en")
GAMES = "hannikin", "speculant", "comet", "minoru", "bone-ace", "manille"
MATCHES_A_WEEK = 6


def registry_on(database, *, with_snapshots):
    store = SqlStore(open_database(database))
    registry = TableRegistry(store, FakeClock(), InlineBotRunner())
    registry.snapshots = SqlSnapshots(store) if with_snapshots else None
    return registry


async def make_club(database, matches):
    """Four people play matches of two deals, each game in turn, with random moves."""
    registry, rng = registry_on(database, with_snapshots=True), random.Random(1)
    made = await create_table(registry, WORDS, GAMES[0], "A", options={"deals": 2}, pace="instant")
    live = await registry.find(made["code"])
    for name in "BCD":
        await join(live, name)
    await live.change(lambda draft: keep(draft, "Club"))

    def play(draft):
        start(draft)
        while seats := draft.match.to_act:
            legal = draft.match.legal_moves(seats[0])
            draft.play(seats[0], rng.choice([legal[0], legal[-1]]), f"{rng.random()}")

    for number in range(1, matches + 1):
        await live.change(play)
        game = GAMES[number % len(GAMES)]
        await live.change(lambda d, n=number, g=game: return_to_lobby(d, n, g, None, {"deals": 2}))
        registry.clock.time += 600 if number % MATCHES_A_WEEK else 7 * 86_400
    await registry.snapshots.close()
    await registry.store.close()
    return made, live.table.cursor.position


def open_club(database, made, with_snapshots):
    """To its first page and its standings."""

    async def scenario():
        all_routes()
        registry = registry_on(database, with_snapshots=with_snapshots)
        await registry.store.check()
        gc.collect()
        gc.freeze()  # as the server does
        memory, began = psutil.Process().memory_info().rss, time.process_time()
        live = await registry.find(made["code"])
        PageFeed(live, live.viewer_with(made["token"]), None, dict).next_text(WORDS)
        standings(live.table, WORDS)
        return time.process_time() - began, psutil.Process().memory_info().rss - memory

    return asyncio.run(scenario())


def main():
    print("matches  entries  opened from  CPU, s  memory, MB")
    for matches in MATCHES_A_WEEK, 3000:
        with tempfile.TemporaryDirectory() as folder:
            database = str(Path(folder) / "tables.db")
            made, entries = asyncio.run(make_club(database, matches))
            for source, with_snapshots in ("a snapshot", True), ("the log", False):
                with multiprocessing.get_context("spawn").Pool(1) as pool:
                    seconds, memory = pool.apply(open_club, (database, made, with_snapshots))
                print(f"{matches:7} {entries:8}  {source:11} {seconds:7.3f} {memory / 1e6:11.1f}")


if __name__ == "__main__":
    main()
