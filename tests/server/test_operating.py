"""Settings, logs, metrics, sizes and the stop, on the real process."""

import json
import logging
import re
import socket
import subprocess
import sys
import time

import httpx
import pytest
import typer
from in_process import ok, refusal
from prometheus_client.parser import text_string_to_metric_families
from proxying import MANUAL
from serving import free_port
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

import gamester
from gamester.cli.commands import serve as command
from gamester.server import process
from gamester.server.logs import RedactingFormatter
from gamester.server.settings import read_limits, read_networks

FORWARDED = {"x-forwarded-for": "192.0.2.1"}

pytestmark = pytest.mark.server(
    "--log-level", "debug", "--limit", "sockets=0", "--metrics-from", "127.0.0.7"
)


def seated(server):
    """A table's path and socket, and its host's token, once a match has started."""
    body = {"game": "minoru", "name": "Anna", "pace": "instant"}
    made = ok(server.http.post("/api/tables", json=body))
    table = f"/api/tables/{made['code']}"
    guest = ok(server.http.post(table + "/join", json={"name": "Boris"}))
    state = ok(server.http.post(table + "/start", headers=bearer(made["token"])))
    token = (made, guest)[state["to_act"][0]]["token"]
    move = {"id": "1", "version": state["version"], "move": "bet red 2"}
    return table, f"ws://127.0.0.1:{server.port}{table}/live", token, move


def bearer(token):
    return {"authorization": f"Bearer {token}"}


def close_code(live):
    try:
        while True:
            live.recv(60)
    except ConnectionClosed as closed:
        return closed.rcvd.code


def figures(server):
    families = text_string_to_metric_families(server.http.get("/metrics").text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def settings_from(monkeypatch, *flags, **variables):
    chosen = []
    monkeypatch.setattr(process, "run", lambda settings, _: chosen.append(settings))
    for name, value in variables.items():
        monkeypatch.setenv(f"GAMESTER_{name}", value)
    app = typer.Typer(add_completion=False)
    app.command()(command.serve)
    app(flags, standalone_mode=False)
    return chosen[0]


def test_every_setting_in_the_manual_is_both_a_flag_and_a_variable(monkeypatch):
    typed = {"N": "7", "ADDRESS": "10.0.0.1", "URL": "http://a.test", "NAME=N": "moves=1"}
    rows = re.findall(r"^\| `(--(?!open)\S+) ?(\S*)` \|", MANUAL, re.MULTILINE)
    assert len(rows) == 13
    for flag, kind in rows:
        variable = flag.removeprefix("--").replace("-", "_").upper()
        value = typed.get(kind, "debug") if kind else "1"
        with monkeypatch.context() as patch:
            by_flag = settings_from(patch, flag, *([value] if kind else []))
            assert settings_from(patch) != by_flag == settings_from(patch, **{variable: value})


def test_a_flag_wins_and_lists_are_taken_as_people_type_them(monkeypatch):
    variables = {
        "PORT": "1",
        "PROXY": "10.0.0.0/8, ::1",
        "LIMIT": "Code_Guesses=5,moves=6",
        "DB": "",
    }
    chosen = settings_from(monkeypatch, "--port", "2", "--lan", **variables)
    assert (chosen.port, chosen.host, chosen.database) == (2, "0.0.0.0", None)
    assert list(map(str, chosen.proxies)) == ["10.0.0.0/8", "::1/128"]
    assert (chosen.limits["code-guesses"], chosen.limits["moves"]) == ((5, 600), (6, 60))


@pytest.mark.parametrize(
    ("read", "typed", "hint"),
    [
        (read_networks, "nginx", "“nginx” is not an address"),
        (read_limits, "table=5", "Did you mean “tables”"),
        (read_limits, "tables=-5", "takes a whole number"),
        (read_limits, "tables", "takes a whole number"),
    ],
)
def test_a_wrong_setting_is_named(read, typed, hint):
    with pytest.raises(gamester.GamesterError, match=hint):
        read([typed])


def test_the_bare_command_takes_variables_and_opens_the_browser(tmp_path, monkeypatch):
    browser, opened, port = tmp_path / "browser", tmp_path / "opened", free_port()
    browser.write_text(f'#!/bin/sh\necho "$1" >{opened}.new && mv {opened}.new {opened}\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    for name, value in {"HOST": "127.0.0.4", "PORT": port, "DB": tmp_path / "mine.db"}.items():
        monkeypatch.setenv(f"GAMESTER_{name}", str(value))
    with subprocess.Popen([sys.executable, "-m", "gamester"], stdout=subprocess.DEVNULL) as process:
        try:
            while not opened.exists():
                assert process.poll() is None
                time.sleep(0.05)
            assert opened.read_text() == f"http://127.0.0.4:{port}/\n"
            assert httpx.get(opened.read_text().strip(), timeout=60).status_code == 200
            with pytest.raises(httpx.ConnectError):
                httpx.get(f"http://127.0.0.1:{port}/")
        finally:
            process.terminate()
    assert (process.returncode, (tmp_path / "mine.db").exists()) == (0, True)


def test_metrics_count_what_happens(server):
    table, address, token, move = seated(server)
    before = figures(server)
    ok(server.http.post(table + "/moves", json=move, headers=bearer(token)))
    with pytest.raises(InvalidStatus, match="429"):
        connect(address, additional_headers=FORWARDED)
    with connect(address):
        after = figures(server)
    for figure in (
        ("gamester_moves_total",),
        ("gamester_sockets",),
        ("gamester_limited_total", "sockets"),
        ("gamester_request_seconds_count", "move", "200"),
    ):
        assert after[figure] - before.get(figure, 0) == 1, figure
    assert after["gamester_tables",] >= 1
    assert all(f"`{name}" in MANUAL for name, *_ in after if re.match(r"gamester_.*total", name))


def test_metrics_are_for_this_machine_and_those_that_are_named(server):
    def status(source, **headers):
        with httpx.Client(transport=httpx.HTTPTransport(local_address=source)) as http:
            return http.get(server.url + "/metrics", headers=headers).status_code

    assert refusal(server.http.get("/metrics", headers=FORWARDED)) == (403, "not_local")
    assert [status(f"127.0.0.{n}", host="a.test") for n in (6, 7)] == [403, 200]
    assert status("127.0.0.7", **FORWARDED) == 403


@pytest.mark.parametrize("path", ["/healthz", "/"])
def test_a_monitor_may_ask_with_head(server, path):
    answer, whole = server.http.head(path), server.http.get(path)
    assert (answer.status_code, answer.content) == (200, b"")
    assert answer.headers["content-length"] == whole.headers["content-length"]


def test_a_message_may_be_64_kb(server):
    _, address, _, _ = seated(server)
    with connect(address) as live:
        live.send("{}".ljust(64 * 1024))
        assert json.loads(live.recv(60))["status"] == "playing"
        live.send("{}".ljust(64 * 1024 + 1))
        assert close_code(live) == 1009


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"POST /api/tables HTTP/1.1\r\ncontent-length: 999999999999\r\n\r\n", b"413"),
        (b"POST /t/AAAA HTTP/1.1\r\ncontent-length: 65537\r\n\r\n", b"413"),
        (b"GET / HTTP/1.1\r\ncookie: ".ljust(64 * 1024 + 1, b"a"), b"431"),
    ],
    ids=["a body", "a page's body", "headers"],
)
def test_too_much_is_refused_before_it_has_all_come(server, sent, status):
    with socket.create_connection(("127.0.0.1", server.port), 60) as raw:
        raw.sendall(sent)
        assert raw.recv(100).split()[1] == status


