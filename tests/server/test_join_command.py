"""`gamester join`, through pipes, against the real server."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Timer

import httpx
import pytest
from in_process import ok
from serving import free_port, serve
from support import run_gamester

from gamester import GamesterError, new_match
from gamester.terminal.client import TableClient

pytestmark = pytest.mark.server(speed=40, shared=False)


class Table:
    """Hosted by a screen, which starts the match when the terminal has sat down."""

    def __init__(self, server, folder, game, pace, **options):
        body = {"game": game, "pace": pace, "bots": ["casual"] * 2, "options": options}
        made = ok(httpx.post(server.url + "/api/tables", json=body))
        self.link = f"{server.url}/t/{made['code']}"
        self.http = httpx.Client(
            base_url=f"{server.url}/api/tables",
            headers={"authorization": f"Bearer {made['token']}"},
        )
        self.code, self.home = made["code"], {"XDG_DATA_HOME": str(folder), "HOME": str(folder)}

    def state(self):
        return ok(self.http.get(self.code))

    def start_when_full(self):
        for _ in range(600):
            if len(self.state()["players"]) == 3:
                break
            time.sleep(0.1)
        ok(self.http.post(f"{self.code}/start"))

    def join(self, *arguments, typed):
        with ThreadPoolExecutor() as pool:
            pool.submit(self.start_when_full)
            result = run_gamester("join", self.link, *arguments, typed=typed, **self.home)
        assert result.returncode == 0, result.stderr
        return result.stdout


@pytest.mark.parametrize(
    ("game", "pace"),
    [("speculant", "instant"), ("comet", "brisk")],
)
def test_a_match_is_played_to_its_end(server, tmp_path, game, pace):
    table = Table(server, tmp_path, game, pace, deals=1)
    shown = table.join("--name", "[red]Ann", "--chip-value", "2 €", typed="1\n" * 900)
    assert table.state()["status"] == "over"
    for part in "At the table: Badger, Magpie, [red]Ann.", "The bill", "★":
        assert part in shown
    assert " €" in shown.split("Settling up")[1]
    assert "prepared" not in shown


def test_a_prepared_deal_is_marked(server, tmp_path, monkeypatch):
    match = new_match("hannikin", players=["Anna", "Boris"])
    match.next_deal(pack="3S KH ...")
    upload = {"params": {"deal": 1, "made": 0}, "content": match.record(), "timeout": 60}
    position = ok(httpx.post(f"{server.url}/ui/replay/position", **upload))
    made = ok(httpx.post(f"{server.url}/ui/prepared", json=position | {"seat": 0}))
    for variable in "XDG_DATA_HOME", "HOME":
        monkeypatch.setenv(variable, str(tmp_path))
    link = f"{server.url}/t/{made['code']}"
    client = TableClient(link, "en")
    client.token = made["token"]
    client.save_token("Anna")
    shown = run_gamester("join", link, "--name", "Anna", typed="stick\n").stdout
    assert shown.count("A prepared deal, not a fair shuffle.") == 1


def test_a_line_is_said_and_shown_as_text(server, tmp_path):
    table = Table(server, tmp_path, "one-and-thirty", "instant", deals=2)
    shown = table.join("--name", "Ann", typed="Say [red]Good\x1b Luck\n" + "stick\n" * 9)
    assert "Ann says: “[red]Good Luck”" in shown


def test_the_same_name_gets_its_seat_back(server, tmp_path):
    table = Table(server, tmp_path, "one-and-thirty", "instant", deals=2)
    shown = table.join(typed="Аня\nnonsense\nstick\n")
    for part in "The cut for deal", "“nonsense”", "Your seat is kept":
        assert part in shown
    shown = table.join("--name", "аня", "--lang", "ru", typed="stick\n")
    assert "За столом: Badger, Magpie, Аня." in shown
    assert table.state()["status"] == "over"


def test_a_hint_and_a_move_taken_back(server, tmp_path):
    table = Table(server, tmp_path, "minoru", "instant", deals=2, bank_term=1)
    shown = table.join("--name", "Ann", typed="hint\nred-7 3\nundo\n" + "done\n" * 2)
    for part in "“undo” takes one back", "Hint: Minoru", "The move is taken back.":
        assert part in shown
    assert "Ann: bet red-7" not in table.http.get(f"{table.code}/record").text


def test_it_outlasts_the_server(tmp_path):
    with serve(tmp_path) as server:
        table = Table(server, tmp_path, "one-and-thirty", "instant", deals=1)
        with terminal_at(table.link, tmp_path) as terminal:
            table.start_when_full()
            next(line for line in terminal.stdout if "1)" in line)
            server.kill()
            terminal.stdin.write("stick\n")
            terminal.stdin.flush()
            server.start()
            assert "★" in terminal.communicate(timeout=60)[0]


@contextmanager
def auction_with_a_terminal(server, folder):
    """Gives the terminal, and a way for the other bidder to move."""
    body = {"game": "speculant", "pace": "instant", "name": "A", "options": {"speculator": False}}
    while True:  # until the cut makes someone else the seller
        made = ok(httpx.post(server.url + "/api/tables", json=body))
        table = f"{server.url}/api/tables/{made['code']}"
        tokens = made["token"], ok(httpx.post(table + "/join", json={"name": "B"}))["token"]
        seats = [{"authorization": f"Bearer {token}"} for token in tokens]
        with terminal_at(f"{server.url}/t/{made['code']}", folder) as terminal:
            answer(terminal, "At the table")
            [seller] = ok(httpx.post(table + "/start", headers=seats[0]))["to_act"]
            if seller < len(seats):
                play(table, seats[seller], "turn")
                play(table, seats[seller], "offer")
                yield terminal, partial(play, table, seats[1 - seller])
                return


@contextmanager
def terminal_at(link, folder):
    command = [sys.executable, "-m", "gamester", "join", link, "--name=Ann", "--lang=en"]
    home = {"XDG_DATA_HOME": str(folder), "HOME": str(folder)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=os.environ | home, **pipes) as terminal:
        watchdog = Timer(60, terminal.kill)
        watchdog.start()
        try:
            yield terminal
        finally:
            watchdog.cancel()
            terminal.kill()


def answer(terminal, shown, typed=""):
    seen = ""
    while shown not in seen:
        seen += terminal.stdout.read(1) or pytest.fail(seen)
    print(typed, end="", file=terminal.stdin, flush=True)


def play(table, headers, move):
    body = {"id": move, "version": ok(httpx.get(table))["version"], "move": move}
    ok(httpx.post(table + "/moves", json=body, headers=headers))


def test_an_amount_is_still_an_amount_after_someone_else_bids(server, tmp_path):
    with auction_with_a_terminal(server, tmp_path) as (terminal, rival):
        answer(terminal, "Bid 1–20", "2\n")
        answer(terminal, "How many chips")
        rival("bid 1")
        answer(terminal, "bids 1", "3\n")
        answer(terminal, "Ann bids 3.")


def test_refusals(server):
    result = run_gamester("join", "KQTM")
    assert (result.returncode, "is not a table's link" in result.stderr) == (1, True)
    for link, cause in [
        (f"{server.url}/t/AAAA", "There is no table “AAAA”"),
        (f"127.0.0.1:{free_port()}/t/AAAA", "No Gamester server answers"),
    ]:
        with pytest.raises(GamesterError, match=cause):
            TableClient(link, "en").state()
