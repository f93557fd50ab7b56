"""A seat belongs to one device."""

import pytest
from in_process import Person, ok, refusal

from gamester.tables.roster.seat_keys import KEY_SECONDS
from gamester.tables.timing.paces import PACES
from gamester.tables.tokens import hashed

ABSENCE_SECONDS = PACES["relaxed"].away
LONG = {"manille": {"target": 10_000}}
MOVED = {"code": "bad_token", "message": "Your seat has moved to another device."}


def claim(person, key):
    return Person(person.app, person.code, ok(person.onlooker().ui("claim", key=key))["token"])


def move_seat(person):
    return claim(person, ok(person.ui("handover"))["key"])


def test_a_key_works_once_and_not_for_ever(app):
    anna, boris = app.table("manille")
    before = boris.state()
    key = ok(boris.ui("handover"))["key"]
    tablet = claim(anna, f" {key.lower()}")
    assert tablet.state() == before
    assert refusal(anna.onlooker().ui("claim", key=key)) == (401, "bad_token")
    key = ok(tablet.ui("handover"))["key"]
    app.wait(KEY_SECONDS + 1)
    assert refusal(anna.onlooker().ui("claim", key=key)) == (401, "bad_token")
    assert tablet.state() == before


def test_every_earlier_token_is_refused_even_after_a_restart(app):
    anna, phone = app.table("comet")
    tablet = move_seat(phone)
    laptop = move_seat(tablet)
    for _ in range(2):
        for old in phone, tablet:
            for answer in old.request("GET", ""), old.ui("remove", member=1), old.ui("handover"):
                assert (answer.status_code, answer.json()["error"]) == (401, MOVED)
        assert (anna.state()["seat"], laptop.state()["seat"]) == (0, 1)
        app.wait(3600)
        app.http.portal.call(app.registry.unload_idle)
        assert not app.registry.tables


@pytest.mark.parametrize("area", ["api", "ui"])
def test_the_old_devices_socket_is_told_and_closed(app, area):
    _, boris = app.table("comet")
    key = ok(boris.ui("handover"))["key"]
    claim(boris.connect(area), key)
    assert boris.socket.receive_json() == {"error": MOVED}
    assert boris.socket.receive()["code"] == 4401


def test_a_key_that_the_first_release_stored_leaves_both_tokens_good(app):
    anna, boris = app.table("comet")

    def as_released(draft):
        draft.add("key_made", member=1, key="key")
        draft.add("key_used", key="key", token=hashed("second"))

    app.http.portal.call(app.registry.tables[anna.code].change, as_released)
    second = Person(app, anna.code, "second")
    assert boris.state()["seat"] == second.state()["seat"] == 1
    move_seat(second)
    assert refusal(boris.ui("back")) == refusal(second.ui("back")) == (401, "bad_token")


@pytest.mark.parametrize("pace", ["relaxed", "instant"])
def test_the_hosts_key_needs_a_real_absence_and_is_told_to_everyone(app, pace):
    anna, boris, clara = app.table("comet", 3, pace=pace, pages=True, start=False)
    assert refusal(boris.ui("handover", member=0)) == (403, "not_host")
    assert refusal(anna.ui("handover", member=1)) == (422, "bad_request")
    boris.disconnect()
    app.wait(ABSENCE_SECONDS - 1)
    assert refusal(anna.ui("handover", member=1)) == (422, "bad_request")
    app.wait(1)
    assert clara.room["seats"][1]["host_key"] is None
    key = ok(anna.ui("handover", member=1))["key"]
    assert clara.room["seats"][1]["host_key"] == "made"
    claim(anna, key)
    assert clara.room["seats"][1]["host_key"] == "used"
    told = boris.request("GET", "").json()["error"]["message"]
    assert told == "The host has moved your seat to another device."


def test_the_hosts_key_cannot_take_the_seat_of_someone_who_has_come_back(app):
    anna, boris = app.table("comet", pace="relaxed", pages=True, start=False)
    boris.disconnect()
    app.wait(ABSENCE_SECONDS)
    key = ok(anna.ui("handover", member=1))["key"]
    boris.connect()
    assert refusal(anna.ui("claim", key=key)) == (401, "bad_token")
    boris.disconnect()
    assert refusal(anna.ui("claim", key=key)) == (401, "bad_token")


def hosts_key_used(app, game, people=3, **more):
    """The host, and a new device in the seat of the second player, who went away."""
    anna, boris, *others = app.table(game, people, pages=True, **more)
    boris.disconnect()
    app.wait(ABSENCE_SECONDS)
    return anna, claim(anna, ok(anna.ui("handover", member=1))["key"]), *others


@pytest.mark.parametrize("game", ["manille", "comet", "bone-ace", "one-and-thirty"])
def test_the_hosts_key_opens_no_hand_and_a_bot_finishes_the_deal(app, game):
    anna, phone, clara = hosts_key_used(app, game, options={"deals": 2} | LONG.get(game, {}))
    assert phone.state()["seat"] is None
    phone = move_seat(phone)  # a key of one's own does not lift it
    onlookers = anna.onlooker().state(since=0)
    assert phone.state(since=0) == onlookers
    assert onlookers["players"][1]["bot"] == "casual"
    page = phone.connect().page
    assert page["scene"] == anna.onlooker().connect().page["scene"]
    assert (page["room"]["may_arm"], page["room"]["orders"]["to_lay"]) == (False, [])
    assert refusal(phone.ui("hint"))[0] == 422
    ok(phone.ui("back"))
    assert phone.state()["seat"] is None
    while phone.state()["view"]["deal_number"] == 1:
        for person in anna, clara:
            if legal := person.state()["legal"]:
                ok(person.move(legal[-1]))
        app.wait()
    state = phone.state()
    assert (state["seat"], state["players"][1]["bot"]) == (1, None)
    assert state["view"]["hand"]


@pytest.mark.parametrize("game", ["minoru", "speculant"])
def test_the_hosts_key_works_at_once_where_no_card_is_secret(app, game):
    _, phone, _ = hosts_key_used(app, game)
    assert (phone.state()["seat"], phone.state()["players"][1]["bot"]) == (1, None)


def test_a_join_or_a_key_repeated_with_its_token_gives_the_same_seat(app):
    [anna] = app.table("comet", 1, start=False)
    guest, first, second = anna.onlooker(), "a" * 40, "b" * 40
    for _ in range(2):
        assert ok(guest.ui("join", name="Boris", token=first)) == {"token": first, "seat": 1}
    key = ok(Person(app, anna.code, first).ui("handover"))["key"]
    for _ in range(2):
        assert ok(guest.ui("claim", key=key, token=second)) == {"token": second, "seat": 1}
    assert refusal(guest.ui("claim", key=key, token=first)) == (401, "bad_token")
    assert refusal(guest.ui("join", name="Clara", token="short")) == (422, "bad_request")
    assert len(anna.state()["players"]) == 2
