"""Who can reach the server, and what guests are told. The LAN is played by 127.0.0.2 and .3."""

from types import SimpleNamespace

import pytest
from in_process import app_in, ok, refusal
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from gamester.server import network
from gamester.server.network import Network


def test_addresses_put_the_home_network_first_and_leave_loopback_out(monkeypatch):
    adapters = {
        "lo": ["127.0.0.1"],
        "docker0": ["172.17.0.1"],
        "eth0": ["10.0.0.2", "169.254.3.3", ("fe80::1", 0, 2)],
        "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
        "bridge100": ["192.168.64.1"],
        "wlan0": ["192.168.1.5"],
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in adapters.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
    assert network.lan_addresses() == [
        "192.168.1.5",
        "10.0.0.2",
        "192.168.56.1",
        "192.168.64.1",
        "172.17.0.1",
    ]


@pytest.mark.parametrize("host", ["localhost", "127.0.0.9", "[::1]", "0.0.0.0", "a.localhost"])
def test_an_invitation_is_never_to_loopback(host):
    assert Network(80, f"http://{host}:80").invitation("KKKK") is None


def test_the_host_lets_phones_in_and_chooses_the_address(tmp_path):
    with app_in(tmp_path, Network(8000, None, lambda: ["127.0.0.2", "127.0.0.3"])) as app:
        [anna] = app.table("comet", 1, pages=True, start=False)
        closed = anna.room["invite"]
        assert (closed["url"], closed["qr"], closed["may_open"]) == (None, None, True)
        assert refusal(anna.request("GET", "qr.svg", "ui")) == (404, "not_found")
        ok(app.http.post("/ui/network", json={}))
        first = anna.room["invite"]
        assert first["url"] == f"http://127.0.0.2:8000/t/{anna.code}"
        assert app.http.get(first["qr"]).headers["content-type"] == "image/svg+xml"
        ok(app.http.post("/ui/network", json={"address": "127.0.0.3"}))
        assert anna.room["invite"]["qr"] != first["qr"]
        handover = ok(anna.ui("handover"))
        assert handover["url"] == f"http://127.0.0.3:8000/t/{anna.code}#key={handover['key']}"
        wrong = app.http.post("/ui/network", json={"address": "127.0.0.4"})
        assert refusal(wrong) == (422, "bad_request")


def test_the_switch_works_only_from_the_servers_own_machine(app):
    for header in {"x-forwarded-for": "127.0.0.1"}, {"forwarded": "for=a"}, {"host": "10.0.0.1"}:
        response = app.http.post("/ui/network", json={}, headers=header)
        assert refusal(response) == (403, "not_local")
    phone = TestClient(app.http.app, "http://127.0.0.1:8000", client=("phone", 50000))
    assert refusal(phone.post("/ui/network", json={})) == (403, "not_local")


def test_another_sites_page_cannot_act(app):
    anna, _ = app.table("comet", start=False)
    for origin in "http://other.test", "null", "http://127.0.0.1:9":
        headers = {"origin": origin}
        assert refusal(anna.request("POST", "start", headers=headers)) == (403, "foreign_origin")
        with pytest.raises(WebSocketDisconnect):
            app.http.websocket_connect(
                f"ws://127.0.0.1:8000/ui/tables/{anna.code}/live", headers=headers
            ).__enter__()
    ok(anna.request("POST", "start", headers={"origin": "http://127.0.0.1:8000"}))


@pytest.mark.parametrize("path", ["/", "/nowhere", "/api/tables/AAAA", "/openapi.json"])
def test_every_answer_has_the_strict_policy(app, path):
    headers = app.http.get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert not any(word in policy for word in ("unsafe", "*", "http"))
    assert headers["x-content-type-options"] == "nosniff"


def test_everything_lives_under_a_prefix_whether_or_not_the_proxy_strips_it(tmp_path):
    with app_in(tmp_path, Network(8000, "https://club.test/games")) as app:
        [anna] = app.table("comet", 1, start=False)
        assert ok(app.http.get(f"/games/api/tables/{anna.code}"))["status"] == "lobby"
        assert ok(app.http.get("/games/openapi.json"))["servers"] == [{"url": "/games"}]
        invite = anna.connect("games/ui").room["invite"]
        assert (invite["url"], invite["may_open"]) == (
            f"https://club.test/games/t/{anna.code}",
            False,
        )
        assert invite["qr"].startswith("/games/ui/")
        assert app.http.get(invite["qr"]).status_code == 200
        ok(anna.request("POST", "bots", "games/ui", {"origin": "https://club.test"}, json={}))


@pytest.mark.parametrize(
    ("hostname", "name"),
    [
        ("DESKTOP-4K2", "desktop-4k2.local"),
        ("Annas-MacBook.local", "annas-macbook.local"),
        ("laptop.fritz.box", "laptop.local"),
        ("localhost.localdomain", None),
        ("АННА-ПК", None),
    ],
)
def test_the_local_name_is_the_first_part_of_the_machines(monkeypatch, hostname, name):
    monkeypatch.setattr(network.socket, "gethostname", lambda: hostname)
    assert network.local_name() == name


def test_the_local_name_is_offered_last_and_then_accepted_as_a_host(tmp_path):
    with app_in(tmp_path, Network(8000, None, lambda: ["127.0.0.2"], name="den.local")) as app:
        [anna] = app.table("comet", 1, pages=True, start=False)
        assert anna.room["invite"]["addresses"] == ["127.0.0.2", "den.local"]
        ok(app.http.post("/ui/network", json={"address": "den.local"}))
        assert anna.room["invite"]["url"] == f"http://den.local:8000/t/{anna.code}"
        by_name = {"host": "den.local:8000", "origin": "http://den.local:8000"}
        ok(anna.request("POST", "bots", "ui", by_name, json={}))


def test_a_name_is_not_offered_on_no_network():
    assert Network(8000, name="den.local").choices == []
