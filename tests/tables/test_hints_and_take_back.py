"""Hints and take-back at a live table."""

import random
import threading

import pytest
from in_process import Person, app_in, ok, play_out, refusal

import gamester
from gamester.lessons.hints import best_move
from gamester.server.jobs.bot_threads import BotThreads
from gamester.tables.hints import search as hints

LOW_HAND = "2C 3C 4C   KH QH JH   ...   5D 2H 2D"
RUSSIAN = {"accept-language": "ru"}


@pytest.fixture
def anna(app, stack_the_pack):
    """Alone against a bot at One-and-Thirty, with 9 and the move."""
    stack_the_pack(LOW_HAND)
    return app.table("one-and-thirty", 1, bots=["casual"], pages=True)[0]


def undo(person):
    return person.ui("undo", version=person.state()["version"])


def wait_for_move(person):
    for _ in range(200):
        if person.state()["seat"] in person.room["awaited"]:
            return
        person.app.wait(0.5)
    raise AssertionError("The table never asked.")


def test_a_hint_names_the_move_and_gives_a_number(anna):
    assert anna.room["may_hint"]
    assert ok(anna.ui("hint")) == {
        "move": "draw",
        "label": "Draw a card",
        "reason": "No card can take 9 over 31, so it is safe to draw.",
        "spoken": "Draw a card. No card can take 9 over 31, so it is safe to draw.",
    }
    assert ok(anna.request("POST", "hint", "ui", RUSSIAN))["label"] == "Ещё карту"


def test_among_people_hints_are_the_hosts_to_allow(app, stack_the_pack):
    stack_the_pack(LOW_HAND)
    anna, boris = app.table("one-and-thirty", pages=True)
    assert not anna.room["may_hint"]
    assert refusal(anna.ui("hint")) == (403, "not_host")
    assert refusal(boris.ui("settings", hints=True)) == (403, "not_host")
    ok(anna.ui("settings", hints=True))
    assert boris.room["hints"]
    assert boris.room["may_hint"]
    assert ok(anna.ui("hint"))["move"] == "draw"
    assert refusal(boris.ui("hint")) == (422, "bad_request")  # it is not his move
    assert refusal(anna.onlooker().ui("hint")) == (401, "bad_token")
    assert refusal(anna.invite("Clara").ui("hint")) == (422, "bad_request")


def test_a_hint_does_not_depend_on_unseen_cards(app, stack_the_pack):
    hints = []
    for unseen in "KH QH JH ... AS", "2H 3H 4H ... KS":
        stack_the_pack(f"10C 9C 6C {unseen}")
        [anna] = app.table("one-and-thirty", 1, bots=["casual"])
        hints.append(ok(anna.ui("hint")))
    assert hints[0] == hints[1]


def test_a_person_has_one_thought_at_a_time_while_the_table_goes_on(
    tmp_path, stack_the_pack, monkeypatch
):
    stack_the_pack(LOW_HAND)
    begun, go_on, thoughts = threading.Event(), threading.Event(), []

    def slow(view):
        thoughts.append(view)
        begun.set()
        go_on.wait(30)
        return best_move(view)

    monkeypatch.setattr(hints, "best_move", slow)
    with app_in(tmp_path, bot_runner=BotThreads()) as app:
        [anna] = app.table("one-and-thirty", 1, bots=["casual"])
        asking = threading.Thread(target=anna.ui, args=["hint"])
        asking.start()
        assert begun.wait(30)
        ok(anna.move("draw"))
        assert refusal(anna.ui("hint")) == (429, "slow_down")
        go_on.set()
        asking.join()
        assert ok(anna.ui("hint")) == ok(anna.ui("hint"))
    assert len(thoughts) == 2


def test_moves_go_back_one_at_a_time_and_the_version_only_rises(anna):
    assert refusal(undo(anna)) == (422, "bad_request")
    states = [anna.state(), ok(anna.move("draw"))]
    latest = ok(anna.move("draw"))["version"]
    for earlier in reversed(states):
        assert anna.room["may_take_back"]
        ok(undo(anna))
        now = anna.state()
        assert now["view"] == earlier["view"]
        assert now["version"] > latest
        assert refusal(anna.move("draw", latest)) == (409, "stale")
        latest = now["version"]
    assert not anna.room["may_take_back"]


