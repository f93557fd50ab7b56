"""Which names the server answers to, and what another site's page can do with it."""

import pytest
from in_process import refusal

from gamester.server.http.trusted_hosts import TrustedHosts
from gamester.server.network import Network
from gamester.tables.errors import Refusal


def answers_to(host, network):
    try:
        TrustedHosts(network, ["Alias.test"]).check_host({b"host": host.encode()})
    except Refusal:
        return False
    return True


@pytest.mark.parametrize(
    ("host", "before_guests", "with_guests"),
    [
        *((host, True, True) for host in ("localhost:8000", "127.0.0.1", "[::1]:8000")),
        *((host, True, True) for host in ("192.168.1.5:8000", "alias.test", "ALIAS.test.:80")),
        *((host, True, True) for host in ("laptop", "Laptop.local:8000", "laptop.example.org")),
        ("xn--c1ajz8b.test", True, True),
        ("annas-macbook.local", False, True),
        *((host, False, False) for host in ("other.test", "laptop.other.test", "", "[", "a..b")),
        *((host, False, False) for host in ("localhost.other.test", "127.0.0.1.other.test")),
        *((host, False, False) for host in ("other.test@localhost", "localhost/other.test")),
    ],
)
def test_names(monkeypatch, host, before_guests, with_guests):
    monkeypatch.setattr("socket.gethostname", lambda: "Laptop.example.org")
    network = Network(8000, "https://игры.test")
    assert answers_to(host, network) == before_guests
    network.address = "192.168.1.5"
    assert answers_to(host, network) == with_guests


def test_a_site_that_points_its_name_at_the_server_gets_nothing(app):
    [anna] = app.table("comet", 1, start=False)
    rebound = {"host": "other.test:8000", "origin": "http://other.test:8000"}
    for headers in rebound, rebound | {"x-forwarded-host": "localhost"}:
        for method, path in ("GET", ""), ("POST", "start"), ("POST", "moves"):
            assert refusal(anna.request(method, path, headers=headers)) == (403, "foreign_origin")
    page = app.http.get("/", headers={"host": "<b>.test", "accept": "text/html"})
    assert (page.status_code, "&lt;b&gt;.test" in page.text) == (403, True)
    assert app.http.get("/healthz", headers={"host": "monitor.test"}).status_code == 200


def test_another_site_may_link_to_a_table_but_not_probe_for_one(app):
    [anna] = app.table("comet", 1, start=False)
    link = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}
    for path in f"/t/{anna.code}", f"/api/tables/{anna.code}":
        assert app.http.get(path, headers=link).status_code == 200
        for headers in link | {"sec-fetch-dest": "image"}, {"origin": "http://other.test"}:
            assert refusal(app.http.get(path, headers=headers)) == (403, "foreign_origin")


def test_the_public_origin_is_known_as_browsers_spell_it():
    sites = TrustedHosts(Network(8000, "https://Игры.test:443/games"), [])
    sites.check_origin({b"host": b"127.0.0.1:8000", b"origin": b"https://xn--c1ajz8b.test"})
    with pytest.raises(Refusal):
        sites.check_origin({b"host": b"127.0.0.1:8000", b"origin": b"https://xn--c1ajz8b.test:8"})
