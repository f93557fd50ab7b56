"""Timed matches through `tables` and `web` alone, with a fake clock and a store in memory."""

import asyncio
import json
import random
import threading

import pytest
from fakes import FakeClock, InlineBotRunner, MemoryStore
from support import GAMES

import gamester
from gamester.tables.hints.commands import hint
from gamester.tables.play.moves import draft_moves
from gamester.tables.play.page import match_record
from gamester.tables.roster.joining import create_table
from gamester.tables.wire.page_feed import PageFeed
from gamester.web.registry import TableRegistry
from gamester.words import words_in

WORDS = words_in("en")


async def text_of(feed):
    text = feed.next_text(WORDS)
    return text if isinstance(text, str) else await feed.live.turns.join(text)


async def play_a_match(game, store, clock):
    """One person, who follows a hint now and then, against two bots. Gives what the page saw."""
    registry, rng = TableRegistry(store, clock, InlineBotRunner()), random.Random(1)
    made = await create_table(
        registry, WORDS, game, "Anna", options={"deals": 2}, bots=["casual"] * 2, start=True
    )
    live = await registry.find(made["code"])
    anna = live.request(made["token"]).caller
    feed, pages = PageFeed(live, anna, None, dict), []
    with live.listening(anna, lambda: None):
        for second in range(5000):
            pages.append(page := json.loads(await text_of(feed)))
            if page["status"] == "over":
                break
            if page["seat"] in page["room"]["awaited"]:
                request = live.request(made["token"])
                move = rng.choice([page["legal"][0], page["legal"][-1]])
                if second % 10 == 0:
                    move = (await hint(request, WORDS))["move"]
                await live.change(
                    lambda draft, page=page, move=move: draft_moves(
                        draft, anna, str(page["version"]), page["version"], [move]
                    )
                )
            await clock.run_until(clock.now() + 1, registry)
    await registry.close()
    return made, pages


@pytest.mark.parametrize("game", GAMES)
def test_a_timed_match_is_played_stored_and_read_again(game):
    async def scenario():
        store, clock, threads = MemoryStore(), FakeClock(), set(threading.enumerate())
        made, pages = await play_a_match(game, store, clock)
        assert set(threading.enumerate()) <= threads
        last = pages[-1]
        assert last["status"] == "over"
        assert last["scene"]["bill"]
        assert any(page["room"]["clock"] for page in pages)

        again = await TableRegistry(store, clock, InlineBotRunner()).find(made["code"])
        state = json.loads(again.state_json.text(again.viewer_with(made["token"]), None))
        assert (state["version"], state["view"]) == (last["version"], last["view"])
        _, record = await match_record(again, None)
        assert gamester.replay(await again.turns.join(record)).balances == last["balances"]

    asyncio.run(scenario())
