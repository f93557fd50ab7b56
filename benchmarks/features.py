"""How long a user waits for each feature by each interface, at the usual size and ten times it.

.venv/bin/python benchmarks/features.py [--cpu] [--seed N] [python|terminal|http|page|site ...]

The inputs are matches among casual bots, from the seed. A figure is the slowest game's, with
nothing cached but the code. `--cpu` counts every process's CPU time, for a machine that is busy.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import psutil
from websockets.sync.client import connect

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from browser.chromium import chromium, device
from browser.site_visitor import Visitor
from serving import serve
from site_hosting import SUB_FOLDER, serve_files
from system_tools import require

import gamester
from gamester.site.builder import build_site

GAMES = "minoru", "speculant", "bone-ace", "manille", "comet"
SIZES = 1, 10
DEALS, PAD_DEALS = 10, 40


def cpu_seconds():
    spent, me = 0, psutil.Process()
    for process in [me, *me.children(recursive=True)]:
        with suppress(psutil.Error):
            spent += sum(process.cpu_times()[:4])
    return spent


def play(game, deals, seed):
    endless = {"target": 10_000} if game == "manille" else {}
    match = gamester.new_match(game, players=4, seed=seed, deals=deals, **endless)
    bot = gamester.bot("casual", seed=seed)
    while not match.over:
        match.next_deal()
        while seats := match.to_act:
            match.play(seats[0], bot.choose(match.view(seats[0])))
    return match


@cache
def record(game, size):
    return play(game, DEALS * size, ARGUMENTS.seed).record()


def report(feature, prepare, games=GAMES, sizes=SIZES):
    """`prepare(game, size)` gives the action to time."""
    clock, cells = cpu_seconds if ARGUMENTS.cpu else time.perf_counter, []
    for size in sizes:
        timings = []
        for game in games:
            action = prepare(game, size)
            began = clock()
            action()
            timings.append((clock() - began, game))
        cells.append("{:6.2f} s {:10}".format(*max(timings)))
    print(f"  {feature:34}", *cells, flush=True)


def python(_):
    report("play a match", lambda game, size: partial(play, game, DEALS * size, 2))
    report("replay a record", lambda game, size: partial(gamester.replay, record(game, size)))


def terminal(folder):
    def command(*words):
        line = [sys.executable, "-m", "gamester", *map(str, words)]
        return partial(subprocess.run, line, check=True, stdout=subprocess.DEVNULL)

    def file(game, size):
        (path := folder / "record.toml").write_text(record(game, size), "utf-8")
        return path

    report("rules", lambda game, _: command("rules", game), sizes=[1])
    report("odds", lambda game, _: command("odds", game), sizes=[1])
    report("replay", lambda game, size: command("replay", file(game, size)))
    report("review", lambda game, size: command("review", file(game, size)))
    report("simulate", lambda game, size: command("simulate", game, "--deals", 1000 * size))


def long_table(http, game, size):
    """A table that bots have played to its end. Gives its path."""
    options = dict(gamester.replay(record(game, size)).options)
    body = {"game": game, "bots": ["casual"] * 4, "pace": "instant", "options": options}
    made = http.post("/api/tables", json=body).json()
    http.headers["authorization"], path = f"Bearer {made['token']}", f"/tables/{made['code']}"
    http.post(f"/api{path}/start")
    while http.get(f"/api{path}").json()["status"] != "over":
        time.sleep(0.2)
    return path


def http(folder):
    with serve(folder) as server:
        client = server.http
        table = cache(lambda game, size: (long_table(client, game, size), dict(client.headers)))

        def get(address):
            def prepare(game, size):
                path, headers = table(game, size)
                asked = partial(client.get, address.format(path), headers=headers)
                return lambda: asked().raise_for_status()

            return prepare

        def pad_deal(_, size):
            body = {"game": "speculant", "players": [*"ABCD"], "options": {"deals": 1000}}
            more = {"dealer": 0, "reading": "standard"}
            made = client.post("/ui/pads", json=body | more).raise_for_status().json()
            client.headers["authorization"] = f"Bearer {made['token']}"
            path = f"/ui/tables/{made['code']}/pad/enter"
            with connect(f"ws{server.url[4:]}/ui/tables/{made['code']}/live") as socket:
                socket.send(json.dumps({"token": made["token"]}))
                versions = [json.loads(socket.recv())["pad"]["version"]]

            def enter():
                deal = {"id": f"d{len(versions)}", "outcome": {"winner": 1}}
                answer = client.post(path, json=deal | {"version": versions[-1]})
                versions.append(answer.raise_for_status().json()["version"])

            for _ in range(PAD_DEALS * size):
                enter()
            return enter

        def odds(game):
            while not client.get(f"/ui/rules/{game}/odds").json()["finished"]:
                pass

        report("a rule page", lambda game, _: partial(client.get, f"/rules/{game}"), sizes=[1])
        report("its odds", lambda game, _: partial(odds, game), sizes=[1])
        report("every event of a match", get("/api{}?since=0"))
        report("a match's record", get("/api{}/record"))
        report("standings", get("/ui{}/standings"))
        report("settling up", get("/ui{}/settlement"))
        report("one more deal on a pad", pad_deal, ["speculant"])


def in_browser(url, is_site):
    with chromium() as browser:
        visitor = Visitor(device(browser, has_touch=True, locale="en"), in_frame=is_site)

        def until(selector):
            while not visitor.shown.locator(selector).count():
                visitor.page.wait_for_timeout(50)

        def opening(awaited, note):
            def prepare(game, size):
                visitor.page.goto(url + "replay" + "/" * is_site)
                text = f"# {note}\n{record(game, size)}"  # so that no cache knows it
                file = {"name": "a.toml", "mimeType": "text/plain", "buffer": text.encode()}
                visitor.wait_for(".drop")
                chooser = visitor.shown.locator("[type=file]")
                return lambda: (chooser.set_input_files(file), until(awaited))

            return prepare

        games = "speculant", "manille"
        opening(".place", "warm-up")("minoru", 1)()
        report("a replay's first position", opening(".place", "replay"), games)
        report("a review's first figures", opening(".accounts", "review"), games)


def page(folder):
    with serve(folder) as server:
        in_browser(server.url + "/", is_site=False)


def site(folder):
    build_site(folder / SUB_FOLDER, pyodide=require("Pyodide"))
    with serve_files(folder / SUB_FOLDER) as url:
        in_browser(url, is_site=True)


if __name__ == "__main__":
    INTERFACES = {each.__name__: each for each in (python, terminal, http, page, site)}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("interfaces", nargs="*", default=INTERFACES)
    parser.add_argument("--cpu", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    ARGUMENTS = parser.parse_args()
    for name in ARGUMENTS.interfaces:
        print(name)
        with tempfile.TemporaryDirectory() as scratch:
            INTERFACES[name](Path(scratch))
