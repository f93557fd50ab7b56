"""`gamester join` where the system names a proxy."""

import os

import httpx
import pytest
from forwarding import forwarder, socks_handshake
from in_process import ok
from serving import free_port
from support import run_gamester

from gamester import GamesterError
from gamester.terminal.client import TableClient
from gamester.terminal.proxies import proxy_for


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


pytestmark = pytest.mark.server("--allow-host", "club.test", speed=50)


def new_table(server):
    body = {"game": "hannikin", "name": "Anna"}
    return ok(httpx.post(server.url + "/api/tables", json=body))["code"]


class Heard(Exception):
    pass


def stop_at(message):
    raise Heard(message)


@pytest.mark.parametrize("kind", ["socks", "socks5h"])
def test_requests_and_the_socket_both_go_through_socks(server, monkeypatch, kind):
    code = new_table(server)
    with forwarder(socks_handshake) as proxy:
        proxy.target = server.port
        monkeypatch.setenv("ALL_PROXY", f"{kind}://127.0.0.1:{proxy.port}/")
        client = TableClient(f"http://club.test:{server.port}/t/{code}", "en")
        client.take_seat("Boris")
        with pytest.raises(Heard, match="Boris"):
            client.listen(stop_at)
    assert proxy.connections == ["club.test"] * 2


def test_a_table_nearby_needs_no_proxy(server):
    link, dead = f"{server.url}/t/{new_table(server)}", f"socks5://127.0.0.1:{free_port()}"
    result = run_gamester("join", link, "--name", "Boris", typed="quit\n", ALL_PROXY=dead)
    assert (result.returncode, "Your seat is kept" in result.stdout) == (0, True), result.stderr


@pytest.mark.parametrize(
    ("host", "direct"),
    [
        *((host, True) for host in ("192.168.1.5", "[::1]", "den", "den.local", "near.test")),
        ("club.test", False),
    ],
)
def test_which_servers_are_reached_directly(monkeypatch, host, direct):
    monkeypatch.setenv("HTTP_PROXY", "127.0.0.1:3128")
    monkeypatch.setenv("NO_PROXY", "near.test")
    assert proxy_for(f"http://{host}:8000") == (None if direct else "http://127.0.0.1:3128")


@pytest.mark.parametrize(
    ("proxy", "said"),
    [
        ("socks5://anna:secret@127.0.0.1:{dead}", "through the proxy 127.0.0.1:{dead}."),
        ("socks5://127.0.0.1:{other}", "through the proxy 127.0.0.1:{other}."),
        ("socks5://127.0.0.1:port", "through the proxy 127.0.0.1:port."),
        ("socks4://127.0.0.1:{dead}", "“socks4” proxy cannot be used"),
    ],
    ids=["dead", "not-a-proxy", "mistyped", "socks4"],
)
def test_a_proxy_that_does_not_work_is_named_without_its_password(server, monkeypatch, proxy, said):
    ports = {"dead": free_port(), "other": server.port}
    monkeypatch.setenv("ALL_PROXY", proxy.format(**ports))
    with pytest.raises(GamesterError) as caught:
        TableClient("http://club.test/t/KQTM", "en").state()
    assert said.format(**ports) in str(caught.value)
