"""The public HTTP interface, promise by promise."""

import json
import random
import tomllib

import pytest
from in_process import Person, ok, play_out, refusal
from starlette.websockets import WebSocketDisconnect
from support import GAMES

import gamester
from gamester.server.routes.schemas import State

LOW_CARDS = "2C 3C 4C 2D 3D 4D ..."


def test_health(app):
    assert ok(app.http.get("/healthz")) == {"ok": True}


def test_a_new_table_is_a_lobby_with_its_maker_as_host(app):
    body = {"game": " Bone  Ace", "name": "Anna", "reading": "WILLUGHBY", "bots": ["Casual"]}
    made = ok(app.http.post("/api/tables", json=body | {"options": {"stake": 3}}))
    state = Person(app, made["code"].lower(), made["token"]).state()
    assert made["seat"] == 0
    assert set(state) == set(State.model_fields) - {"prepared"}
    assert state["players"] == [{"name": "Anna", "bot": None}, {"name": "Badger", "bot": "casual"}]
    assert (state["status"], state["match"], state["seat"], state["host"]) == ("lobby", 1, 0, True)
    assert (state["game"], state["reading"]) == ("bone-ace", "willughby")
    assert (state["options"]["stake"], state["options"]["deals"]) == (3, 4)
    assert (state["balances"], state["view"], state["legal"]) == ([0, 0], None, [])


def test_a_maker_without_a_name_is_host_and_has_no_seat(app):
    [screen] = app.table("hannikin", 1, name=None, bots=["casual", "random"])
    state = screen.state()
    assert (state["seat"], state["host"], state["status"]) == (None, True, "over")


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_out_and_its_record_replays(app, game):
    people = app.table(game, bots=["casual"], options={"deals": 1})
    state = play_out(people, random.Random(1))
    State.model_validate(state)
    match = gamester.replay(people[1].request("GET", "record").text)
    assert match.over
    assert (match.balances, match.pot) == (state["balances"], state["pot"])
    for person in *people, people[0].onlooker():
        state = person.state()
        assert state["view"] == match.view(state["seat"]).to_json()


def test_thirty_one_bets_on_one_version_all_land(app):
    people = app.table("minoru", 32)
    state = people[0].state()
    bettors = [people[seat] for seat in state["to_act"]]
    for person in bettors:
        last = ok(person.move("bet red-7 3", state["version"]))
    assert len(last["view"]["facts"]["bets"]) == 31
    for person in bettors:
        last = ok(person.move("done", state["version"]))
    assert last["view"]["deal_number"] == 2
    assert refusal(bettors[0].move("bet red 1", state["version"])) == (409, "stale")


def test_two_draws_on_one_version_give_one_card(app, stack_the_pack):
    stack_the_pack(LOW_CARDS)
    anna, _ = app.table("one-and-thirty")
    version = anna.state()["version"]
    ok(anna.move("draw", version))
    assert refusal(anna.move("draw", version)) == (409, "stale")
    assert len(anna.state()["view"]["hand"]) == 4


def test_an_auction_is_one_question(app, stack_the_pack):
    stack_the_pack("...")
    anna, boris, clara = app.table("speculant", 3)
    before = ok(anna.move("turn"))["version"]
    opened = ok(anna.move("offer"))["version"]
    assert refusal(boris.move("bid 2", before)) == (409, "stale")
    ok(boris.move("bid 2", opened))
    assert refusal(clara.move("bid 2", opened)) == (409, "stale")
    assert refusal(clara.move("bid 2")) == (422, "illegal_move")
    ok(clara.move("bid 3", opened))
    ok(boris.move("pass", opened))
    assert refusal(anna.move("accept", opened)) == (409, "stale")
    assert ok(anna.move("accept"))["balances"] == [-7, -10, -13]


