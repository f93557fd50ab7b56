"""Limits, for guests whose addresses come from a named proxy on loopback."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from urllib.parse import quote

import pytest
from in_process import NAMES, Person, app_in, ok, refusal
from starlette.testclient import WebSocketDenialResponse

from gamester.server.http.client_address import ClientAddresses
from gamester.server.http.limit_refusals import limit_met
from gamester.server.routes.pages import endpoints
from gamester.server.settings import LIMITS, Settings, read_limits, read_networks
from gamester.web.dispatch import all_routes
from gamester.web.rules import routes as reference
from gamester.words import words_in

GUEST, OTHER = {"x-forwarded-for": "192.0.2.1"}, {"x-forwarded-for": "192.0.2.2"}
SOCKETS = "ws://127.0.0.1:8000"


@pytest.fixture
def limited(tmp_path):
    """Makes an app with these limits, such as `moves=3`."""

    def make(*limits):
        settings = Settings(proxies=read_networks(["127.0.0.1"]), limits=read_limits(limits))
        return stack.enter_context(app_in(tmp_path, settings=settings))

    with ExitStack() as stack:
        yield make


def answer_to(app, request, headers):
    """The status and the text."""
    method, path = request.split()
    if method != "WS":
        answer = app.http.request(method, path, json={}, headers=headers)
        return answer.status_code, answer.text
    try:
        with app.http.websocket_connect(SOCKETS + path, headers=dict(headers)) as socket:
            socket.send_json({})
            return 404 if "error" in socket.receive_json() else 200, ""
    except WebSocketDenialResponse as denial:
        return denial.status_code, denial.text


def status_of(app, request, headers):
    return answer_to(app, request, headers)[0]


def has_met(limit, app, request, headers):
    status, text = answer_to(app, request, headers)
    return status == 429 and f"(limit {limit}=" in text


def test_a_party_of_100_behind_one_address_meets_no_limit(limited):
    app = limited()
    app.http.headers.update(GUEST)
    [host] = app.table("minoru", 1, start=False)
    for number, name in enumerate(NAMES[1:]):
        assert app.http.get(f"/api/tables/typo{number}").status_code == 404
        guest = Person(app, host.code, ok(host.ui("join", name=name))["token"]).connect("api")
        ok(guest.ui("claim", key=ok(guest.ui("handover"))["key"]))
        app.table("comet", 1, start=False)


@pytest.mark.parametrize(
    ("limit", "asked"),
    [
        ("requests", "GET /static/icon.svg"),
        ("requests", "GET /healthz"),
        ("pages", "GET /t/CODE"),
        ("moves", "POST /api/tables/CODE/moves"),
        ("moves", "POST /ui/tables/CODE/slip"),
        ("moves", "POST /ui/tables/CODE/undo"),
        ("moves", "DELETE /api/tables/CODE/seats/0"),
        ("tables", "POST /api/tables"),
        ("tables", "POST /ui/tables"),
        ("tables", "POST /ui/tables/CODE/again"),
        ("joins", "POST /api/tables/CODE/join"),
        ("joins", "POST /ui/tables/CODE/join"),
        ("joins", "POST /ui/tables/CODE/add-player"),
        ("key-guesses", "POST /ui/owner"),
        ("key-guesses", "POST /ui/tables/CODE/claim"),
        ("hints", "POST /ui/tables/CODE/hint"),
        ("uploads", "POST /ui/replay/frames"),
        ("study", "GET /ui/study?question=none"),
        ("study", "GET /ui/rules/none/odds"),
        ("study", "GET /rules/none"),
        ("connections", "WS /api/tables/CODE/live"),
        ("connections", "WS /ui/tables/CODE/live"),
    ],
)
def test_a_limit_holds_for_one_address_and_for_a_while(limited, limit, asked):
    app = limited(f"{limit}=2")
    [anna] = app.table("comet", 1, start=False)
    asked = asked.replace("CODE", anna.code)
    ask = partial(status_of, app, asked)
    usual = ask(OTHER)
    assert usual != 429
    assert [ask(GUEST), ask(GUEST)] == [usual, usual]
    assert has_met(limit, app, asked, GUEST)
    assert ask(OTHER) == usual
    app.wait(3600)
    assert ask(GUEST) == usual


def test_loopback_meets_no_limit_at_home(tmp_path):
    with app_in(tmp_path, settings=Settings(limits=read_limits(["requests=1"]))) as app:
        assert [status_of(app, "GET /healthz", {}) for _ in range(3)] == [200] * 3


@pytest.mark.parametrize("limit", ["tables", "server-tables"])
def test_every_route_that_can_make_a_table_meets_both_limits_on_them(limited, limit):
    app = limited(f"{limit}=0")
    routes = [each for each in all_routes() if each.method == "POST"]
    paths = [each.path for each in routes if "registry" in each.parameters]
    assert len(paths) >= 4
    for path in "/api/tables", *paths:
        assert has_met(limit, app, f"POST {path}", GUEST), path


@pytest.mark.parametrize("language", ["en", "ru"])
def test_each_limit_has_words_of_its_own(language):
    said = [words_in(language).phrase(limit_met(*each, 61)) for each in LIMITS.items()]
    assert len({text.partition("(")[0] for text in said}) == len(LIMITS)
    for text, (name, limit) in zip(said, LIMITS.items(), strict=True):
        assert f" {name}={limit.most})" in text
        assert text.partition("(")[0].isascii() == (language == "en")


def test_a_refusal_says_how_long_to_wait_to_programs_and_to_people(limited):
    app = limited("requests=1")
    app.http.get("/healthz", headers=GUEST)
    app.wait(15)
    answer = app.http.get("/api/tables/AAAA", headers=GUEST | {"accept": "text/html, */*"})
    assert (*refusal(answer), answer.headers["retry-after"]) == (429, "slow_down", "45")
    page = app.http.get("/", headers=GUEST | {"accept": "text/html", "accept-language": "ru"})
    assert (page.status_code, page.headers["content-type"][:9]) == (429, "text/html")
    assert "через 1 мин." in page.text


def test_every_route_that_looks_for_a_table_counts_guesses(limited):
    app = limited("code-guesses=1")
    [anna] = app.table("comet", 1, start=False)
    asked = ["GET /t/{}", "GET /tv/{}", "GET /api/tables/{}", "POST /api/tables/{}/moves"]
    asked += ["GET /ui/tables/{}/qr.svg", "WS /api/tables/{}/live", "WS /ui/tables/{}/live"]
    asked += ["GET /ui/tables/{}/stored"]
    for number, request in enumerate(asked):
        guesser = {"x-forwarded-for": f"192.0.2.{number}"}
        assert status_of(app, request.format("AAAA"), guesser) in (404, 422)
        for code in "BBBB", anna.code:
            assert status_of(app, request.format(code), guesser) == 429


def test_a_code_in_the_russian_layout_is_one_guess_by_any_route(limited, monkeypatch):
    monkeypatch.setattr("gamester.tables.log.registry.new_code", lambda _: "VTKN")
    app = limited("code-guesses=2")
    app.table("comet", 1, start=False)
    for request in "GET /t/{}", "GET /tv/{}", "GET /api/tables/{}", "WS /ui/tables/{}/live":
        assert status_of(app, request.format(quote("мелт")), GUEST) == 200
    statuses = [status_of(app, f"GET /t/{code}", OTHER) for code in ("ВВВВ", "КМТТ", "МЕЛТ")]
    assert statuses == [404, 404, 429]


def test_a_guesser_does_not_shut_out_those_who_share_the_address(limited):
    app = limited("code-guesses=2")
    [known], [unknown] = (app.table("comet", 1, start=False) for _ in range(2))
    app.http.headers.update(GUEST)
    known.onlooker().state()
    statuses = [app.http.get(f"/api/tables/{code}").status_code for code in "AaABC"]
    assert statuses == [404, 404, 404, 404, 429]
    Person(app, known.code.lower()).state()
    assert Person(app, unknown.code, "wrong").request("GET", "").status_code == 429
    unknown.state()


@pytest.mark.parametrize(("limit", "for_another"), [("sockets", 200), ("server-sockets", 429)])
def test_open_sockets_are_counted_until_they_close(limited, limit, for_another):
    app = limited(f"{limit}=2")
    anna, boris = app.table("comet")
    ask = partial(status_of, app, f"WS /api/tables/{anna.code}/live")
    app.http.headers.update(GUEST)
    anna.connect()
    boris.connect()
    assert (ask(GUEST), ask(OTHER)) == (429, for_another)
    boris.disconnect()
    assert ask(GUEST) == 200


def test_a_socket_that_talks_too_much_is_closed(limited):
    app = limited("socket-messages=3")
    app.http.headers.update(GUEST)
    [anna] = app.table("comet", 1, start=False, pages=True)
    for number in range(3):
        anna.socket.send_json({"ping": number})
    heard = [anna.socket.receive_json() for _ in range(3)]
    assert (heard[1], heard[2]["error"]["code"]) == ({"pong": 1}, "slow_down")
    assert anna.socket.receive()["code"] == 4429


def test_a_full_server_takes_no_table_into_memory_but_serves_those_that_are_there(limited):
    app = limited("server-tables=1")
    [stored] = app.table("comet", 1, start=False)
    app.wait(301)
    app.clean_up()
    [anna] = app.table("comet", 1, start=False)
    for asked in "GET /t/{}", "GET /api/tables/{}", "WS /ui/tables/{}/live":
        assert has_met("server-tables", app, asked.format(stored.code), GUEST)
        assert status_of(app, asked.format(anna.code.lower()), GUEST) == 200
    assert set(app.registry.tables) == {anna.code}
    app.wait(301)
    app.clean_up()
    stored.state()


def test_tables_that_are_asked_for_together_do_not_pass_the_servers_limit(limited):
    app = limited("server-tables=3")

    def ask(_):
        return app.http.post("/api/tables", json={"game": "comet"}).status_code

    with ThreadPoolExecutor(12) as pool:
        assert set(pool.map(ask, range(12))) == {200, 429}
    for _ in range(3):  # no room is left held for a request that has ended
        ask(None)
    assert len(app.registry.tables) == 3


@pytest.mark.parametrize("path", ["/rules/comet", "/ui/rules/comet"])
def test_slow_rule_pages_are_paid_for_in_seconds(limited, monkeypatch, path):
    app, content = limited(), reference.content

    def slow_content(*arguments):
        app.clock.time += 11
        return content(*arguments)

    monkeypatch.setattr(reference, "content", slow_content)
    with ThreadPoolExecutor() as pool:
        statuses = pool.map(partial(status_of, app, f"GET {path}"), [GUEST] * 4)
    assert sorted(statuses) == [200, 200, 429, 429]
    assert status_of(app, f"GET {path}", OTHER) == 200


def test_one_address_cannot_fill_the_queue_of_uploads(limited, monkeypatch):
    app = limited("uploads-at-once=1")
    ask, meanwhile = partial(status_of, app, "POST /ui/replay/frames"), []

    async def work(*_):
        for headers in GUEST, OTHER:
            meanwhile.append(await asyncio.to_thread(ask, headers))
        return endpoints.Response()

    monkeypatch.setattr(endpoints, "_from_worker", work)
    assert status_of(app, "POST /ui/replay/outline", GUEST) == 200
    assert (*meanwhile, ask(GUEST)) == (429, 422, 422)


@pytest.mark.parametrize(
    ("peer", "headers", "address"),
    [
        ("127.0.0.1", [], "127.0.0.1"),
        ("::ffff:127.0.0.1", [], "127.0.0.1"),
        ("127.0.0.1", ["x-forwarded-for: 192.0.2.1"], "127.0.0.1"),
        ("127.0.0.1", ["x-forwarded-proto: https"], "127.0.0.1"),
        ("::ffff:192.0.2.9", ["x-forwarded-for: 127.0.0.1"], "192.0.2.9"),
        ("2001:db8::1:2", [], "2001:db8::/64"),
        ("10.0.0.1", ["x-forwarded-for: 127.0.0.1"], "127.0.0.1"),
        ("10.0.0.1", ["x-forwarded-for: 192.0.2.7, 192.0.2.1, 10.0.0.2"], "192.0.2.1"),
        ("10.0.0.1", ["x-forwarded-for: 192.0.2.7", "x-forwarded-for: 192.0.2.1:80"], "192.0.2.1"),
        ("10.0.0.1", ["x-forwarded-for: [2001:db8::5]:80"], "2001:db8::/64"),
        ("10.0.0.1", ["x-forwarded-for: 192.0.2.7, unknown"], "10.0.0.1"),
        ("10.0.0.1", ["x-real-ip: 192.0.2.7"], "10.0.0.1"),
    ],
)
def test_forwarded_addresses_are_believed_only_from_a_named_proxy(peer, headers, address):
    pairs = [tuple(header.encode().split(b": ")) for header in headers]
    scope = {"client": (peer, 50000), "headers": pairs}
    addresses = ClientAddresses(Settings(proxies=read_networks(["10.0.0.0/8"])))
    assert addresses.address_of(scope, dict(pairs)) == address


def test_a_path_that_escapes_its_routes_limit_reaches_no_route(limited):
    app = limited()
    [anna] = app.table("comet", 1, start=False)
    assert status_of(app, f"POST /ui/tables/{anna.code}/claim%0A", GUEST) == 404
