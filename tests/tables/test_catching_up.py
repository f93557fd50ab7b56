"""A socket that is far behind gets every event, in messages of a bounded size."""

import json
import random

import pytest
from in_process import ok, play_out

from gamester.tables.wire import state_feed


@pytest.fixture
def long_evening(app, monkeypatch):
    """With the state that each match ended in, by its version."""
    monkeypatch.setattr(state_feed, "MOST_EVENTS_IN_A_MESSAGE", 10)
    people = anna, _ = app.table("hannikin", start=False, options={"deals": 1})
    endings = {}
    for number in range(1, 16):
        ok(anna.post("start"))
        state = play_out(people, random.Random(number))
        endings[state["version"]] = state
        ok(anna.post("next", match=number))
    return anna, endings


def messages_since(person, since):
    person.heard.clear()
    person.connect("api", since=since)
    while person.heard[-1].get("behind"):
        person.heard.append(person.socket.receive_json())
    return [*person.heard]


def test_the_parts_are_true_states_that_hold_every_event(long_evening):
    anna, endings = long_evening
    whole = anna.state(since=0)
    *parts, last = messages = messages_since(anna, 0)
    assert len(parts) > 3
    assert [event for each in messages for event in each["events"]] == whole["events"]
    assert last | {"events": []} == whole | {"events": []}
    assert max(len(json.dumps(each)) for each in messages) < len(json.dumps(whole)) / 2
    for part in parts:
        then = endings[part["version"]]
        assert part | {"events": []} == then | {"events": [], "behind": True}


def test_a_socket_that_breaks_off_goes_on_from_the_last_part(long_evening):
    anna, _ = long_evening
    first, *rest = messages_since(anna, 0)
    assert messages_since(anna, first["version"]) == rest


def test_a_page_is_sent_no_old_deals(long_evening):
    anna, _ = long_evening
    events = anna.connect(since=0).heard[0]["events"]
    assert {event["match"] for event in events} == {14, 15}