def test_a_newcomer_does_not_make_a_move_stale(app, stack_the_pack):
    stack_the_pack(LOW_CARDS)
    anna, _ = app.table("one-and-thirty")
    version = anna.state()["version"]
    anna.invite("Clara")
    assert ok(anna.move("draw", version))["version"] > version + 1


def test_illegal_moves_change_nothing(app, stack_the_pack):
    stack_the_pack(LOW_CARDS)
    anna, boris = app.table("one-and-thirty")
    clara = anna.invite("Clara")
    before = anna.state()
    for person, move in (anna, "pass"), (anna, ""), (boris, "draw"), (clara, "draw"):
        assert refusal(person.move(move)) == (422, "illegal_move")
    assert refusal(anna.move("draw", before["version"] + 1)) == (422, "illegal_move")
    assert anna.state() == before


def test_ids(app, stack_the_pack):
    stack_the_pack(LOW_CARDS)
    anna, boris = app.table("one-and-thirty", options={"deals": 1})
    version = anna.state()["version"]
    assert refusal(anna.move("bid 1", id="a")) == (422, "illegal_move")
    first = ok(anna.move(" DRAW ", version, id="a"))
    assert ok(anna.move("Draw", version, id="a")) == first
    assert refusal(anna.move("stick", id="a")) == (409, "id_reused")
    assert refusal(anna.move("stick", 0, id="a")) == (409, "id_reused")
    ok(anna.move("stick", id="x" * 64))
    assert ok(boris.move("stick", id="a"))["status"] == "over"
    assert ok(anna.move("draw", version, id="a"))["status"] == "over"
    assert refusal(anna.move("stick", id="x" * 65)) == (422, "bad_request")


def test_events_run_across_deals_and_matches_without_gap_or_repeat(app):
    anna, boris = app.table("hannikin", options={"deals": 6})
    told, version = [], 0
    for step in range(14):
        if step < 11:
            ok((anna if anna.state()["legal"] else boris).move("stick"))
        else:
            ok(anna.post(["close", "next", "start"][step - 11], match=1))
        state = anna.state(since=version)
        told, version = told + state["events"], state["version"]
    assert anna.state(since=0)["events"] == told
    assert anna.state(since=version)["events"] == []
    assert {(event["match"], event["deal"]) for event in told} == {
        *((1, deal) for deal in range(1, 7)),
        (2, 1),
    }
    dealt = [event for event in told if event["kind"] == "dealt"]
    assert all((event["cards"] != [None]) == (event["seat"] == 0) for event in dealt)


def test_the_socket_may_skip_versions_but_never_events(app):
    people = app.table("bone-ace", bots=["casual"], options={"deals": 5}, start=False)
    listener = people[1].connect("api", since=0)
    ok(people[0].post("start"))
    last = play_out(people, random.Random(2))
    while listener.heard[-1]["version"] < last["version"]:
        listener.heard.append(listener.socket.receive_json())
    versions = [state["version"] for state in listener.heard]
    assert versions == sorted(set(versions))
    events = [event for state in listener.heard for event in state["events"]]
    assert events == listener.state(since=0)["events"]
    assert listener.heard[-1] | {"events": []} == listener.state(since=versions[-1])


@pytest.mark.parametrize(
    ("code", "hello", "closed", "error"),
    [
        (None, '{"token": "wrong"}', 4401, "bad_token"),
        (None, '{"token": ""}', 4401, "bad_token"),
        (None, "[1", 4400, "bad_request"),
        ("AAAA", "{}", 4404, "not_found"),
    ],
)
def test_a_socket_is_refused_with_a_reason(app, code, hello, closed, error):
    anna, _ = app.table("comet")
    url = f"ws://127.0.0.1:8000/api/tables/{code or anna.code}/live"
    with app.http.websocket_connect(url) as socket:
        socket.send_text(hello)
        assert socket.receive_json()["error"]["code"] == error
        with pytest.raises(WebSocketDisconnect) as end:
            socket.receive_json()
    assert end.value.code == closed


