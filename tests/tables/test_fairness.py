"""Long work goes in short steps, and clients take turns. Nothing here is timed."""

import asyncio
import json
import random
from collections import Counter
from functools import partial

import pytest
from fakes import FakeClock, MemoryStore, as_client
from support import GAMES

from gamester.core.match import Match
from gamester.tables import fairness
from gamester.tables.fairness import CLIENT, FairLock, LoopTurns, is_over_share
from gamester.tables.play import event_history
from gamester.tables.play.moves import start
from gamester.tables.play.page import match_record
from gamester.tables.roster.joining import create_table
from gamester.tables.wire import page_feed
from gamester.tables.wire.page_feed import PageFeed
from gamester.tables.wire.shared_texts import SharedTexts
from gamester.tables.wire.state_feed import StateFeed, streamed_state
from gamester.web.registry import TableRegistry
from gamester.words import words_in

WORDS = words_in("en")


@pytest.fixture(autouse=True)
def one_piece_to_a_step(monkeypatch):
    monkeypatch.setattr(fairness, "STEP_SECONDS", 0)


def test_clients_take_turns_and_each_keeps_its_own_order():
    async def scenario():
        lock, served = FairLock(), []

        async def job(name):
            async with lock.turn():
                served.append(name)
                await asyncio.sleep(0)

        names = ["a1", "a2", "a3", "a4", "b1", "b2", "c1"]
        await asyncio.gather(*(as_client(name[0], job(name)) for name in names))
        assert served == ["a1", "b1", "c1", "a2", "b2", "a3", "a4"]

    asyncio.run(scenario())


def test_a_client_holds_one_slot_and_a_cancelled_job_gives_up_its_place():
    async def scenario():
        lock, inside = FairLock(2), []

        async def job(name):
            async with lock.turn():
                inside.append(name)
                await asyncio.Event().wait()

        jobs = {name: as_client(name[0], job(name)) for name in ["a1", "a2", "a3", "b1", "c1"]}
        for cancelled, expected in ("a2", "a1 b1"), ("a1", "a1 b1 c1"), ("b1", "a1 b1 c1 a3"):
            await asyncio.sleep(0)
            jobs[cancelled].cancel()
            await asyncio.wait([jobs[cancelled]])
            await asyncio.sleep(0)
            assert inside == expected.split()

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("owners", "refused"),
    [("aaa", ""), ("aaaa", "a"), ("aaab", "a"), ("aabb", "ab"), ("abcd", "abcde")],
)
def test_a_full_queue_refuses_only_those_who_have_their_share(owners, refused):
    async def asks():
        return is_over_share(owners, 4)

    async def scenario():
        return "".join([client for client in "abcde" if await as_client(client, asks())])

    assert asyncio.run(scenario()) == refused


def test_each_round_of_the_loop_runs_one_step_and_a_clients_texts_are_joined_one_by_one():
    async def scenario():
        turns, log = LoopTurns(), []

        def pieces(text):
            for letter in text:
                log.append(letter)
                yield letter

        texts = {"aaa": "noisy", "bbb": "noisy", "qq": "quiet"}
        joined = asyncio.gather(
            *(as_client(texts[x], turns.join(turns.texts(pieces(x)))) for x in texts)
        )
        while not joined.done():
            before = len(log)
            await asyncio.sleep(0)
            assert len(log) <= before + 1
        assert joined.result() == [*texts]
        assert "".join(log) == "aqaqabbb"

    asyncio.run(scenario())


class IdleBots:
    """They never answer, so the tests make their moves."""

    def __init__(self):
        self.payers = []

    def run(self, queue, work):
        self.payers.append(CLIENT.get())
        return asyncio.Future()


async def new_table(game, store=None, runner=None):
    registry = TableRegistry(store or MemoryStore(), FakeClock(), runner or IdleBots())
    options = {"deals": 50} | ({"target": 1000} if game == "manille" else {})
    made = await create_table(
        registry, WORDS, game, options=options, bots=["random"] * 3, pace="instant", party=False
    )
    live = await registry.find(made["code"])
    await live.change(start)
    return live


async def play_to_deal(live, number):
    def command(draft):
        rng, match = random.Random(number), draft.match
        while match.deal_number < number:
            draft.play(seat := match.to_act[0], rng.choice(match.legal_moves(seat)))

    await live.change(command)


