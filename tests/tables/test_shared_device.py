"""Several people on one device: who has it, what its page is sent, and what waits for them."""

import random

import pytest
from in_process import NAMES, Person, ok, refusal
from support import GAMES

from gamester.tables.timing.paces import PACES

OPEN_GAMES = {"minoru", "speculant"}
LONG_WAIT = 3600
IDLE = PACES["relaxed"].idle


class Device:
    """The host's page, with these people added on it. Their ids and seats are in that order."""

    def __init__(self, app, game, people=3, others=(), bots=0, pace="relaxed", **more):
        self.app = app
        [self.host] = app.table(game, 1, pace=pace, start=False, pages=True, **more)
        self.people = [self.host]
        for member, name in enumerate(NAMES[1:people], 1):
            ok(self.host.ui("add-player", name=name))
            token = ok(self.host.ui("token", member=member))["token"]
            self.people.append(Person(app, self.host.code, token))
        self.others = [self.host.invite(name).connect() for name in others]
        for _ in range(bots):
            ok(self.host.ui("bots", bot="casual"))

    def start(self):
        ok(self.host.post("start"))
        self.app.wait(8)
        return self

    @property
    def turn(self):
        """The seat that should have the device, and what for."""
        turn = self.host.room["device"]["turn"]
        return turn and (turn["seat"], turn["purpose"])

    def this_deal(self):
        page = self.host.page
        return {"match": page["match"], "deal": page["view"]["deal_number"]}

    def finish_looking(self):
        seats = []
        while (turn := self.turn) and turn[1] == "look":
            seats.append(turn[0])
            ok(self.people[turn[0]].ui("looked", **self.this_deal()))
        return seats


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_round_the_device_and_only_the_turn_holds_secrets(app, game):
    rng = random.Random(3)
    device = Device(app, game, 2, bots=1, options={"deals": 1}).start()
    onlooker = device.host.onlooker().connect()
    while (page := device.host.page)["status"] == "playing":
        public, shared = onlooker.page, page["room"]["device"]
        for part in "seat", "legal", "view", "scene":
            assert page[part] == public[part]
        for part in "orders", "may_arm", "may_hint", "interest":
            assert page["room"].get(part) == public["room"].get(part)
        assert shared["secret"] == (game not in OPEN_GAMES)
        assert not any(seat["covered"] or seat["cover_ms"] for seat in page["room"]["seats"])
        turn = shared["turn"]
        if not page["to_act"]:
            ok(device.host.ui("ready", **device.this_deal()))
        elif not turn or turn["purpose"] == "watch":
            app.wait(2)
        elif not device.finish_looking():
            person = device.people[turn["seat"]]
            own = person.state()
            cards = turn["scene"]["seats"][turn["seat"]]["cards"]
            assert {card["name"] for card in cards} - {None} == set(own["view"]["hand"])
            move = rng.choice([rng.choice(own["legal"]), own["legal"][-1]])
            version = page["version"]
            ok(person.ui("slip", id=str(version), version=version, moves=[move]))
    assert page["scene"] == onlooker.page["scene"]

    def lines(person):
        deals = [deal for each in person.heard for deal in each["story"]]
        return {line["text"] for deal in deals for line in deal["lines"] if line["kind"] == "drew"}

    assert lines(device.host) == lines(onlooker)


def test_people_are_added_renamed_and_removed_from_their_own_device_only(app):
    device = Device(app, "comet", 2, others=["Denis"])
    anna, boris = device.people
    [denis] = device.others
    assert refusal(anna.ui("add-player", name="boris")) == (409, "name_taken")
    ok(denis.ui("add-player", name="Elena"))
    for route, body in ("token", {}), ("rename", {"name": "X"}), ("pick", {}):
        assert refusal(anna.ui(route, member=3, **body))[1] == "bad_request"
    assert refusal(denis.ui("remove", member=1))[1] == "not_host"
    assert refusal(denis.ui("start"))[1] == "not_host"

    ok(anna.ui("rename", member=1, name="Borya"))
    ok(denis.ui("remove", member=3))
    ok(boris.ui("bots", bot="casual"))  # anyone on the host's device hosts
    seats = anna.room["seats"]
    assert [seat["name"] for seat in seats[:3]] == ["Anna", "Borya", "Denis"]
    assert all(seat["present"] for seat in seats)

    device.start()
    assert refusal(anna.ui("add-player", name="Late"))[1] == "bad_request"
    assert refusal(anna.ui("rename", member=1, name="Late"))[1] == "bad_request"