def test_joining(app):
    anna, *_ = app.table("manille", 4, start=False)
    assert refusal(anna.post("join", name="  aNNa ")) == (409, "name_taken")
    assert ok(anna.post("join", name="<b>Ёж</b> 🦔"))["seat"] == 4
    assert refusal(anna.post("join", name="Sixth")) == (409, "table_full")
    assert ok(anna.post("start"))["players"][4]["name"] == "<b>Ёж</b> 🦔"
    assert ok(anna.post("join", name="я" * 24))["seat"] is None


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "я" * 25, "a\x1b[2J", 5, None, "\ud800"])
def test_names_that_will_not_do(app, name):
    [anna] = app.table("manille", 1, start=False)
    response = anna.request("POST", "join", content=json.dumps({"name": name}))
    assert refusal(response) == (422, "bad_request")


def test_a_name_cannot_turn_the_text_after_it_round(app):
    [anna] = app.table("manille", 1, start=False)
    assert anna.invite("Bo\u202eris").state()["players"][1]["name"] == "Boris"


def test_freeing_a_lobby_seat(app):
    anna, boris, clara = app.table("comet", 3, start=False)
    assert refusal(clara.request("DELETE", "seats/1")) == (403, "not_host")
    assert refusal(anna.request("DELETE", "seats/-1")) == (404, "not_found")
    assert ok(boris.request("DELETE", "seats/1"))["seat"] is None
    assert clara.state()["seat"] == 1
    assert len(ok(anna.request("DELETE", "seats/1"))["players"]) == 1
    assert anna.invite("Boris").state()["seat"] == 1


def test_a_playing_seat_is_handed_to_a_bot_and_its_cards_are_hidden(app):
    anna, boris = app.table("manille", options={"deals": 1})
    state = ok(boris.request("DELETE", "seats/1"))
    assert state["players"][1] == {"name": "Boris", "bot": "casual"}
    assert boris.state(since=0) == anna.onlooker().state(since=0)
    assert play_out([anna], random.Random(3))["status"] == "over"


def test_close_and_next_are_safe_to_repeat(app):
    anna, boris = app.table("speculant", options={"ante": 3})
    clara = anna.invite("Clara")
    assert refusal(anna.post("next", match=1)) == (422, "bad_request")
    closed = ok(anna.post("close", match=1))
    assert (closed["status"], closed["balances"], closed["pot"]) == ("over", [0, 0], 0)
    assert ok(anna.post("close", match=1))["version"] == closed["version"]
    lobby = ok(anna.post("next", match=1))
    assert (lobby["status"], lobby["match"], lobby["options"]["ante"]) == ("lobby", 2, 3)
    assert [person.state()["seat"] for person in (anna, boris, clara)] == [0, 1, 2]
    started = ok(anna.post("start"))
    for late in "close", "next", "start":
        assert ok(anna.post(late, match=1))["version"] == started["version"]
    assert refusal(anna.post("close", match=3)) == (422, "bad_request")
    ok(anna.post("close", match=2))
    assert refusal(anna.post("next", match=2, game="poker")) == (422, "bad_request")
    other = ok(anna.post("next", match=2, game="comet", reading="foster"))
    assert (other["game"], other["reading"], other["options"]["ante"]) == ("comet", "foster", 2)


def test_a_record_has_finished_deals_only_and_needs_a_token(app):
    anna, boris = app.table("hannikin")
    for _ in range(2):
        ok((anna if anna.state()["legal"] else boris).move("stick"))
    assert len(tomllib.loads(boris.request("GET", "record").text)["deal"]) == 1
    assert refusal(anna.onlooker().request("GET", "record")) == (401, "bad_token")
    ok(anna.post("close", match=1))
    ok(anna.post("next", match=1))
    assert refusal(anna.request("GET", "record")) == (404, "not_found")
    assert gamester.replay(anna.request("GET", "record", params={"match": 1}).text).closed


