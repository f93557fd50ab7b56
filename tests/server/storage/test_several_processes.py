"""Two servers on one PostgreSQL, with the people of one table divided between them."""

import random
import threading
import time

import psycopg
import pytest
from in_process import Person, app_in, ok, refusal

from gamester.server.storage import commits, peers


@pytest.fixture
def apps(tmp_path, postgres, monkeypatch):
    monkeypatch.setattr(peers, "ROUND_SECONDS", 3600)  # so that only a test can start a round
    database = postgres.new_database()
    with (
        app_in(tmp_path, database=database) as east,
        app_in(tmp_path, database=database) as west,
    ):
        eventually(lambda: listeners(database) == 2)
        yield east, west


@pytest.fixture
def deaf(monkeypatch):
    """Every notification is lost."""
    monkeypatch.setattr(commits, "notify", lambda *_: None)
    monkeypatch.setattr(peers, "notify", lambda *_: None)


def listeners(database):
    with psycopg.connect(database) as db:
        query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        return db.execute(query + " AND query LIKE 'LISTEN%'").fetchone()[0]


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def at(app, person):
    return Person(app, person.code, person.token)


def go_round(*apps):
    for app in apps:
        app.http.portal.call(app.registry.peers.sync, list(app.registry.tables))


def pass_time(seconds, *apps):
    """In step, and with the rounds that the processes would have made."""
    for _ in range(seconds):
        for app in apps:
            app.wait(1)
        go_round(*apps)


def present(person):
    return [seat["present"] for seat in person.room["seats"]]


def test_no_answer_is_behind_even_without_notifications(apps, deaf):
    east, west = apps
    [anna] = east.table("comet", 1, start=False)
    at(west, anna).state()
    boris = anna.invite("Boris")
    assert at(west, boris).state()["seat"] == 1
    ok(at(west, anna).post("start"))
    rng = random.Random(1)
    for _ in range(12):
        here, there = rng.sample(apps, 2)
        mover = (anna, boris)[at(here, anna).state()["to_act"][0]]
        move = at(here, mover).state()["legal"][0]
        answer = ok(at(here, mover).move(move, id=(move_id := str(rng.random()))))
        assert at(there, mover).state()["view"] == answer["view"]
        assert ok(at(there, mover).move(move, 0, move_id))["version"] == answer["version"]


def test_a_socket_hears_of_a_change_on_another_process(apps):
    east, west = apps
    anna, boris = east.table("comet")
    page = at(west, boris).connect()
    ok(anna.post("close", match=1))
    eventually(lambda: page.page["status"] == "over")


def test_a_lost_notification_is_made_good_by_the_next_round(apps, deaf, monkeypatch):
    east, west = apps
    # A new socket would start a round of its own, at some moment after it connects.
    monkeypatch.setattr(peers.PeerSync, "sync_soon", lambda *_: None)
    anna, boris = east.table("comet")
    page = at(west, boris).connect()
    ok(anna.post("close", match=1))
    assert page.page["status"] == "playing"
    go_round(west)
    eventually(lambda: page.page["status"] == "over")


def test_presence_is_shared(apps):
    east, west = apps
    anna, boris = east.table("comet", pace="relaxed", start=False)
    pass_time(11, east, west)
    assert present(anna.connect()) == [True, False]
    far = at(west, boris).connect()
    eventually(lambda: present(anna) == present(far) == [True, True])
    assert refusal(anna.ui("handover", member=1)) == (422, "bad_request")
    far.disconnect()
    eventually(lambda: present(anna) == [True, False])
    far.state()
    eventually(lambda: present(anna) == [True, True])
    pass_time(11, east, west)
    assert present(anna) == [True, False]


def test_someone_on_another_process_is_covered_only_when_it_falls_silent(apps, stack_the_pack):
    stack_the_pack("2C 3C 4C ...")
    east, west = apps
    anna, boris = east.table("one-and-thirty", pace="brisk")
    ok(anna.move("stick"))
    anna.connect()
    at(west, boris).connect()
    pass_time(40, east, west)
    assert [player["bot"] for player in anna.state()["players"]] == [None, None]
    pass_time(peers.SILENCE_SECONDS + 16, east)
    assert anna.room["seats"][1]["covered"] == "away"
    assert present(anna) == [True, False]


def test_a_timer_and_a_bot_take_effect_once(apps, deaf, stack_the_pack):
    stack_the_pack("2C 3C 4C 2D 3D 4D KC KD KH KS ...")
    [anna] = apps[0].table("one-and-thirty", 1, pace="brisk", pages=True, bots=["casual"])
    at(apps[1], anna).connect()
    ok(anna.move("stick"))
    at(apps[1], anna).state()
    for app in apps:  # each sees the same things fall due, and has not heard of the other
        app.wait(20)
    logs = [at(app, anna).state(since=0)["events"] for app in apps]
    assert logs[0] == logs[1]
    first_deal = [e["move"] for e in logs[0] if e["deal"] == 1 and e["kind"] == "move"]
    assert first_deal == ["stick", "draw", "draw", "stick"]
    assert logs[0][-1]["deal"] == 2


def test_requests_go_on_after_postgres_restarts(apps, postgres):
    east, west = apps
    anna, boris = east.table("comet")
    page = at(west, boris).connect()
    before = anna.state()
    postgres.crash()
    try:
        assert refusal(anna.post("close", match=1)) == (503, "unavailable")
        assert refusal(east.http.get("/healthz")) == (503, "unavailable")
    finally:
        postgres.start()
    assert anna.state() == before
    eventually(lambda: listeners(east.database) == 2)
    ok(anna.post("close", match=1))
    eventually(lambda: page.page["status"] == "over")


@pytest.mark.parametrize("committed", [True, False])
def test_a_commit_whose_answer_is_lost_counts_once(apps, monkeypatch, committed):
    east, west = apps
    [anna] = east.table("comet", 1, start=False)
    lose_the_next_answer(east, monkeypatch, committed)
    anna.invite("Boris")
    assert [player["name"] for player in at(west, anna).state()["players"]] == ["Anna", "Boris"]


def test_a_doubt_that_cannot_be_settled_is_admitted(apps, postgres, monkeypatch):
    monkeypatch.setattr(commits, "DOUBT_SECONDS", 0.3)
    anna, boris = apps[0].table("comet")
    mover = (anna, boris)[anna.state()["to_act"][0]]
    state = mover.state()
    lose_the_next_answer(apps[0], monkeypatch, True, postgres.crash)
    try:
        answer = mover.move(state["legal"][0], state["version"], "a")
    finally:
        postgres.start()
    assert refusal(answer) == (503, "unavailable")
    assert "may have been saved" in answer.text
    assert (
        ok(mover.move(state["legal"][0], state["version"], "a"))["version"] == state["version"] + 1
    )


def lose_the_next_answer(app, monkeypatch, committed, then=lambda: None):
    dialect, lost = app.registry.store.engine.dialect, []

    def commit(connection):
        if lost or not threading.current_thread().name.startswith("writer"):
            return connection.commit()
        lost.append(True)
        if committed:
            connection.commit()
        connection.driver_connection.close()
        then()
        raise psycopg.OperationalError("server closed the connection unexpectedly")

    monkeypatch.setattr(dialect, "do_commit", commit)
