"""The server's threads, reviews and sockets take clients in turn. Nothing here is timed."""

import asyncio
import sys
import threading
from types import SimpleNamespace

import pytest
from fakes import as_client
from in_process import ok

import gamester
from gamester.analysis.review import Reviewer, review
from gamester.analysis.review.ledgers import Ledger
from gamester.records import read_deals
from gamester.routing import NEW_TABLE
from gamester.server import broadcast
from gamester.server.broadcast import Broadcaster, Outbox
from gamester.server.http import rate_limit
from gamester.server.http.request_info import RequestInfoMiddleware
from gamester.server.http.request_kinds import RequestKinds
from gamester.server.jobs.bot_threads import BotThreads
from gamester.server.settings import Settings
from gamester.tables.fairness import CLIENT, LoopTurns


async def think(threads, queue, work):
    return await threads.run(queue, work)


@pytest.mark.parametrize(
    ("peer", "headers", "client"),
    [
        ("192.0.2.7", [], "192.0.2.7"),
        ("127.0.0.3", [], "127.0.0.3"),
        ("2001:db8::1", [], "2001:db8::/64"),
        ("192.0.2.7", [(b"x-forwarded-for", b"192.0.2.8")], "192.0.2.7"),
    ],
)
def test_a_client_is_an_address_as_the_limits_count_it(peer, headers, client):
    async def app(*_):
        return CLIENT.get()

    async def scenario():
        scope = {"type": "http", "path": "/", "headers": headers, "client": (peer, 1)}
        return await RequestInfoMiddleware(app, Settings(), RequestKinds([], []))(scope, None, None)

    assert asyncio.run(scenario()) == client


def test_a_clients_bots_have_one_thread_even_if_it_cancels_them():
    async def scenario():
        threads, begun, go_on = BotThreads(), [], threading.Event()

        def slow():
            begun.append(1)
            go_on.wait(30)

        noisy = [as_client("noisy", think(threads, queue, slow)) for queue in ["timed"] * 20]
        noisy.append(as_client("noisy", think(threads, "hints", slow)))
        while not begun:
            await asyncio.sleep(0.001)
        for job in noisy[:10]:
            job.cancel()
        assert await as_client("quiet", think(threads, "timed", lambda: len(begun))) == 1
        go_on.set()
        await asyncio.wait(noisy)
        assert len(begun) == 12
        threads.close()

    asyncio.run(scenario())


def test_a_queue_with_one_thread_takes_clients_in_turn():
    async def scenario():
        threads, served = BotThreads(), []
        jobs = (
            as_client(client, think(threads, "instant", lambda c=client: served.append(c)))
            for client in "nnnnq"
        )
        await asyncio.gather(*jobs)
        assert "".join(served) == "nqnnn"
        threads.close()

    asyncio.run(scenario())


def test_threads_switch_often_only_while_a_bot_thinks():
    async def scenario():
        threads, usual = BotThreads(), sys.getswitchinterval()
        jobs = (
            as_client(client, think(threads, "timed", sys.getswitchinterval)) for client in "abc"
        )
        assert max(await asyncio.gather(*jobs)) < usual / 5
        assert sys.getswitchinterval() == pytest.approx(usual)
        threads.close()

    asyncio.run(scenario())


def test_a_review_can_stop_after_any_choice(monkeypatch):
    match = gamester.new_match("speculant", players=3, seed=1, limit=20, speculator=False)
    match.next_deal()
    while match.to_act:
        legal = match.legal_moves(seat := match.to_act[0])
        match.play(seat, "offer" if "offer" in legal and len(match.deal.moves) < 5 else legal[0])
    expected, judged, add_choice = review(match.record()), [], Ledger.add_choice
    monkeypatch.setattr(Ledger, "add_choice", lambda *a: judged.append(1) or add_choice(*a))
    reviewer, steps = Reviewer(*read_deals(match.record())), 0
    while not reviewer.done:
        reviewer.advance()
        steps += 1
        assert len(judged) <= steps
    assert len(judged) > 20
    assert reviewer.so_far().accounts == expected.accounts


@pytest.mark.parametrize("quiet", [("quiet", "OWN"), ("quiet", "BIG"), ("noisy", "OWN")])
def test_a_few_sockets_do_not_wait_for_hundreds(quiet, monkeypatch):
    monkeypatch.setattr(broadcast, "MOST_CHARACTERS", 0)

    async def scenario():
        broadcaster, sent = Broadcaster(LoopTurns()), []

        async def send(message):
            sent.append(message["text"])

        for name, (client, table) in [("big", ("noisy", "BIG"))] * 300 + [("small", quiet)] * 2:
            CLIENT.set(client)
            Outbox(broadcaster, table, send, lambda name=name: [{"text": name}]).notify()
        for _ in range(2000):
            before = len(sent)
            await asyncio.sleep(0)
            assert len(sent) <= before + 1
        assert len(sent) == 302
        assert sent[:6].count("small") == 2

    asyncio.run(scenario())


def test_only_an_addresss_own_burst_is_spaced_out(app, monkeypatch):
    waits, limiter = [], app.services.rate_limiter

    async def sleep(seconds):
        waits.append(seconds)

    async def scenario():
        for address in ["192.0.2.1"] * 6 + ["192.0.2.2"]:
            await limiter.spread_burst(limiter.client_at(address), NEW_TABLE)

    loop = SimpleNamespace(time=lambda: 0)
    stopped = SimpleNamespace(sleep=sleep, Lock=asyncio.Lock, get_running_loop=lambda: loop)
    monkeypatch.setattr(rate_limit, "asyncio", stopped)
    asyncio.run(scenario())
    assert waits == pytest.approx([0.03, 0.06, 0.09, 0.12])


def test_old_answers_are_streamed_and_whole_by_every_way_of_asking(app):
    people = app.table("minoru", 2, options={"deals": 9})
    heard = people[0].state(since=0)["events"]
    for number in range(8):
        state = people[0].state()
        mover = people[state["to_act"][0]]
        heard += ok(mover.move("done", state["version"], f"race {number}"))["events"]
    assert {event["deal"] for event in heard} >= {*range(1, 9)}
    answers = [
        people[0].onlooker().request("GET", "", params={"since": 0}),
        mover.move("done", 0, "race 7"),  # a repeated move is answered from its `version`
    ]
    assert [ok(answer)["events"] for answer in answers] == [heard, heard]
    record = people[0].request("GET", "record")
    assert gamester.replay(record.text).deals_played == 8
    assert not any("content-length" in answer.headers for answer in [*answers, record])
    assert "content-length" in people[0].request("GET", "").headers
    program, page = (people[0].onlooker().connect(area, since=0) for area in ("api", "ui"))
    assert program.heard[0]["events"] == heard
    assert page.heard[0]["events"] == [event for event in heard if event["deal"] >= 7]  # cached