def test_a_full_table_takes_nobody_more(app):
    device = Device(app, "one-and-thirty", 8)
    assert refusal(device.host.ui("add-player", name="Ninth"))[1] == "table_full"


def test_the_page_passes_to_whoever_stays_when_its_first_player_leaves(app):
    device = Device(app, "one-and-thirty", 2, bots=1)
    ok(device.host.ui("remove", member=0))
    ok(device.people[1].ui("start"))
    page = device.host.page
    assert (page["room"]["you"], page["room"]["host"], page["seat"]) == (1, 1, 0)
    assert len(page["view"]["hand"]) == 3


def test_everyone_sees_their_hand_before_the_lead_and_the_leader_last(app, stack_the_pack):
    stack_the_pack("...")
    device = Device(app, "manille", 3, bots=1).start()
    assert device.finish_looking() == [1, 2]
    assert device.turn == (0, "move")


def test_a_bot_does_not_lead_until_everyone_has_looked(app, stack_the_pack):
    stack_the_pack("...")
    device = Device(app, "manille", 2, bots=1)
    ok(device.host.ui("seats", members=[2, 0, 1]))
    device.start()
    for seat, person in enumerate(device.people, 1):
        app.wait(LONG_WAIT)
        assert (device.turn, device.host.page["view"]["laid"]) == ((seat, "look"), [])
        ok(person.ui("looked", match=1, deal=7))
        assert device.turn == (seat, "look")
        ok(person.ui("looked", **device.this_deal()))
    app.wait(2)
    assert device.host.page["view"]["laid"]


@pytest.mark.parametrize(("order", "laid"), [("auto", "JC QC KC"), ("play", "JC 9D KC")])
def test_the_device_does_not_change_hands_for_the_nine(app, stack_the_pack, order, laid):
    stack_the_pack("JC 2C AC  3C 9D QC  4C 5C KC ...")
    device = Device(app, "manille")
    anna, boris, _ = device.people
    for person in device.people:
        ok(person.ui("orders", lively=True, lay=True))
    device.start()
    ok(boris.ui("orders", nine=order))
    assert anna.news()[-1]["room"]["device"]["turn"]["room"]["orders"]["nine"] == order
    device.finish_looking()
    ok(anna.move("play JC"))
    assert device.turn is None
    anna.heard.clear()
    app.wait(LONG_WAIT)
    assert device.turn == (2, "move")
    assert anna.page["view"]["laid"] == laid.split()
    rooms = [page["room"] for page in anna.heard]
    assert {turn["seat"] for room in rooms if (turn := room["device"]["turn"])} == {2}
    assert not any(room["clock"] and room["clock"]["kind"] == "lay" for room in rooms)


def test_the_device_changes_hands_where_several_cards_would_follow(app, stack_the_pack):
    stack_the_pack("JC QH 2C  3C 4C 5C ...")
    device = Device(app, "manille", options={"runs": "rank"}).start()
    device.finish_looking()
    ok(device.host.move("play JC"))
    app.wait(LONG_WAIT)
    seat, purpose = device.turn
    assert (purpose, device.host.page["view"]["laid"]) == ("move", ["JC"])
    assert any(move.startswith("play Q") for move in device.people[seat].state()["legal"])


def test_two_who_can_work_out_the_hands_still_cannot_be_asked_about_the_nine(app, stack_the_pack):
    stack_the_pack("9D ...")
    device = Device(app, "manille", 2).start()
    assert refusal(device.host.ui("orders", nine="ask"))[1] == "bad_request"


def test_a_hand_can_be_looked_at_out_of_turn(app, stack_the_pack):
    stack_the_pack("...")
    device = Device(app, "one-and-thirty").start()
    assert device.turn == (0, "move")
    for member in 1, 2:
        ok(device.host.ui("pick", member=member))
        assert device.turn == (member, "look")
    assert device.finish_looking() == [2]
    assert device.turn == (0, "move")


def covered(device):
    return [seat["covered"] for seat in device.host.room["seats"]]


def test_slips_go_in_turn_and_each_has_the_whole_time_limit(app, stack_the_pack):
    stack_the_pack("...")
    device = Device(app, "minoru", others=["Denis", "Elena"]).start()
    for seat, person in enumerate(device.people):
        app.wait(IDLE - 20)
        assert device.turn == (seat, "move")
        assert covered(device)[:3] == [None] * 3
        ok(person.move("done"))
    assert covered(device)[3] == "idle"


