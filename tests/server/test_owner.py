"""At a public server loopback earns nothing, and the owner is known by a link's secret."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from forwarding import forwarder
from in_process import Person, app_in, ok, refusal
from owning import owner_key
from serving import serve
from sqlalchemy import select
from starlette.testclient import WebSocketDenialResponse
from support import run_gamester

from gamester.server.network import Network
from gamester.server.settings import Settings, read_networks
from gamester.server.storage.database import existing_database
from gamester.server.storage.schema import notes

URL, NOT_OWNER = "https://club.test", (403, "not_local")
PUBLIC, LOOPBACK = Settings(public_url=URL), read_networks(["127.0.0.1"])


def use(app, key, **more):
    return app.http.post("/ui/owner", json={"key": key}, **more)


def is_owner(app):
    return ok(app.http.get("/ui/owner"))["owner"]


@pytest.fixture
def app(tmp_path):
    with app_in(tmp_path, settings=PUBLIC) as app:
        yield app


@pytest.mark.parametrize("flags", [("--public-url", URL), ("--proxy", "127.0.0.1")])
def test_a_guest_of_a_plain_tunnel_gains_nothing_by_saying_localhost(tmp_path, flags):
    with serve(tmp_path, *flags, "--limit", "tables=1") as server, forwarder() as tunnel:
        tunnel.target = server.port
        base = f"http://127.0.0.1:{tunnel.port}"
        with httpx.Client(base_url=base, headers={"host": "localhost"}) as guest:
            made = ok(guest.post("/api/tables", json={"game": "comet", "name": "Anna"}))
            assert len(made["code"]) >= 6
            guest.headers["authorization"] = f"Bearer {made['token']}"
            table = f"/ui/tables/{made['code']}"
            for path in f"{table}/keep", f"{table}/let-go", "/ui/network":
                answer = guest.post(path, json={"name": "Ours"} if "keep" in path else {})
                assert (refusal(answer), "gamester owner" in answer.text) == (NOT_OWNER, True)
            assert refusal(guest.get("/metrics")) == NOT_OWNER
            assert refusal(guest.post("/api/tables", json={"game": "comet"})) == (429, "slow_down")


@pytest.mark.parametrize(
    ("settings", "letters", "metrics", "owner"),
    [
        (Settings(), 4, 200, True),
        (Settings(public_url=URL, code_length=5, metrics_from=LOOPBACK), 5, 200, False),
        (Settings(proxies=LOOPBACK), 6, 403, False),
    ],
)
def test_what_loopback_gets(tmp_path, settings, letters, metrics, owner):
    with app_in(tmp_path, settings=settings) as app:
        assert len(app.table("comet")[0].code) == letters
        assert (app.http.get("/metrics").status_code, is_owner(app)) == (metrics, owner)


def test_a_link_works_once_and_is_remembered_across_a_restart(tmp_path, database):
    with app_in(tmp_path, database=database, settings=PUBLIC) as app:
        [anna], key = app.table("comet", 1, start=False), owner_key(database)
        ok(use(app, key))
        ok(use(app, key))  # Back, in the browser that has used it
        cookies = dict(app.http.cookies)
        app.http.cookies.clear()
        assert refusal(use(app, key)) == refusal(anna.ui("keep", name="Ours")) == NOT_OWNER
    with existing_database(database) as engine, engine.connect() as db:
        stored = str(db.execute(select(notes)).all())
    assert not [secret for secret in (key, *cookies.values()) if secret in stored]
    with app_in(tmp_path, database=database, settings=PUBLIC) as app:
        app.http.cookies.update(cookies)
        anna = Person(app, anna.code, anna.token)
        ok(anna.ui("keep", name="Ours"))
        assert anna.connect().room["invite"]["may_keep"]
        ok(anna.ui("let-go"))
        assert refusal(app.http.get("/metrics")) == NOT_OWNER


def test_a_key_is_no_cookie_and_a_browser_cannot_choose_its_own(app):
    key = owner_key(app.database)
    assert not ok(app.http.get("/ui/owner", headers={"cookie": f"gamester-owner={key}"}))["owner"]
    answer = use(app, key, headers={"cookie": "gamester-owner=chosen"})
    assert len(answer.cookies["gamester-owner"]) == 40


@pytest.mark.parametrize("key", ['""', '"nonsense"', '"\\ud800"', "7"])
def test_a_wrong_key_is_refused(app, key):
    owner_key(app.database)
    assert app.http.post("/ui/owner", content=f'{{"key": {key}}}').status_code in (403, 422)
    assert not is_owner(app)


def test_a_link_lasts_a_day(app):
    early, late = (owner_key(app.database, app.clock.time + seconds) for seconds in (0, 2))
    app.wait(86_401)
    assert refusal(use(app, early)) == NOT_OWNER
    ok(use(app, late))


def test_the_cookie_is_for_this_path_and_for_https_if_it_came_by_that(tmp_path):
    with app_in(tmp_path, Network(8000, URL + "/games"), settings=PUBLIC) as app:
        for origin in URL, "http://127.0.0.1:8000":
            cookie = use(app, owner_key(app.database), headers={"origin": origin})
            parts = set(cookie.headers["set-cookie"].split("; "))
            assert {"HttpOnly", "Path=/games", "SameSite=lax"} < parts
            assert ("Secure" in parts) == (origin == URL)


def test_another_sites_page_cannot_use_the_cookie(app):
    ok(use(app, owner_key(app.database)))
    [anna], elsewhere = app.table("comet", 1, start=False), {"origin": "http://127.0.0.1:9000"}
    for path in "/ui/network", "/ui/owner/revoke":
        assert refusal(app.http.post(path, json={}, headers=elsewhere)) == (403, "foreign_origin")
    url = f"ws://127.0.0.1:8000/ui/tables/{anna.code}/live"
    with pytest.raises(WebSocketDenialResponse), app.http.websocket_connect(url, headers=elsewhere):
        pass
    assert is_owner(app)


def test_one_browser_can_be_forgotten_and_the_command_forgets_all(app):
    browsers = []
    for _ in range(3):
        app.http.cookies.clear()
        browsers.append(use(app, owner_key(app.database)).cookies["gamester-owner"])
    ok(app.http.post("/ui/owner/revoke"))

    def owners():
        answers = (
            app.http.get("/ui/owner", headers={"cookie": f"gamester-owner={each}"})
            for each in browsers
        )
        return [ok(answer)["owner"] for answer in answers]

    assert owners() == [True, True, False]
    unused = owner_key(app.database)
    assert "forgotten: 2." in run_gamester("owner", "--revoke", "--db", app.database).stdout
    assert owners() == [False] * 3
    assert refusal(use(app, unused)) == NOT_OWNER


def test_processes_share_their_owner_and_only_one_can_spend_a_link(tmp_path, postgres):
    more = {"database": postgres.new_database(), "settings": PUBLIC}
    with app_in(tmp_path, **more) as east, app_in(tmp_path, **more) as west:
        for _ in range(5):
            key = owner_key(east.database)
            for app in east, west:
                app.http.cookies.clear()
            with ThreadPoolExecutor() as pool:
                answers = list(pool.map(use, [east, west], [key] * 2))
            assert sorted(answer.status_code for answer in answers) == [200, 403]
        for app in east, west:
            app.http.cookies = max((answer.cookies for answer in answers), key=len)
        assert is_owner(east)
        ok(west.http.post("/ui/owner/revoke"))
        assert not is_owner(east)


def test_the_command_prints_a_link_to_the_public_address_and_no_log_has_it(tmp_path, database):
    flags = "--public-url", URL + "/games/", "--log-level", "debug"
    with serve(tmp_path, *flags, database=database) as server:
        done = run_gamester("owner", "--db", database)
        [key] = re.fullmatch(rf"{URL}/games/owner#(\w{{40}})\n", done.stdout).groups()
        assert f"{server.url}/games" in done.stderr
        ok(server.http.post("/games/ui/owner", json={"key": key}))
        assert ok(server.http.get("/games/ui/owner"))["owner"]
    assert not re.search(rf"{key}|\[hidden\]", server.errors.read_text())


def test_at_home_the_link_is_for_another_device_once_phones_are_let_in(tmp_path):
    with serve(tmp_path) as server:
        ok(server.http.post("/ui/network", json={"address": "127.0.0.3"}))
        page, _, key = run_gamester("owner", "--db", server.database).stdout.strip().partition("#")
        assert page == f"http://127.0.0.3:{server.port}/owner"
        with httpx.Client(base_url=page.removesuffix("/owner")) as phone:
            assert refusal(phone.post("/ui/network", json={})) == NOT_OWNER
            ok(phone.post("/ui/owner", json={"key": key}))
            ok(phone.post("/ui/network", json={}))


def test_the_command_says_so_when_it_knows_no_address(app):
    done = run_gamester("owner", "--db", app.database)
    assert (done.returncode, done.stdout, "--public-url" in done.stderr) == (1, "", True)
    done = run_gamester("owner", "--db", app.database, "--public-url", URL)
    assert done.stdout.startswith(URL + "/owner#")


def test_open_uses_a_link_at_the_start_and_when_the_server_is_already_running(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("BROWSER", "echo opened %s")
    with serve(tmp_path, "--open", "--public-url", URL) as server:
        again = run_gamester(GAMESTER_DB=str(server.database), GAMESTER_PORT="0")
        for text in server.process.stdout.readline(), again.stdout:
            [key] = re.findall(rf"opened {server.url}/owner\?then=home#(\w+)", text)
            ok(httpx.post(server.url + "/ui/owner", json={"key": key}))
