"""Tables in play on real server processes, things going wrong, and an audit of what is left."""

import http.client
import itertools
import json
import multiprocessing
import os
import random
import resource
import socket
import sqlite3
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

from serving import free_port
from sqlalchemy import create_engine
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

import gamester
from gamester.server.storage.database import database_url
from gamester.server.storage.schema import entries
from gamester.tables.errors import STATUSES
from gamester.tables.timing import paces

GAMES = "minoru", "speculant", "one-and-thirty", "bone-ace", "hannikin", "manille", "comet"
TIMEOUT = 90  # seconds, after which a table that does not move has failed
LAG = 10  # seconds without an answer, after which the next fault waits for that table
SPEED = 20  # of the tables' clocks

# Forked from a process that has done the imports, a server is back in a fraction of a second.
_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["gamester.cli", "gamester.server.process", "psycopg", "sqlalchemy"])


def _serve(port, database, log):
    from gamester.cli import main

    file = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    os.dup2(file, 2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    for name, pace in paces.PACES.items():
        faster = paces.Pace(*(seconds / SPEED for seconds in pace))
        paces.PACES[name] = faster._replace(host=3600)  # or Anna might not be able to start
    sys.argv = ["gamester", "serve", "--port", str(port), "--db", database]
    main()


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not (result := condition()):
        assert time.monotonic() < deadline, "nothing is happening"
        time.sleep(0.02)
    return result


class Process:
    def __init__(self, folder, database):
        self.port, self.database = free_port(), database
        self.log = folder / f"server-{self.port}.txt"

    def start(self):
        self.child = _forks.Process(target=_serve, args=(self.port, self.database, self.log))
        self.child.start()

    def kill(self):
        self.child.kill()
        self.child.join()

    def ask(self, method, path, token=None, **body):
        """The status and the text. The status is None if no answer came."""
        headers = {"authorization": f"Bearer {token}"} if token else {}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, TIMEOUT)) as connection:
            try:
                connection.request(method, path, json.dumps(body) if body else None, headers)
                answer = connection.getresponse()
                return answer.status, answer.read().decode()
            except (OSError, http.client.HTTPException):
                return None, ""

    def is_up(self):
        assert self.child.is_alive(), self.log.read_text()
        return self.ask("GET", "/healthz")[0] == 200


class MoveSocket:
    """One person's socket, opened again at any process when it has broken."""

    def __init__(self, party, token):
        self.party, self.token = party, token
        self.connection, self._opened = None, ExitStack()

    def send_move(self, body):
        """As `Process.ask`, with the status that a POST would have had."""
        try:
            if not self.connection:
                port = self.party.rng.choice(self.party.processes).port
                url = f"ws://127.0.0.1:{port}{self.party.path}/live"
                self.connection = self._opened.enter_context(
                    connect(
                        url, max_queue=None, max_size=None, open_timeout=TIMEOUT, close_timeout=0
                    )
                )
                self.connection.send(json.dumps({"token": self.token}))
            self.connection.send(json.dumps(body))
            while "ack" not in (reply := json.loads(self.connection.recv(TIMEOUT))):
                pass
        except TimeoutError:  # an OSError, but of a server that hangs and not of one that died
            raise
        except (OSError, WebSocketException, EOFError):
            self.close()
            return None, ""
        assert reply["ack"] == body["id"]
        status = STATUSES[reply["error"]["code"]] if "error" in reply else 200
        return status, json.dumps(reply)

    def close(self):
        self._opened.close()
        self.connection = None