@pytest.mark.parametrize("game", ["one-and-thirty", "manille", "speculant"])
def test_an_unattended_device_does_not_hold_up_someone_on_another(app, stack_the_pack, game):
    stack_the_pack("...")
    device = Device(app, game, others=["Denis"]).start()
    [denis] = device.others
    app.wait(IDLE - 10)
    stalled = denis.page["version"]
    assert covered(device) == [None] * 4
    app.wait(30)
    assert covered(device) == ["idle"] * 3 + [None]
    assert any(event["kind"] == "move" for event in denis.state(since=stalled)["events"])
    ok(device.host.ui("all-back"))
    assert covered(device) == [None] * 4


def test_a_device_that_keeps_nobody_else_waiting_has_no_time_limit(app, stack_the_pack):
    stack_the_pack("...")
    device = Device(app, "one-and-thirty", bots=1).start()
    app.wait(LONG_WAIT)
    assert covered(device) == [None] * 4


def test_an_auction_times_only_those_with_their_own_phones(app, stack_the_pack):
    stack_the_pack("KD ...")
    device = Device(app, "speculant", others=["Denis"], options={"speculator": False}).start()
    anna, boris, clara = device.people
    [denis] = device.others
    ok(anna.move("turn"))
    ok(anna.move("offer"))
    assert device.turn == (1, "move")
    ok(denis.move("bid 1"))
    assert device.turn == (1, "move")
    ok(boris.move("bid 2"))
    app.wait(IDLE - 1)
    assert (anna.page["to_act"], device.turn) == ([2], (2, "move"))
    ok(clara.move("pass"))
    assert device.turn == (0, "move")


@pytest.mark.parametrize("others", [(), ("Denis",)])
def test_one_tap_is_ready_for_the_device_and_a_bill_waits_if_it_is_the_only_one(app, others):
    device = Device(app, "one-and-thirty", others=others).start()
    everyone = device.people + device.others
    while to_act := device.host.page["to_act"]:
        ok(everyone[to_act[0]].move("stick"))
    ok(device.host.ui("looked", **device.this_deal()))
    if others:
        ok(device.people[1].ui("ready", **device.this_deal()))
        assert [seat["ready"] for seat in device.host.room["seats"]] == [True] * 3 + [False]
        app.wait(30)
    else:
        app.wait(LONG_WAIT)
        assert device.this_deal()["deal"] == 1
        ok(device.host.ui("ready", **device.this_deal()))
    assert device.this_deal()["deal"] == 2


def test_those_on_a_device_go_away_and_come_back_together(app, stack_the_pack):
    stack_the_pack("...")
    device = Device(app, "manille", 2, others=["Denis"]).start()
    [denis] = device.others
    device.host.disconnect()
    app.wait(60)
    assert [seat["covered"] for seat in denis.room["seats"]] == ["away", "away", None]
    device.people[1].connect()
    assert [seat["covered"] for seat in denis.room["seats"]] == [None] * 3


def test_one_moves_to_their_own_phone_and_the_rest_play_on(app, stack_the_pack):
    stack_the_pack("...")
    device = Device(app, "one-and-thirty").start()
    anna, boris, _ = device.people
    app.wait(LONG_WAIT)
    key = ok(boris.ui("handover", member=0))["key"]
    app.wait(60)
    phone = Person(app, anna.code, ok(anna.onlooker().ui("claim", key=key))["token"]).connect()
    assert refusal(anna.ui("token", member=1))[1] == "bad_token"
    assert refusal(boris.ui("token", member=0))[1] == "bad_request"
    assert refusal(phone.ui("token", member=1))[1] == "bad_request"
    page = phone.page
    assert (page["seat"], page["room"]["device"]) == (0, None)
    assert all(seat["present"] and not seat["host_key"] for seat in page["room"]["seats"])

    shared = boris.connect().room["device"]
    assert (shared["members"], shared["turn"], shared["alone"]) == ([1, 2], None, False)
    ok(phone.move("stick"))
    assert boris.room["device"]["turn"]["seat"] == 1


def test_the_last_one_left_on_a_device_keeps_the_cover_until_the_deal_ends(app, stack_the_pack):
    stack_the_pack("...")
    device = Device(app, "one-and-thirty", 2, bots=1).start()
    ok(device.host.ui("remove", member=1))
    page = device.host.page
    assert (page["seat"], device.turn) == (None, (0, "move"))
    assert page["view"]["hand"] == []
