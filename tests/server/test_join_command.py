"""`gamester join`, through pipes, against the real server."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from serving import free_port, serve
from support import run_gamester
from tabling import ok

from gamester import GamesterError
from gamester.terminal.remote_link import Link


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("join"), speed=40) as server:
        yield server


class Table:
    """Hosted by a screen, which starts the match when the terminal has sat down."""

    def __init__(self, server, folder, game, pace, **options):
        wish = {"game": game, "pace": pace, "bots": ["casual"] * 2, "options": options}
        made = ok(httpx.post(server.url + "/api/tables", json=wish))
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
    shown = table.join("--name", "[red]Ann", typed="1\n" * 900)
    assert table.state()["status"] == "over"
    for part in "At the table: Badger, Magpie, [red]Ann.", "The bill", "★":
        assert part in shown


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
    for part in "“undo” takes one back", "Hint: Black 2", "The move is taken back.":
        assert part in shown
    assert "red-7" not in table.http.get(f"{table.code}/record").text


def test_it_outlasts_the_server(tmp_path):
    with serve(tmp_path) as server:
        table = Table(server, tmp_path, "one-and-thirty", "instant", deals=1)
        command = [sys.executable, "-m", "gamester", "join", table.link, "--name=Ann", "--lang=en"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, env=os.environ | table.home, **pipes) as terminal:
            table.start_when_full()
            next(line for line in terminal.stdout if "1)" in line)
            server.kill()
            terminal.stdin.write("stick\n")
            terminal.stdin.flush()
            server.start()
            assert "★" in terminal.communicate(timeout=60)[0]


def test_refusals(server):
    result = run_gamester("join", "KQTM")
    assert (result.returncode, "is not a table's link" in result.stderr) == (1, True)
    for link, cause in [
        (f"{server.url}/t/AAAA", "There is no table “AAAA”"),
        (f"127.0.0.1:{free_port()}/t/AAAA", "No Gamester server answers"),
    ]:
        with pytest.raises(GamesterError, match=cause):
            Link(link, "en").state()