class Party:
    """Two people and a bot, who send each request to whichever process they like.

    Every other move goes over a socket.
    """

    def __init__(self, processes, game, pace, seed, **more):
        self.processes, self.rng = processes, random.Random(seed)
        self.path = "/api/tables"
        made = self.insist("POST", "", game=game, name="Anna", bots=["casual"], pace=pace, **more)
        self.code = made["code"]
        self.path += "/" + self.code
        self.tokens = [made["token"], self.insist("POST", "/join", name="Boris")["token"]]
        self.sockets = {token: MoveSocket(self, token) for token in self.tokens}
        self.version, self.answered_at = 0, time.monotonic()
        self.ids = map(str, itertools.count())
        self.accepted, self.outcomes = {}, Counter()

    def ask(self, method, path, token=None, **body):
        return self.rng.choice(self.processes).ask(method, self.path + path, token, **body)

    def insist(self, method, path, token=None, **body):
        def answered():
            status, text = self.ask(method, path, token, **body)
            assert status in (200, 503, None), text
            return status == 200 and text

        text = wait_until(answered)
        return text if "record" in path else json.loads(text)

    def step(self):
        token = self.rng.choice(self.tokens)
        state = self.insist("GET", "", token)
        assert state["version"] >= self.version, "an answer was behind an earlier one"
        assert sum(state["balances"]) + state["pot"] == 0
        self.version, self.answered_at = state["version"], time.monotonic()
        if state["status"] == "lobby":
            self.insist("POST", "/start", self.tokens[0])
        elif state["status"] == "over":
            self.insist("POST", "/next", self.tokens[0], match=state["match"])
        elif legal := state["legal"]:
            self.move(token, self.rng.choice([self.rng.choice(legal), legal[-1]]))

    def move(self, token, move):
        """Sent again while its fate is unknown, and never after a plain refusal."""
        body = {"id": next(self.ids), "version": self.version, "move": move}
        doubted, over_socket = False, len(self.accepted) % 2

        def settled():
            nonlocal doubted
            if over_socket:
                status, text = self.sockets[token].send_move(body)
            else:
                status, text = self.ask("POST", "/moves", token, **body)
            assert status in (200, 409, 503, None), text
            assert status != 503 or json.loads(text)["error"]["code"] == "unavailable"
            self.outcomes[status] += 1
            doubted |= status is None or "may have been saved" in text
            if status == 200:
                self.accepted[body["id"]] = move
                self.outcomes["socket"] += over_socket
                self.version = self.version + 1 if over_socket else json.loads(text)["version"]
            return status in (200, 409) or not doubted

        wait_until(settled)


