"""Generated requests. Each is answered or refused in our own words, and none is a 500."""

import json
import socket
from urllib.parse import quote, urlencode

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from in_process import ok
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks
from support import GAMES, ROOT
from websockets.sync.client import connect

import gamester
from gamester.catalogue import all_games
from gamester.server.routes import invitations, keeping
from gamester.web.dispatch import all_routes
from gamester.words import words_in

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
RECORDS = [(ROOT / "examples" / f"{game}.toml").read_text("utf-8") for game in GAMES]
OPTIONS = sorted({option.name for game in all_games().values() for option in game.house_rules})
WORDS = "play bet bid draw stick pass done turn keep offer sell red black-2 as casual expert"
PATHS = """/{} /t/{} /tv/{} /static/{} /learn/{} /rules/{} /rules/comet /replay/{}/1 /study
/ui/rules/speculant /api/tables/{} /ui/tables/{}/qr.svg /ui/tables/{}/briefing"""
UPGRADE = (
    "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n"
    "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA=="
)
SCRAPS = "10D TD Т♠ ♦10 Дп К♥️ Tп 9d 11C ... … , : 0 -1 ² ٣ 1e9 \0 \u00a0 \u202e \ud800 {} %s"

numbers = st.integers(-1, 6) | st.sampled_from([2**31, 2**63, -(2**63) - 1, 10**400])
pieces = st.sampled_from([*WORDS.split(), *SCRAPS.split(" "), "9" * 5000]) | st.text(max_size=3)
texts = st.lists(pieces, max_size=4).map(" ".join)
values = st.recursive(
    numbers | texts | st.booleans() | st.none() | st.floats(),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=5,
)
options = st.dictionaries(
    st.sampled_from([*OPTIONS, "deals", "seed", "players"]), values, max_size=2
)


def runs(count):
    return settings(max_examples=count, suppress_health_check=list(HealthCheck))


pytestmark = pytest.mark.server(shared=False)


def new_table(server, game, *, start=True):
    """Its code, and the headers of its two players."""
    body = {"game": game, "name": "Anna", "pace": "instant"}
    made = ok(server.http.post("/api/tables", json=body))
    table = f"/api/tables/{made['code']}"
    tickets = made, ok(server.http.post(table + "/join", json={"name": "Boris"}))
    players = [{"authorization": f"Bearer {ticket['token']}"} for ticket in tickets]
    if start:
        ok(server.http.post(table + "/start", headers=players[0]))
    return made["code"], players


def send(server, path, body, headers=None):
    """Unlike `json=`, this sends NaN and lone surrogates."""
    content = body if isinstance(body, bytes) else json.dumps(body)
    answer = server.http.post(path, content=content, headers=headers)
    assert answer.status_code < 500, server.errors.read_text()
    assert answer.is_success or answer.json()["error"]["message"]
    return answer


def refusal_of(attempt):
    try:
        attempt()
    except gamester.GamesterError as error:
        return error
    return None


def test_schemathesis_on_the_openapi(server):
    schema = schemathesis.openapi.from_url(server.url + "/openapi.json")
    operations = [found.ok() for found in schema.get_all_operations()]
    assert len(operations) >= 10
    for operation in operations:
        _fuzz(server, operation)


def _fuzz(server, operation):
    code, (host, _) = new_table(server, "comet", start="join" not in operation.path)
    modes = GenerationMode if operation.body else [GenerationMode.POSITIVE]

    @runs(20)
    @given(st.one_of(operation.as_strategy(generation_mode=mode) for mode in modes), st.booleans())
    def check(case, as_a_stranger):
        if not as_a_stranger and "code" in (case.path_parameters or {}):
            case.path_parameters["code"] = code
        case.call_and_validate(headers=None if as_a_stranger else host, checks=CHECKS, timeout=120)

    check()


def test_a_refused_move_changes_nothing(server):
    tables = {game: new_table(server, game) for game in GAMES}

    @runs(150)
    @given(st.sampled_from(GAMES), texts)
    def check(game, move):
        code, players = tables[game]
        table = f"/api/tables/{code}"
        [seat, *_] = ok(server.http.get(table))["to_act"]
        before = ok(server.http.get(table, headers=players[seat]))
        body = {"id": str(before["version"]), "version": before["version"], "move": move}
        answer = send(server, table + "/moves", body, players[seat])
        if answer.is_success:
            tables[game] = new_table(server, game)
        else:
            assert move not in before["legal"]
            assert ok(server.http.get(table, headers=players[seat])) == before

    check()


@runs(100)
@given(game=st.sampled_from(GAMES), options=options, name=texts, bots=st.lists(texts, max_size=1))
def test_new_tables(server, game, options, name, bots):
    body = {"game": game, "options": options, "name": f"A {name}", "bots": bots}
    send(server, "/api/tables", body, {"accept-language": "ru"})