def test_tokens(app):
    anna, boris = app.table("comet")
    [stranger] = app.table("comet", 1, start=False)
    for token in "wrong", stranger.token:
        assert refusal(Person(app, anna.code, token).request("GET", "")) == (401, "bad_token")
    basic = {"authorization": f"Basic {anna.token}"}
    assert refusal(anna.request("GET", "", headers=basic)) == (401, "bad_token")
    assert refusal(anna.onlooker().move("pass")) == (401, "bad_token")
    for action in "start", "close", "next":
        assert refusal(boris.post(action, match=1)) == (403, "not_host")


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"game": "poker"},
        {"game": 5},
        {"game": "comet", "reading": "french"},
        {"game": "comet", "options": {"ante": "2"}},
        {"game": "comet", "options": {"seed": 1}},
        {"game": "comet", "seed": 1},
        {"game": "comet", "pace": "slow"},
        {"game": "comet", "bots": ["clever"]},
        {"game": "comet", "bots": ["stick-at-27"]},
        {"game": "comet", "bots": ["casual"] * 11},
    ],
)
def test_tables_that_cannot_be_made(app, body):
    assert refusal(app.http.post("/api/tables", json=body)) == (422, "bad_request")


@pytest.mark.parametrize("path", ["moves", "join", "close"])
def test_bodies_that_cannot_be_read(app, path):
    anna, _ = app.table("comet")
    for body in b"", b"{", b"[]", b"\xff", b"[" * 50_000, b'{"match": true}':
        status, code = refusal(anna.request("POST", path, content=body))
        assert (status in (400, 422), code) == (True, "bad_request"), body


def test_other_refusals(app):
    [anna] = app.table("comet", 1, start=False)
    assert refusal(anna.post("start")) == (422, "bad_request")
    assert refusal(anna.move("pass")) == (422, "illegal_move")
    assert refusal(anna.request("GET", "", params={"since": "x"})) == (422, "bad_request")
    assert refusal(anna.request("GET", "nothing")) == (404, "not_found")
    assert refusal(anna.request("PUT", "start")) == (405, "bad_request")
    assert refusal(app.http.get("/api/tables/AAAA")) == (404, "not_found")
    assert refusal(app.http.get("/api/tables/%00")) == (404, "not_found")


def test_a_body_may_be_64_kb(app):
    [anna] = app.table("comet", 1, start=False)
    body = b'{"name": "Boris"}'.ljust(64 * 1024)
    for too_much in body + b" ", iter([body, b" "]):
        assert refusal(anna.request("POST", "join", content=too_much)) == (413, "too_large")
    ok(anna.request("POST", "join", content=body))


@pytest.mark.parametrize(
    ("header", "russian"),
    [("ru", True), ("de, RU-ru;q=0.8, en;q=0.5", True), ("en, ru", False), ("ru;q=0", False)],
)
def test_refusals_follow_accept_language(app, header, russian):
    response = app.http.get("/api/tables/AAAA", headers={"accept-language": header})
    assert ("Стола" in response.json()["error"]["message"]) == russian


def test_instant_tables_never_move_for_a_person(app):
    anna, _ = app.table("manille")
    ok(anna.ui("orders", nine="play"))
    before = anna.state()
    app.wait(86_400)
    assert anna.state() == before


def test_openapi_has_the_public_routes_and_no_page_loads_a_cdn(app):
    paths = ok(app.http.get("/openapi.json"))["paths"]
    ends = ["", "/join", "/start", "/moves", "/seats/{seat}", "/close", "/next", "/record"]
    assert set(paths) == {"/healthz", "/api/tables", *("/api/tables/{code}" + end for end in ends)}
    assert "NewMove" in str(paths["/api/tables/{code}/moves"]["post"]["requestBody"])
    assert app.http.get("/docs").status_code == app.http.get("/redoc").status_code == 404