def test_the_log_tells_of_requests_and_holds_no_secret(server):
    table, address, token, move = seated(server)
    key = ok(
        server.http.post(table.replace("api", "ui") + "/handover", json={}, headers=bearer(token))
    )
    server.http.get(f"{table}?token={token}", headers=FORWARDED | bearer(token + "0"))
    server.http.post(table + "/moves", json=move | {"move": token}, headers=bearer(token))
    with connect(address) as live:
        live.send(json.dumps({"token": token}))
        live.send(token.encode() + b"\xff", text=True)
        assert close_code(live) == 1007
    log = server.errors.read_text()
    assert re.search(
        r"^\d{4}-\d\d-\d\d [\d:]{8} DEBUG local move 422 [\d.]+ ms$", log, re.MULTILINE
    )
    assert log.count("name it with --proxy") == 1
    for secret in token[:12], key["key"], table[-5:], "[hidden]", "Traceback":
        assert secret not in log


def test_secrets_are_taken_out_of_an_exceptions_text():
    error = ValueError(f"{'ab12' * 10} at postgresql://anna:p@ss@db/name?password=other&a=b")
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (ValueError, error, None)})
    expected = "Failed\nValueError: [hidden] at postgresql://[hidden]@db/name?password=[hidden]&a=b"
    assert RedactingFormatter().format(record) == expected


def test_a_stop_finishes_the_move_in_hand_and_tells_sockets_to_come_back(server):
    table, address, token, move = seated(server)
    body = json.dumps(move).encode()
    head = f"POST {table}/moves HTTP/1.1\r\nauthorization: Bearer {token}\r\n"
    head += f"expect: 100-continue\r\ncontent-length: {len(body)}\r\n\r\n"
    with connect(address) as live, socket.create_connection(("127.0.0.1", server.port), 60) as raw:
        raw.sendall(head.encode())
        assert raw.recv(100).split()[1] == b"100"
        server.process.terminate()
        assert close_code(live) == 1012
        raw.sendall(body)
        assert raw.recv(100).split()[1] == b"200"
    server.process.communicate(timeout=60)
    assert server.process.returncode == 0
    assert server.errors.read_text().endswith("INFO Stopped\n")
    server.start()
    assert ok(server.http.get(table))["version"] > move["version"]
