"""A quiet table beside one client that does all that the limits allow. It needs Linux.

.venv/bin/python benchmarks/fairness.py                     every case, in about four minutes
.venv/bin/python benchmarks/fairness.py bots --seconds 10   one case, briefly
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import random
import re
import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import httpx
import websockets

import gamester
from gamester.server.storage.database import open_database
from gamester.server.storage.store import SqlStore
from gamester.tables.play.moves import start
from gamester.tables.roster.joining import create_table
from gamester.tables.timing.paces import PACES
from gamester.web.registry import TableRegistry
from gamester.words import words_in

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "tests"))
from fakes import FakeClock, InlineBotRunner  # noqa: E402
from serving import serve  # noqa: E402

QUIET, NOISY = "127.0.0.2", "127.0.0.3"
MOVES_A_SECOND = 20
SMALL_RECORD = (HERE.parent / "examples/speculant.toml").read_text()

# Runs in the server, and logs the CPU time that its loop spends between two ticks of a timer.
STALL_LOGGER = """
import asyncio, time
from gamester.server.services import Services
def tick(before, log):
    if (now := time.thread_time()) - before > 0.001:
        print(time.time(), now - before, file=log, flush=True)
    asyncio.get_running_loop().call_later(0.005, tick, now, log)
start = Services.start
Services.start = lambda self: (start(self), tick(time.thread_time(), open({path!r}, "w")))
"""


class Client:
    """One address. Its forwarding header makes the limits apply, although it is on loopback."""

    def __init__(self, port, address):
        self.port, self.address, self.headers = port, address, {"x-forwarded-for": address}
        self.http = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}",
            headers=self.headers,
            transport=httpx.AsyncHTTPTransport(local_address=address),
            timeout=None,
            trust_env=False,
        )

    async def post(self, path, **more):
        return (await self.http.post(path, **more)).raise_for_status().json()

    async def start_table(self, **body):
        body = {"party": False, "start": True, **body}
        return await self.post("/ui/tables", json=body)

    async def socket(self, area, code, **hello):
        socket = await websockets.connect(
            f"ws://127.0.0.1:{self.port}/{area}/tables/{code}/live",
            additional_headers=self.headers,
            local_addr=(self.address, 0),
            max_size=None,
            open_timeout=None,
            ping_interval=None,
            proxy=None,
        )
        await socket.send(json.dumps(hello))
        return socket

    async def watch(self, code):
        socket = await self.socket("ui", code)
        while True:
            await socket.recv(decode=False)

    async def review(self, record):
        found = {"done": False, "reviewed": 0}
        while not found["done"]:
            found = await self.post(f"/ui/replay/review?after={found['reviewed']}", content=record)


# The noisy client. Each case runs until it is stopped.


async def alone(client, old):
    await asyncio.Event().wait()


async def history(client, old):
    """All the events of the old table, by GET and by socket, and its record."""
    table, token = f"/api/tables/{old['code']}", {"authorization": f"Bearer {old['token']}"}

    async def get(path, headers=None):
        while True:
            (await client.http.get(path, headers=headers)).raise_for_status()

    async def listen(area):
        while True:
            try:
                async with await client.socket(area, old["code"], since=0) as socket:
                    while b'"behind"' in await socket.recv(decode=False):
                        pass
            except websockets.InvalidStatus as refused:
                if refused.response.status_code != 429:
                    raise
                await asyncio.sleep(1)  # it is as noisy as the limit on new sockets lets it be

    gets = [get(f"{table}?since=0") for _ in range(4)]
    await asyncio.gather(*gets, get(f"{table}/record", token), listen("api"), listen("ui"))


async def bots(client, old):
    async def table():
        made = await client.start_table(game="manille", pace="brisk", bots=["expert"] * 2)
        await client.watch(made["code"])

    await asyncio.gather(*(table() for _ in range(100)))


async def onlookers(client, old):
    made = await client.start_table(game="minoru", pace="brisk", bots=["casual"] * 100)
    await asyncio.gather(*(client.watch(made["code"]) for _ in range(390)))


async def reviews(client, old):
    record = long_auctions()

    async def upload(place):
        for number in count():
            await client.review(f"# {place} {number}\n{record}")

    await asyncio.gather(*map(upload, range(10)))


async def requests(client, old):
    """Bursts of 500 requests, each on a connection of its own."""
    made = await client.start_table(game="minoru", pace="brisk", bots=["casual"] * 100)
    request = (
        f"GET /api/tables/{made['code']} HTTP/1.1\r\n"
        f"Host: 127.0.0.1\r\nX-Forwarded-For: {client.address}\r\n\r\n"
    )
    streams = [
        await asyncio.open_connection("127.0.0.1", client.port, local_addr=(client.address, 0))
        for _ in range(500)
    ]
    while True:
        for _, writer in streams:
            writer.write(request.encode())
        for reader, _ in streams:
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), head
            await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
            await asyncio.sleep(0.005)


CASES = {case.__name__: case for case in (alone, history, bots, onlookers, reviews, requests)}


def long_auctions():
    """A deal of Speculant with three auctions, each raised by ones to 299."""
    match = gamester.new_match("speculant", players=4, seed=1, limit=0, speculator=False)
    match.next_deal()
    auctions = 3
    while match.to_act:
        legal = match.legal_moves(seat := match.to_act[0])
        if "offer" in legal and auctions:
            move, auctions = "offer", auctions - 1
        else:
            move = "pass" if legal[0] == "bid 300" else legal[0]
        match.play(seat, move)
    return match.record()


async def store_old_table(database):
    """1,200 races of ten-seat Minoru."""
    store, runner, rng = SqlStore(open_database(database)), InlineBotRunner(), random.Random(1)
    runner.stuck.add("instant")
    registry = TableRegistry(store, FakeClock(), runner)
    settings = {"options": {"deals": 1200}, "bots": ["random"] * 10, "pace": "instant"}
    made = await create_table(registry, words_in("en"), "minoru", party=False, **settings)

    def play_out(draft):
        start(draft)
        while seats := draft.match.to_act:
            draft.play(seats[0], rng.choice(draft.match.legal_moves(seats[0])))

    await (await registry.find(made["code"])).change(play_out)
    await registry.close()
    await store.close()
    return made


def make_noise(case, port, old, seconds):
    async def run():
        with suppress(TimeoutError):
            await asyncio.wait_for(CASES[case](Client(port, NOISY), old), seconds)

    os.nice(10)  # it stands for another machine, and should not take the server's cores
    asyncio.run(run())


# The quiet client. Each of these gives its measurements, in seconds.


async def move_delays(client, seconds):
    """From when a move is due until it is acknowledged and both seats have it."""
    body = {"game": "one-and-thirty", "name": "A", "pace": "instant", "options": {"deals": 10_000}}
    host = await client.post("/api/tables", json=body)
    table = f"/api/tables/{host['code']}"
    guest = await client.post(f"{table}/join", json={"name": "B"})
    await client.post(f"{table}/start", headers={"authorization": f"Bearer {host['token']}"})
    sockets = [await client.socket("api", host["code"], token=x["token"]) for x in (host, guest)]
    states = [json.loads(await socket.recv()) for socket in sockets]
    began, delays = time.monotonic(), []
    for number in range(seconds * MOVES_A_SECOND):
        due = began + number / MOVES_A_SECOND
        await asyncio.sleep(due - time.monotonic())
        mover = states[0]["to_act"][0]
        version, move = states[mover]["version"], states[mover]["legal"][-1]
        await sockets[mover].send(json.dumps({"id": str(number), "version": version, "move": move}))
        for seat, socket in enumerate(sockets):
            for _ in range(2 if seat == mover else 1):
                message = json.loads(await socket.recv())
                assert "error" not in message, message
                if "version" in message:
                    states[seat] = message
        delays.append(time.monotonic() - due)
        if time.monotonic() > began + seconds:
            break
    return delays


async def bot_lateness(client, seconds):
    """At a new table every two seconds: how long after it was due each of three bots has bet."""
    pace = PACES["brisk"]

    async def table(wait):
        await asyncio.sleep(wait)
        due = time.monotonic() + pace.cut + pace.dealing + pace.bot
        made = await client.start_table(game="minoru", pace="brisk", bots=["expert"] * 4)
        late, betting = [], 3
        async with await client.socket("api", made["code"]) as socket:
            while betting:
                if (left := len(json.loads(await socket.recv())["to_act"])) < betting:
                    late.append(time.monotonic() - due)
                    betting, due = left, time.monotonic() + pace.bot
        return max(late)

    return await asyncio.gather(*map(table, range(0, max(1, seconds - 6), 2)))


async def review_times(client, seconds):
    """Each record differs by a comment, so none is cached. The first starts a process."""
    end, times = time.monotonic() + seconds, []
    while time.monotonic() < end:
        await asyncio.sleep(2)
        began = time.monotonic()
        await client.review(f"# {len(times)}\n{SMALL_RECORD}")
        times.append(time.monotonic() - began)
    return times


async def warm_up(port):
    """A game's modules are imported on first use, which is once in a server's life."""
    client = Client(port, "127.0.0.1")
    for game in "manille", "minoru", "one-and-thirty":
        made = await client.start_table(game=game, pace="brisk", bots=["expert"] * 2)
        async with await client.socket("ui", made["code"]) as socket:
            await socket.recv()
    await asyncio.sleep(1)


async def measure(port, seconds):
    client = Client(port, QUIET)
    parts = (part(client, seconds) for part in (move_delays, bot_lateness, review_times))
    return await asyncio.wait_for(asyncio.gather(*parts), seconds + 120)


def run_case(case, seconds):
    # Beside this file, because the system's temporary folder may be in memory.
    with tempfile.TemporaryDirectory(dir=HERE) as name:
        folder = Path(name)
        old = case == "history" and asyncio.run(store_old_table(str(folder / "tables.db")))
        prelude = STALL_LOGGER.format(path=str(folder / "stalls"))
        with serve(folder, "--log-level", "error", prelude=prelude) as server:
            arguments = case, server.port, old, seconds + 120
            noise = multiprocessing.Process(target=make_noise, args=arguments, daemon=True)
            asyncio.run(warm_up(server.port))
            began = time.time()
            noise.start()
            try:
                moves, lateness, reviews = asyncio.run(measure(server.port, seconds))
                assert noise.is_alive(), "The noisy client failed, so the figures would be false"
                lines = (folder / "stalls").read_text().splitlines()
            finally:
                noise.kill()
                server.kill()
    stall = max(float(cpu) for at, cpu in map(str.split, lines) if float(at) > began)
    p99 = sorted(moves)[len(moves) * 99 // 100]
    return p99 * 1000, max(lateness), max(reviews), stall * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("case", nargs="?", choices=[*CASES][1:])
    parser.add_argument("--seconds", type=int, default=30)
    arguments = parser.parse_args()
    print(
        "| case | moves' p99, ms | latest bot, s | slowest review, s | longest stall, ms of CPU |"
    )
    met = True
    for case in ["alone", arguments.case] if arguments.case else CASES:
        p99, late, review, stall = run_case(case, arguments.seconds)
        print(f"| `{case}` | {p99:.0f} | {late:.2f} | {review:.2f} | {stall:.0f} |", flush=True)
        met &= p99 < 100 and late < 1 and review < 2
    sys.exit(None if met else "A figure is over its target: 100 ms, 1 s or 2 s.")


if __name__ == "__main__":
    main()