def test_a_double_tap_takes_back_one_move(anna):
    ok(anna.move("draw"))
    version = ok(anna.move("draw"))["version"]
    ok(anna.ui("undo", version=version))
    assert refusal(anna.ui("undo", version=version)) == (409, "stale")
    assert len(anna.state()["view"]["hand"]) == 4


def test_no_take_back_among_people(app, stack_the_pack):
    stack_the_pack(LOW_HAND)
    anna, _ = app.table("one-and-thirty", bots=["casual"], pages=True)
    ok(anna.move("draw"))
    assert not anna.room["may_take_back"]
    assert refusal(undo(anna)) == (422, "bad_request")


def test_a_page_is_told_the_story_afresh(anna):
    anna.news()
    told = next(message["story"] for message in anna.heard if message["story"])
    ok(anna.move("draw"))
    anna.news()
    ok(undo(anna))
    [message, *_] = anna.news()
    assert message["fresh"]
    assert message["story"] == told


def test_a_finished_race_goes_back_to_before_the_whole_slip(app, stack_the_pack):
    stack_the_pack("...")  # and a bot holds the bank
    [anna] = app.table("minoru", 1, pace="brisk", bots=["casual"] * 2, pages=True)
    wait_for_move(anna)
    before = anna.state()
    slip = ["bet red-2 3", "bet black 2", "done"]
    ok(anna.ui("slip", id="slip", version=before["version"], moves=slip))
    while anna.state()["to_act"]:
        app.wait(0.5)

    deals = len(anna.room["history"])
    ok(undo(anna))
    assert anna.state()["view"] == before["view"]
    assert len(anna.room["history"]) == deals - 1


def test_moves_that_played_themselves_are_not_choices(app):
    [anna] = app.table("comet", 1, pace="brisk", bots=["casual"], pages=True, options={"deals": 50})
    while True:
        wait_for_move(anna)
        before = anna.state()
        ok(anna.move(before["legal"][0]))
        if len(before["legal"]) > 5:
            break
    app.wait(3)
    ok(undo(anna))
    assert anna.state()["view"] == before["view"]


def followed(events):
    """What a program makes of the events of one match, if it heeds `taken_back`."""
    deals = {}
    for event in events:
        told = deals.setdefault(event["deal"], [])
        if event["kind"] == "taken_back":
            del told[event["details"]["kept"] :]
        else:
            told.append({key: event[key] for key in event.keys() - {"match", "deal"}})
    return deals


@pytest.mark.parametrize("game", ["minoru", "speculant", "bone-ace", "manille", "comet"])
def test_events_records_and_restarts_agree_after_take_backs(tmp_path, game):
    rng, taken = random.Random(game), 0
    with app_in(tmp_path) as app:
        options = {"deals": 30, **({"target": 10_000} if game == "manille" else {})}
        [anna] = app.table(game, 1, bots=["casual"] * 2, options=options)
        state = anna.state(since=0)
        events = state["events"]
        while taken < 5 and state["status"] == "playing":
            if rng.random() < 0.4 and undo(anna).is_success:
                taken += 1
            else:
                ok(anna.move(rng.choice(state["legal"])))
            app.wait()
            state = anna.state(since=state["version"])
            events += state["events"]
            assert followed(events)[state["view"]["deal_number"]] == state["view"]["events"]
        assert taken
        ok(anna.post("close", match=1))
        assert refusal(undo(anna)) == (422, "bad_request")
        whole = anna.state(since=0)
        assert whole["events"][: len(events)] == events
        assert gamester.replay(anna.request("GET", "record").text).balances == whole["balances"]
    with app_in(tmp_path) as app:
        assert Person(app, anna.code, anna.token).state(since=0) == whole


def test_a_match_with_a_take_back_plays_to_its_end(anna):
    ok(anna.move("draw"))
    ok(undo(anna))
    state = play_out([anna], random.Random(1))
    assert gamester.replay(anna.request("GET", "record").text).balances == state["balances"]
    assert anna.room["evening"][0]["matches"] == 1
