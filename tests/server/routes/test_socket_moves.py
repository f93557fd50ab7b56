"""Moves over the socket, under the same rules as by POST."""

import pytest
from in_process import app_in, ok

from gamester.server.settings import Settings, read_limits, read_networks

each_socket = pytest.mark.parametrize("area", ["api", "ui"])


@pytest.fixture
def people(app, stack_the_pack):
    """Anna is to move, and can draw several times."""
    stack_the_pack("2C 3C 4C ... AD AH AS")
    return app.table("one-and-thirty")


def answer_to(person, **message):
    """The acknowledgement. States that come before it are kept as heard."""
    person.socket.send_json(message)
    while "ack" not in (heard := person.socket.receive_json()):
        person.heard.append(heard)
    return heard


def code_of(answer):
    assert answer["error"]["message"]
    return answer["ack"], answer["error"]["code"]


@each_socket
def test_a_move_is_acknowledged_to_its_socket_alone_and_shown_to_all(people, area):
    anna, boris = people
    version = anna.connect(area).heard[0]["version"]
    boris.connect()
    assert answer_to(anna, id="a", version=version, move=" DRAW ") == {"ack": "a"}
    assert len(anna.state()["view"]["hand"]) == 4
    while anna.heard[-1]["version"] == version:
        anna.heard.append(anna.socket.receive_json())
    assert [event["kind"] for event in anna.heard[-1]["events"]] == ["move", "drew"]
    assert [message["version"] for message in boris.news()] == [version + 1]


@each_socket
def test_an_id_is_shared_with_post_and_plays_once(people, area):
    anna = people[0].connect(area)
    version = anna.state()["version"]
    for _ in range(2):
        assert answer_to(anna, id="a", version=version, move="draw") == {"ack": "a"}
    assert ok(anna.move("draw", version, "a"))["version"] == version + 1
    assert code_of(answer_to(anna, id="a", version=version, move="stick")) == ("a", "id_reused")


@each_socket
def test_a_refusal_leaves_the_socket_open_and_the_id_unused(people, area):
    anna = people[0].connect(area)
    now = anna.state()["version"]
    refused = [
        ({"version": now, "move": "fold"}, "illegal_move"),
        ({"version": now - 1, "move": "draw"}, "stale"),
        ({"version": str(now), "move": "draw"}, "bad_request"),
        ({"move": "draw"}, "bad_request"),
        ({"version": now, "move": None}, "bad_request"),
    ]
    for message, code in refused:
        assert code_of(answer_to(anna, id="a", **message)) == ("a", code)
    for bad_id, ack in ("x" * 65, "x" * 65), (7, 7), ([], None):
        assert code_of(answer_to(anna, id=bad_id, version=now, move="draw")) == (ack, "bad_request")
    assert answer_to(anna, id="a", version=now, move="draw") == {"ack": "a"}


def test_a_page_sends_a_whole_slip(app, stack_the_pack):
    anna, _ = app.table("minoru", pages=True)
    slip = ["bet red-2 3", "bet black 1", "done"]
    version = anna.state()["version"]
    answer = answer_to(anna, id="a", version=version, moves=[*slip[:2], "bet red-7 1"])
    assert (code_of(answer), anna.state()["version"]) == (("a", "illegal_move"), version)
    assert answer_to(anna, id="a", version=version, moves=slip) == {"ack": "a"}
    assert [event["move"] for event in anna.state(since=version)["events"][:3]] == slip


def test_other_messages_and_an_onlookers_moves_are_ignored(people):
    anna, onlooker = people[0].connect("api"), people[0].onlooker().connect("api")
    version = anna.state()["version"]
    onlooker.socket.send_json({"id": "a", "version": version, "move": "stick"})
    for text in "hello", "[]", "{}":
        anna.socket.send_text(text)
    assert answer_to(anna, id="a", version=version, move="draw") == {"ack": "a"}
    assert onlooker.socket.receive_json()["events"][0]["move"] == "draw"


def test_a_failed_write_is_refused_and_can_be_sent_again(people, monkeypatch):
    anna = people[0].connect("api")
    move = {"id": "a", "version": anna.state()["version"], "move": "draw"}
    with monkeypatch.context() as patched:
        patched.setattr("gamester.server.storage.store.commit", lambda *_: [OSError("full")])
        assert code_of(answer_to(anna, **move)) == ("a", "unavailable")
    assert answer_to(anna, **move) == {"ack": "a"}


def test_moves_count_as_moves_and_not_as_messages(tmp_path, stack_the_pack):
    stack_the_pack("2C 3C 4C ... AD AH AS")
    limits = read_limits(["moves=3", "socket-messages=1"])
    settings = Settings(proxies=read_networks(["127.0.0.1"]), limits=limits)
    with app_in(tmp_path, settings=settings) as app:
        anna, _ = app.table("one-and-thirty")
        app.http.headers["x-forwarded-for"] = "192.0.2.1"
        version = ok(anna.connect("api").move("draw"))["version"]
        for number in range(2):
            answer = answer_to(anna, id=str(number), version=version + number, move="draw")
            assert answer == {"ack": str(number)}
        stick = {"id": "last", "version": version + 2, "move": "stick"}
        assert code_of(answer_to(anna, **stick)) == ("last", "slow_down")
        app.wait(60)
        assert answer_to(anna, **stick) == {"ack": "last"}
