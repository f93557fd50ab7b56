"""The real process, on real sockets."""

import json
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from in_process import ok
from serving import serve
from support import ROOT, run_gamester
from websockets.sync.client import connect

import gamester
from gamester.server.network import checked_public_url
from gamester.server.process import _first_free


def bearer(token):
    return {"authorization": f"Bearer {token}"}


def first_state(url, hello, wanted):
    with connect(url.replace("http", "ws", 1) + "/live") as live:
        live.send(json.dumps(hello))
        return next(filter(wanted, (json.loads(live.recv(20)) for _ in range(1000))))


def test_after_a_kill_in_mid_auction_the_bid_stands_and_clocks_bots_and_lan_go_on(tmp_path):
    with serve(tmp_path, speed=12) as server, httpx.Client() as http:
        lan = f"http://127.0.0.2:{server.port}/healthz"
        with pytest.raises(httpx.ConnectError):
            http.get(lan)
        ok(http.post(server.url + "/ui/network", json={}))
        ok(http.get(lan))

        rules = {"speculator": False, "limit": 0}
        body = {"game": "speculant", "name": "Anna", "pace": "instant", "options": rules}
        made = ok(http.post(server.url + "/api/tables", json=body | {"bots": ["casual"]}))
        url, host = f"{server.url}/api/tables/{made['code']}", bearer(made["token"])
        tokens = [made["token"], None]
        tokens += [ok(http.post(url + "/join", json={"name": name}))["token"] for name in "BC"]
        ok(http.post(url + "/start", headers=host))
        while True:  # until a person has just bid, and another is yet to answer
            state = first_state(url, {}, lambda state: state["to_act"] and 1 not in state["to_act"])
            mover = bearer(tokens[state["to_act"][0]])
            legal = ok(http.get(url, headers=mover))["legal"]
            move = {"id": str(state["version"]), "version": state["version"]}
            move["move"] = "offer" if "offer" in legal else legal[0]
            answer = ok(http.post(url + "/moves", json=move, headers=mover))
            if move["move"].startswith("bid"):
                break
        ok(
            http.post(
                url.replace("api", "ui") + "/settings", json={"pace": "relaxed"}, headers=host
            )
        )
        server.kill()

        server.start()
        ok(http.get(lan))
        again = ok(http.post(url + "/moves", json=move, headers=mover))
        assert again["events"][: len(answer["events"])] == answer["events"]
        assert again["view"]["facts"]["stage"] == "bid"
        # Nobody says anything more, so only the countdown, cover and the bot can get this far.
        hello = {"token": made["token"], "since": 0}
        first_state(url, hello, lambda state: state["view"]["facts"]["stage"] != "bid")
        for member in 0, 2, 3:
            ok(http.request("DELETE", f"{url}/seats/{member}", headers=bearer(tokens[member])))
        to_come = again["view"]["facts"]["to_come"]
        first_state(url, {}, lambda state: state["view"]["facts"]["to_come"] < to_come)

        server.stop()
        server.start()
        with pytest.raises(httpx.ConnectError):
            http.get(lan)


def test_moves_sent_at_the_same_moment(server):
    with httpx.Client() as http, ThreadPoolExecutor(31) as pool:
        body = {"game": "minoru", "pace": "instant", "options": {"deals": 1}}
        made = ok(http.post(server.url + "/api/tables", json=body))
        url = f"{server.url}/api/tables/{made['code']}"
        joined = pool.map(lambda n: ok(http.post(url + "/join", json={"name": str(n)})), range(32))
        tokens = {guest["seat"]: guest["token"] for guest in joined}
        state = ok(http.post(url + "/start", headers=bearer(made["token"])))

        def bet(seat):
            for move in "bet red 2", "done":
                body = {"id": move, "version": state["version"], "move": move}
                ok(http.post(url + "/moves", json=body, headers=bearer(tokens[seat])))

        list(pool.map(bet, state["to_act"] * 2))
        match = gamester.replay(http.get(url + "/record", headers=bearer(made["token"])).text)
        assert (match.over, len(match.deal.moves)) == (True, 62)


def test_ctrl_c_stops_a_server_that_has_a_match_cleanly(tmp_path):
    with serve(tmp_path) as server:
        body = {"game": "hannikin", "name": "Anna", "bots": ["casual"]}
        made = ok(server.http.post("/api/tables", json=body))
        ok(server.http.post(f"/api/tables/{made['code']}/start", headers=bearer(made["token"])))
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0


def test_a_busy_port_is_named_or_passed_over(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run_gamester("serve", "--port", port, "--db", tmp_path / "tables.db")
        assert (result.returncode, f"Port {port} is in use" in result.stderr) == (1, True)
        with _first_free("127.0.0.1", [port, 0]) as listener:
            assert listener.getsockname()[1] != port


def test_a_public_url_must_be_one():
    assert checked_public_url(" https://club.test/games/") == "https://club.test/games"
    for typed in "club.test", "ftp://club.test", "http://club.test:port", "http://a.test/?b":
        with pytest.raises(gamester.GamesterError, match="is not an address"):
            checked_public_url(typed)


def test_the_manuals_bot_plays_a_match(server):
    [program] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/http.md").read_text("utf-8"), re.S)
    printed = subprocess.check_output([sys.executable, "-c", program, server.url], timeout=120)
    balances = json.loads(printed)
    assert (len(balances), sum(balances)) == (3, 0)