@pytest.mark.parametrize("game", GAMES)
def test_old_events_come_whole_as_of_the_asking_and_one_move_to_a_piece(game, monkeypatch):
    async def scenario():
        store = MemoryStore()
        live = await new_table(game, store=store)
        await play_to_deal(live, 7)
        version = live.table.cursor.version
        asked = [(seat, since) for seat in (0, 2) for since in (-1, 0, *range(9, version, 23))]
        with monkeypatch.context() as patch:  # the same table, with no deal to be played again
            patch.setattr(event_history, "DEALS_CACHED", 1000)
            whole = await TableRegistry(store, FakeClock(), IdleBots()).find(live.table.code)
            seats = whole.table.roster.seats
            expected = [whole.state_json.text(seats[seat], since) for seat, since in asked]
        assert live.state_json.is_long(0)
        assert not whole.state_json.is_long(0)
        answers = [
            streamed_state(live, live.table.roster.seats[seat], since) for seat, since in asked
        ]
        await play_to_deal(live, 11)

        played, play = [], Match.play
        monkeypatch.setattr(Match, "play", lambda *move: played.append(move) or play(*move))
        monkeypatch.setattr(fairness, "STEP_SECONDS", 0)
        step = live.turns.step
        moves_in_a_step = []

        def counted_step():
            moves_in_a_step.append(len(played))
            played.clear()
            return step()

        monkeypatch.setattr(live.turns, "step", counted_step)
        for texts, text in zip(answers, expected, strict=True):
            assert await live.turns.join(texts) == text
        assert max(moves_in_a_step) == 1

    asyncio.run(scenario())


def test_a_feed_that_is_far_behind_gives_pieces_and_then_goes_on_from_them(monkeypatch):
    async def scenario():
        live = await new_table("minoru")
        await play_to_deal(live, 6)
        feed = StateFeed(live, None, 0)
        pieces = feed.next_text(WORDS)
        assert not isinstance(pieces, str)
        first = json.loads(await live.turns.join(pieces))
        await play_to_deal(live, live.table.play.match.deal_number + 1)
        second = json.loads(feed.next_text(WORDS))
        everything = json.loads(await live.turns.join(streamed_state(live, None, 0)))["events"]
        assert first["events"] + second["events"] == everything

        await live.change(lambda draft: draft.play(draft.match.to_act[0], "done"))
        at_once = PageFeed(live, None, None, dict).next_text(words_in("ru"))
        live.page_texts = SharedTexts()
        monkeypatch.setattr(page_feed, "MOST_EVENTS_AT_ONCE", 0)
        pieces = PageFeed(live, None, None, dict).next_text(words_in("ru"))
        assert isinstance(at_once, str)
        assert not isinstance(pieces, str)
        assert await live.turns.join(pieces) == at_once

    asyncio.run(scenario())


def test_a_record_comes_a_deal_at_a_time_as_of_the_asking():
    async def scenario():
        live = await new_table("minoru")
        await play_to_deal(live, 6)
        expected = live.table.play.match.record(finished_only=True)
        _, pieces = await match_record(live, None)
        await play_to_deal(live, 8)
        texts = [text async for text in pieces]
        assert "".join(texts) == expected
        assert max(text.count("[[deal]]") for text in texts) == 1

    asyncio.run(scenario())


def test_a_short_log_is_loaded_before_another_clients_long_ones():
    async def scenario():
        store, loaded = MemoryStore(), []
        tables = [await new_table("minoru", store=store) for _ in range(4)]
        for live in tables[:3]:
            await play_to_deal(live, 10)
        registry = TableRegistry(store, FakeClock(), IdleBots())

        async def load(live):
            await registry.find(live.table.code)
            loaded.append(CLIENT.get())

        await asyncio.gather(*map(as_client, ["noisy"] * 3 + ["quiet"], map(load, tables)))
        assert loaded == ["quiet", "noisy", "noisy", "noisy"]

    asyncio.run(scenario())


def test_a_tables_bots_are_paid_for_by_its_maker_whoever_moves_it_on():
    bots = IdleBots()

    async def scenario():
        live = await as_client("maker", new_table("minoru", runner=bots))
        await as_client("visitor", play_to_deal(live, 2))

    asyncio.run(scenario())
    assert bots.payers == ["maker", "maker"]


def test_an_onlookers_coming_and_going_is_sent_to_nobody_else():
    async def scenario():
        live, told = await new_table("minoru"), []
        with live.listening(None, lambda: told.append("first")):
            told.clear()
            with live.listening(None, lambda: told.append("second")):
                pass
            assert told == ["second"]

    asyncio.run(scenario())


def test_pages_share_what_is_written_but_only_within_a_seat_and_a_language(monkeypatch):
    written = Counter()

    def counted(write, *arguments):
        written[write.__name__] += 1
        return write(*arguments)

    for name in "scene", "story_lines", "people_json":
        monkeypatch.setattr(page_feed, name, partial(counted, getattr(page_feed, name)))

    async def scenario():
        live = await new_table("comet")
        kinds = [(None, WORDS), (None, words_in("ru")), (live.table.roster.seats[1], WORDS)]
        feeds = [(PageFeed(live, viewer, None, dict), words) for viewer, words in kinds * 20]
        for _ in range(2):
            written.clear()
            texts = [feed.next_text(words) for feed, words in feeds]
            assert written == {"scene": 3, "story_lines": 3, "people_json": 1}
            assert texts == texts[:3] * 20
            assert len({json.dumps(json.loads(text)["scene"]) for text in texts}) == 3
            seat = live.table.play.match.to_act[0]
            move = live.table.play.match.legal_moves(seat)[0]
            await live.change(lambda draft, seat=seat, move=move: draft.play(seat, move))

    asyncio.run(scenario())