def _narrow_socket():
    """With small buffers, as over a real network. On loopback they would hold megabytes."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16_384)
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
    return line


class Watcher:
    """A socket that comes back with `since`, and so must hear every event once."""

    def __init__(self, party):
        self.party = party
        self.events, self.version, self.messages = [], 0, 0
        self.line = None
        self.reading = threading.Event()
        self.reading.set()

    def watch(self, stop):
        while not stop.is_set():
            port = random.choice(self.party.processes).port
            url = f"ws://127.0.0.1:{port}{self.party.path}/live"
            with (
                suppress(OSError, WebSocketException, EOFError),
                _narrow_socket() as self.line,
            ):
                self.line.connect(("127.0.0.1", port))
                with connect(
                    url, sock=self.line, max_queue=1, max_size=None, close_timeout=0
                ) as feed:
                    feed.send(json.dumps({"token": self.party.tokens[1], "since": self.version}))
                    while self.reading.wait() and not stop.is_set():
                        with suppress(TimeoutError):
                            self.hear(json.loads(feed.recv(0.2)))
            time.sleep(0.05)

    def hear(self, state):
        if "error" not in state:
            assert state["version"] >= self.version
            self.events += state["events"]
            self.version, self.messages = state["version"], self.messages + 1


class Storm:
    """Enter it, call its faults, and then `audit`."""

    def __init__(self, folder, seed, postgres=None, tables=7):
        self.postgres, self.rng, self.tables = postgres, random.Random(seed), tables
        self.database = postgres.new_database() if postgres else str(folder / "tables.db")
        self.processes = [Process(folder, self.database) for _ in range(3 if postgres else 1)]
        self.parties, self.watchers, self.playing, self.watching = [], [], [], []
        self.calm, self.done = threading.Event(), threading.Event()
        self.threads = ThreadPoolExecutor(2 * tables + 2)

    def __enter__(self):
        for process in self.processes:
            process.start()
        try:
            wait_until(lambda: all(process.is_up() for process in self.processes))
            for number in range(self.tables):
                self.seat(GAMES[number % len(GAMES)], ("instant", "brisk")[number % 2])
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.calm.set()
        self.done.set()
        for watcher in self.watchers:
            watcher.reading.set()
        self.threads.shutdown()
        for party in self.parties:
            for move_socket in party.sockets.values():
                move_socket.close()
        for process in self.processes:
            process.kill()

    def seat(self, game, pace, **more):
        party = Party(self.processes, game, pace, self.rng.random(), **more)
        self.parties.append(party)
        self.watchers.append(Watcher(party))
        self.playing.append(self.threads.submit(self._play, party))
        self.watching.append(self.threads.submit(self.watchers[-1].watch, self.done))

    def _play(self, party):
        while not self.calm.is_set():
            party.step()
            # This leaves a restarting server some of the CPU, which any others would take.
            time.sleep((0.025 if self.postgres else 0.005) * self.tables)

    def count(self, status):
        for job in self.playing + self.watching:
            if job.done():
                job.result()
        return sum(party.outcomes[status] for party in self.parties)

    def play_on(self, moves=5):
        enough = self.count(200) + moves + self.rng.randrange(10)
        wait_until(lambda: self.count(200) >= enough)
        # On a busy machine, kill after kill could each come before the longest log is read.
        late = time.monotonic() - LAG
        wait_until(lambda: self.count(200) and all(p.answered_at > late for p in self.parties))

    # The faults. Each ends when what it broke has been put back.

    def kill_a_process(self):
        process = self.rng.choice(self.processes)
        process.kill()
        process.start()
        wait_until(process.is_up)

    def restart_postgres(self):
        self.postgres.crash()
        self.postgres.start()

    def cut_sockets(self):
        for watcher in self.watchers:
            if watcher.line:
                with suppress(OSError):
                    watcher.line.shutdown(socket.SHUT_RDWR)

    def stall_a_reader(self):
        watcher = self.rng.choice(self.watchers)
        watcher.reading.clear()
        self.play_on()
        watcher.reading.set()

    def lock_the_file(self):
        with closing(sqlite3.connect(self.database, TIMEOUT, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            self._wait_for_refusals()

    def fill_the_disk(self):
        """As the server sees it: no file may pass the size of its own log."""
        [process] = self.processes
        pid, size = process.child.pid, resource.RLIMIT_FSIZE
        soft, hard = resource.prlimit(pid, size)
        resource.prlimit(pid, size, (process.log.stat().st_size + 4096, hard))
        try:
            self._wait_for_refusals()
        finally:
            resource.prlimit(pid, size, (soft, hard))

    def _wait_for_refusals(self):
        before = self.count(503)
        wait_until(lambda: self.count(503) > before)

    def blow(self, **faults):
        """Each fault as many times as is given for it, in a seeded order."""
        names = list(Counter(faults).elements())
        self.rng.shuffle(names)
        for name in names:
            self.play_on()
            getattr(self, name)()
        self.play_on()

    def audit(self):
        self.calm.set()
        for job in self.playing:
            job.result()
        found = sum(map(self._audit, self.parties, self.watchers), Counter())
        for process in self.processes:
            assert "Traceback" not in process.log.read_text(), process.log.read_text()
        statuses = {
            200: "answered moves",
            "socket": "of them over sockets",
            503: "answers of 503",
            None: "requests left unanswered",
        }
        return {name: self.count(status) for status, name in statuses.items()} | found

    def _audit(self, party, watcher):
        host, guest = party.tokens
        if (state := party.insist("GET", "", host))["status"] == "lobby":
            state = party.insist("POST", "/start", host)
        party.insist("POST", "/close", host, match=state["match"])
        final = party.insist("GET", "?since=0", guest)

        engine = create_engine(database_url(self.database))
        with engine.connect() as db:
            query = entries.select().filter_by(code=party.code).order_by(entries.c.position)
            log = db.execute(query).all()
        engine.dispose()
        assert [row.position for row in log] == [*range(1, len(log) + 1)]
        moves = [json.loads(row.data) for row in log if row.kind == "moved"]
        sent = [(move["id"], move["move"]) for move in moves if "id" in move]
        assert sent == list(party.accepted.items()), "a move was lost, doubled or wrongly refused"

        for number in range(1, final["match"] + 1):
            match = gamester.replay(party.insist("GET", f"/record?match={number}", host))
            assert sum(match.balances) + match.pot == 0
        assert (match.balances, match.pot) == (final["balances"], final["pot"])

        wait_until(lambda: watcher.version >= final["version"])
        assert watcher.events == final["events"], "a socket missed an event, or heard one twice"
        return Counter({"moves in the logs": len(moves), "records replayed": final["match"]})
