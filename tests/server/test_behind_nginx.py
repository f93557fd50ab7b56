"""The deployment that the manual describes."""

import io
import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest
from in_process import ok, refusal
from proxying import MANUAL, behind_nginx, block
from support import ROOT
from websockets.sync.client import connect

import gamester
from gamester.server.settings import LIMITS
from gamester.web.public_links import qr_code

pytestmark = pytest.mark.server("club.test", start=behind_nginx)


def guest(server, address="127.0.0.1"):
    transport = httpx.HTTPTransport(local_address=address)
    headers = {"host": "club.test", "origin": server.public.removesuffix("/games")}
    return httpx.Client(base_url=server.front, headers=headers, transport=transport, timeout=60)


def test_a_match_with_its_socket_and_qr_code(server):
    with guest(server) as http, ExitStack() as stack:
        body = {"game": "hannikin", "name": "Anna", "bots": ["casual"], "pace": "instant"}
        made = ok(http.post("/api/tables", json=body | {"options": {"deals": 3}}))
        table, http.headers["authorization"] = f"/tables/{made['code']}", f"Bearer {made['token']}"
        address = f"{server.front.replace('http', 'ws')}/ui{table}/live"
        live = stack.enter_context(connect(address, origin=http.headers["origin"]))
        live.send(json.dumps({"token": made["token"]}))

        invite = json.loads(live.recv(60))["room"]["invite"]
        assert re.fullmatch(f"{server.public}/t/[A-Z]{{6}}", invite["url"])
        assert not invite["may_open"]
        expected = io.BytesIO()
        qr_code(invite["url"]).save(expected, kind="svg", omitsize=True, light="#fff")
        assert http.get(invite["qr"].removeprefix("/games")).content == expected.getvalue()

        ok(http.post(f"/api{table}/start"))
        while (state := json.loads(live.recv(60)))["status"] != "over":
            if state["legal"]:
                move = {"id": str(state["version"]), "version": state["version"]}
                ok(http.post(f"/api{table}/moves", json=move | {"move": state["legal"][-1]}))
        assert gamester.replay(http.get(f"/api{table}/record").text).balances == state["balances"]
    assert made["token"] not in (server.errors.parent / "access.log").read_text()


def test_a_page_at_another_of_the_servers_names_keeps_its_port(server):
    origin = server.front.removesuffix("/games")
    body = {"game": "hannikin", "name": "Anna"}
    made = ok(httpx.post(server.front + "/api/tables", json=body, headers={"origin": origin}))
    live = f"{server.front.replace('http', 'ws')}/api/tables/{made['code']}/live"
    with connect(live, origin=origin) as socket:
        socket.send("{}")
        assert json.loads(socket.recv(60))["status"] == "lobby"


def test_guests_are_never_the_servers_own_machine(server):
    with guest(server) as http:
        for path, method in ("/metrics", "GET"), ("/ui/network", "POST"):
            answer = http.request(method, path, json={}, headers={"host": "localhost"})
            assert refusal(answer) == (403, "not_local")


def test_each_guest_is_limited_by_their_own_address_whatever_they_claim(server):
    most = LIMITS["code-guesses"].most
    with guest(server, "127.0.0.5") as http, guest(server, "127.0.0.6") as other:
        statuses = [
            http.get(f"/api/tables/A{n}", headers={"x-forwarded-for": f"192.0.2.{n}"}).status_code
            for n in range(most + 1)
        ]
        assert statuses == [404] * most + [429]
        assert other.get("/api/tables/AAAA").status_code == 404


def test_addresses_with_a_slash_too_many_or_too_few_stay_on_the_site(server):
    with guest(server) as http:
        assert http.get("/t/KKKK/").headers["location"] == "/games/t/KKKK"
    assert httpx.get(server.front).headers["location"] == server.front + "/"


def test_the_largest_record_passes_and_a_larger_one_is_refused_in_our_words(server):
    record = (ROOT / "examples" / "hannikin.toml").read_bytes().ljust(1_000_000)
    with guest(server) as http:
        ok(http.post("/ui/replay/outline", content=record))
        assert refusal(http.post("/ui/replay/outline", content=record + b" ")) == (413, "too_large")


def test_systemd_accepts_the_unit(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd is not installed")
    unit = tmp_path / "gamester.service"
    unit.write_text(block("ini").replace("/opt/gamester/bin/gamester", sys.executable))
    verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (verdict.returncode, "gamester" in verdict.stderr) == (0, False), verdict.stderr


def test_the_manual_states_every_limit():
    periods = {0: "at once", 60: "a minute", 600: "in 10 minutes", 3600: "an hour"}
    for name, (most, seconds) in LIMITS.items():
        assert f"| `{name}` | {most:,} {periods[seconds]} |" in MANUAL
