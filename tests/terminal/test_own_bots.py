"""One's own bot in `gamester play` and `gamester join`."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from threading import Semaphore
from unittest.mock import Mock

import httpx
import pytest
from in_process import ok
from serving import serve
from support import run_gamester

import gamester
from gamester.core.errors import Phrase
from gamester.terminal.remote_bot import RemoteBot
from gamester.words import words_in

MINE = """
import pathlib, random, time

def choose(view):
    assert view.sample(random.Random(1)).view(view.seat) == view
    return next(move for move in reversed(view.legal_moves) if move != "peek")

def sticks(view):
    return "stick"

def broken(view):
    return 1 / 0

def waits(view):
    pathlib.Path("asked").touch()
    while not pathlib.Path("go").exists():
        time.sleep(0.05)
    return "stick"
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    return tmp_path


def test_it_plays_a_person_in_the_terminal(folder):
    arguments = "play one-and-thirty --players 2 --bots mine:sticks -o deals=4 --save m.toml"
    result = run_gamester(*arguments.split(), typed="stick\n" * 4, cwd=folder)
    assert result.returncode == 0, result.stderr
    assert gamester.replay(folder / "m.toml").over
    assert ": draw" not in (folder / "m.toml").read_text()


def test_when_it_fails_in_the_terminal_the_match_is_kept(folder):
    arguments = "play one-and-thirty --bots mine:broken --save m.toml"
    result = run_gamester(*arguments.split(), typed="stick\n", cwd=folder)
    assert (result.returncode, "mine.py, line 12. ZeroDivisionError" in result.stderr) == (1, True)
    assert "--resume m.toml --bots mine:broken" in result.stdout
    assert gamester.replay(folder / "m.toml").to_act


@contextmanager
def hosted(server, **body):
    made = ok(httpx.post(f"{server.url}/api/tables", json=body))
    headers = {"authorization": f"Bearer {made['token']}"}
    with httpx.Client(base_url=f"{server.url}/api/tables", headers=headers) as host:
        yield host, made["code"]


@contextmanager
def joined(server, code, folder, *arguments):
    command = [sys.executable, "-m", "gamester", "join", f"{server.url}/t/{code}", *arguments]
    env = os.environ | {"XDG_DATA_HOME": str(folder), "LANGUAGE": "en"}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=folder, env=env, encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def programs(host, code):
    players = ok(host.get(code))["players"]
    return sorted((each["name"], each["bot"]) for each in players if each.get("program"))


@pytest.mark.parametrize(
    ("game", "pace"), [("speculant", "instant"), ("comet", "brisk"), ("minoru", "relaxed")]
)
def test_two_of_them_play_a_match_at_a_server_and_exit(folder, game, pace):
    table = {"game": game, "pace": pace, "bots": ["casual"], "options": {"deals": 2}}
    with (
        serve(folder, speed=40) as server,
        hosted(server, **table) as (host, code),
        joined(server, code, folder, "--bot", "mine:choose") as first,
        joined(server, code, folder, "--bot", "mine:choose") as second,
    ):
        wait_for(lambda: programs(host, code) == [("mine", None), ("mine 2", None)])
        ok(host.post(f"{code}/start"))
        for process in first, second:
            shown = process.communicate(timeout=120)[0]
            assert (process.returncode, "The match is over.\nBadger: " in shown) == (0, True), shown
        assert ok(host.get(code))["status"] == "over"


def test_it_outlasts_the_server_and_moves_once(folder):
    table = {"game": "hannikin", "pace": "instant", "bots": ["casual"], "options": {"deals": 1}}
    with (
        serve(folder) as server,
        hosted(server, **table) as (host, code),
        joined(server, code, folder, "--bot", "mine:waits", "--name", "Ann") as process,
    ):
        wait_for(lambda: programs(host, code) == [("Ann", None)])
        ok(host.post(f"{code}/start"))
        wait_for((folder / "asked").exists)
        server.kill()
        (folder / "go").touch()
        server.start()
        assert process.wait(60) == 0
        assert host.get(f"{code}/record").text.count("Ann: stick") == 1


def test_a_bad_bot_takes_no_seat_and_a_removed_one_exits(folder):
    with serve(folder) as server, hosted(server, game="comet") as (host, code):
        with joined(server, code, folder, "--bot", "mine:missing") as process:
            assert (process.wait(60), ok(host.get(code))["players"]) == (1, [])
        with joined(server, code, folder, "--bot", "casual") as process:
            wait_for(lambda: programs(host, code))
            ok(host.delete(f"{code}/seats/0"))
            assert "has removed you" in process.communicate(timeout=60)[0]
        refused = httpx.post(
            f"{server.url}/api/tables", json={"game": "comet", "bots": ["mine:choose"]}
        )
        assert "There is no bot" in refused.json()["error"]["message"]


def test_one_that_fails_at_a_server_can_be_mended_and_go_on(folder):
    table = {"game": "hannikin", "pace": "instant", "bots": ["casual"], "options": {"deals": 1}}
    with serve(folder) as server, hosted(server, **table) as (host, code):
        with joined(server, code, folder, "--bot", "mine:broken") as process:
            wait_for(lambda: programs(host, code))
            ok(host.post(f"{code}/start"))
            shown = process.communicate(timeout=60)[0]
        assert (process.returncode, "Your seat is kept" in shown) == (1, True), shown
        with joined(server, code, folder, "--bot", "mine:sticks", "--name", "mine") as process:
            assert "The match is over." in process.communicate(timeout=60)[0]


def state(status, match, balance=0):
    room = {"paused": False, "gone": None}
    table = {"players": [{"name": "Ann"}], "balances": [balance], "room": room}
    return {"status": status, "match": match, "seat": 0, **table}


@pytest.mark.parametrize("before", [state("lobby", 2), state("over", 1, 3)])
def test_it_exits_though_the_socket_skips_its_whole_match(before):
    shown = Semaphore(0)

    def listen(deliver):
        deliver(before)
        shown.acquire(timeout=60)  # that it is waiting
        deliver(state("over", 2, 5))
        if not shown.acquire(timeout=60):
            deliver(gamester.GamesterError("unreachable", Phrase("The bot is still waiting.")))

    screen = Mock(words=words_in("en"), print_line=Mock(side_effect=lambda *_: shown.release()))
    RemoteBot(screen, Mock(listen=listen), gamester.bot("casual"), before).play_match()
    assert screen.print_line.call_args.args == ("Ann: +5",)


@pytest.mark.parametrize("command", ["simulate", "play"])
def test_a_files_name_is_told_how_to_name_a_bot(folder, command):
    result = run_gamester(command, "hannikin", "--bots", "mine.py", cwd=folder)
    assert (result.returncode, "module:name" in result.stderr) == (1, True)