@pytest.mark.parametrize("start", [False, True], ids=["lobby", "match"])
def test_the_pages_own_routes(server, start):
    code, (host, _) = new_table(server, "speculant", start=start)
    paths = [
        *(
            each.path
            for each in invitations.router.routes + keeping.router.routes
            if "POST" in each.methods and "{code}" in each.path
        ),
        *(route.path for route in all_routes() if route.method == "POST"),
    ]
    keys = {
        **dict.fromkeys(["id", "name", "key", "bot", "game", "reading", "nine", "pace"], texts),
        **dict.fromkeys(["version", "match", "deal", "member"], numbers),
        "moves": st.lists(texts),
        "members": st.lists(numbers),
        "options": options,
    }
    wanted = {key: keys[key] for key in ("id", "version", "match", "deal", "member", "moves")}
    bodies = st.fixed_dictionaries(wanted, optional={k: keys[k] for k in keys if k not in wanted})

    @runs(100)
    @given(st.sampled_from([path for path in paths if "{code}" in path]), bodies | values)
    def check(path, body):
        send(server, path.format(code=code), body, host)

    check()


@pytest.mark.parametrize(
    "head",
    [
        *(f"GET {path} HTTP/1.1\r\n{UPGRADE}" for path in ("/", "/static/icon.svg", "/metrics")),
        f"POST /api/tables HTTP/1.1\r\ncontent-length: {'0' * 5000}",
        "GET /static/icon.svg HTTP/1.1\r\nrange: bytes=9-1,x",
        "GET /t/\xff HTTP/1.1",
        "GET /api/tables/A HTTP/1.1\r\norigin: \xff\r\nx-forwarded-for: \xff\r\ncookie: =;\xff",
        "GET http://localhost HTTP/1.1",
        "OPTIONS * HTTP/1.1",
        "\x16\x03\x01",
    ],
    ids=lambda head: ascii(head[:30]),
)
def test_what_no_client_library_would_send(server, head):
    with socket.create_connection(("127.0.0.1", server.port), 60) as raw:
        raw.sendall(f"{head}\r\nhost: localhost\r\n\r\n".encode("latin-1"))
        assert int(raw.recv(100).split()[1]) < 500


def test_a_sockets_first_message(server):
    code, _ = new_table(server, "manille")
    keys = {"token": texts, "since": numbers, "lang": st.just("ru") | texts, "ping": numbers}

    @runs(40)
    @given(st.sampled_from(["api", "ui"]), st.fixed_dictionaries({}, optional=keys) | values)
    def check(area, hello):
        with connect(f"ws://127.0.0.1:{server.port}/{area}/tables/{code}/live") as live:
            live.send(json.dumps(hello))
            assert json.loads(live.recv(120)).keys() & {"error", "version"}

    check()


@pytest.mark.parametrize("path", ["/api/tables", "/api/tables/{}/moves", "/ui/lessons/comet"])
def test_bodies_that_are_not_json(server, path):
    code, (host, _) = new_table(server, "comet")
    deep = b"[" * 30_000 + b"]" * 30_000
    for body in (
        b"",
        b"\xff",
        b"\xff\xfe{\0",
        deep,
        b'{"game":%s}' % deep[29_100:-29_100],
        b"9" * 9999,
    ):
        assert send(server, path.format(code), body, host).status_code in (400, 422)


@runs(100)
@given(
    path=st.sampled_from(PATHS.split()),
    part=texts,
    query=st.dictionaries(st.sampled_from([*OPTIONS, "game", "players", "lang", "since"]), texts),
)
def test_addresses(server, path, part, query):
    url = path.format(quote(part, "", errors="surrogatepass"))
    answer = server.http.get(f"{url}?{urlencode(query, errors='surrogatepass')}")
    assert answer.status_code < 500, server.errors.read_text()


@runs(60)
@given(data=st.data())
def test_a_damaged_record_is_refused_over_http_just_when_the_library_refuses_it(server, data):
    lines = data.draw(st.sampled_from(RECORDS)).splitlines()
    at = data.draw(st.integers(0, len(lines) - 1))
    key = data.draw(st.sampled_from([lines[at].partition("=")[0], "pack", "notes", "date"]))
    value = json.dumps(data.draw(values), ensure_ascii=False)
    lines[at] = data.draw(st.sampled_from(["", f"{key} = {value}", f"{value},", lines[at] * 2]))
    record = "\n".join(lines).encode(errors="surrogatepass")
    answer = send(server, "/ui/replay/outline", record)
    if error := refusal_of(lambda: gamester.replay(record)):
        assert error.message in answer.json()["error"]["message"]
    else:
        ok(answer)


@runs(300)
@given(game=st.sampled_from(GAMES), options=options, pack=texts, move=texts)
def test_the_library_refuses_bad_options_cards_and_moves_and_changes_nothing(
    game, options, pack, move
):
    match = gamester.new_match(game, players=3, seed=1)
    house_rules = {"players": 3} | options
    for attempt in (
        lambda: gamester.new_match(game, **house_rules),
        lambda: match.next_deal(pack=pack),
        match.next_deal,
        lambda: match.play(next(iter(match.to_act), 0), move),
    ):
        before = match.record()
        if error := refusal_of(attempt):
            assert words_in("ru").phrase(error.phrase).encode()
            assert match.record() == before
