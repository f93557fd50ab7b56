"""Real evenings: people who come late, vanish, change phones and change games."""

from unittest.mock import ANY

import pytest
from in_process import Person, ok, refusal
from support import GAMES

import gamester
from gamester.catalogue import find_game
from gamester.tables.play.match_length import party_options
from gamester.tables.timing.paces import PACES

RELAXED = PACES["relaxed"]
LOW_CARDS = "2C 3C 4C 2D 3D 4D ..."


@pytest.fixture
def party(app, stack_the_pack):
    """People with their pages open, just after the cut and the dealing. Anna is eldest."""

    def gather(game, people=2, pack="...", **more):
        stack_the_pack(pack)
        everyone = app.table(game, people, pace="relaxed", pages=True, **more)
        app.wait(RELAXED.cut + RELAXED.dealing)
        return everyone

    return gather


def names(members):
    return [member["name"] for member in members]


def moves(person):
    events = person.page["view"]["events"]
    return [(event["seat"], event["move"]) for event in events if event["kind"] == "move"]


def test_the_match_opens_with_the_cut_and_bots_wait_for_it(app):
    [anna] = app.table("minoru", 1, pace="relaxed", pages=True, bots=["casual"] * 3)
    page = anna.page
    assert page["room"]["clock"] == {"kind": "cut", "ms": 6000, "of": 6000}
    assert [each["seat"] for each in page["room"]["cut"][0]] == [0, 1, 2, 3]
    assert page["view"]["dealer"] in [each["seat"] for each in page["room"]["cut"][-1]]
    app.wait(RELAXED.cut)
    assert (moves(anna), anna.room["clock"]) == ([], None)
    app.wait(RELAXED.dealing + RELAXED.bot + 0.01)
    assert len({seat for seat, _ in moves(anna)}) == 1
    assert moves(anna)[-1][1] == "done"


def test_a_deal_that_ends_within_the_cuts_time_gets_its_bill_at_once(app, stack_the_pack):
    stack_the_pack("2C 3C 4C 5C 2D 3D ...")
    people = app.table("one-and-thirty", pace="relaxed", pages=True)
    for person in people:
        ok(person.move("stick"))
    clock = people[0].room["clock"]
    assert (clock["kind"], clock["ms"]) == ("next_deal", clock["of"])
    app.wait(clock["of"] / 1000 + 0.01)
    assert people[0].state()["view"]["deal_number"] == 2


def test_two_taps_start_a_party_length_game_against_bots(app):
    body = {"game": "minoru", "name": "Anna", "bots": ["casual"] * 8, "start": True}
    made = ok(app.http.post("/ui/tables", json=body, headers={"accept-language": "ru"}))
    state = Person(app, made["code"], made["token"]).state()
    assert (state["status"], state["players"][1]["name"]) == ("playing", "Барсук")
    assert (state["options"]["deals"], state["options"]["bank_term"]) == (9, 1)
    assert app.table("minoru", 9)[0].state()["options"]["deals"] == 54


@pytest.mark.parametrize("game", GAMES)
def test_every_party_length_is_a_match_that_can_be_played(game):
    for players in find_game(game).players:
        options = party_options(find_game(game), players)
        deals = gamester.new_match(game, players=players, **options).options["deals"]
        # Among ten at Speculant, five deals in six are void.
        assert 2 <= deals <= 30 or (game, players, deals) == ("speculant", 10, 1)


def test_a_slip_lands_whole_or_not_at_all(party):
    anna, boris, _ = party("minoru", 3)
    version = anna.page["version"]
    wrong = anna.ui("slip", id="a", version=version, moves=["bet red 1", "bet black 1", "done"])
    assert refusal(wrong) == (422, "illegal_move")
    assert moves(anna) == []
    for person in anna, anna, boris, boris:
        ok(person.ui("slip", id="a", version=version, moves=["bet red-7 3", "bet red 1", "done"]))
    assert len(moves(anna)) == 6


def test_only_bets_can_be_sent_together(party):
    anna, _ = party("one-and-thirty", pack=LOW_CARDS)
    sent = anna.ui("slip", id="a", version=anna.page["version"], moves=["draw", "draw"])
    assert refusal(sent) == (422, "illegal_move")


def test_the_pause_after_a_deal_fits_the_race_and_ends_when_all_are_ready(app, party):
    anna, boris = party("minoru")
    ok(anna.move("done"))
    rows = sum(event["kind"] == "row" for event in anna.page["view"]["events"])
    pause = anna.room["clock"]["ms"] / 1000
    assert pause > RELAXED.bill + rows * RELAXED.row  # test_race.py has the exact time
    app.wait(pause - 0.1)
    assert anna.page["view"]["deal_number"] == 1
    app.wait(0.2)
    ok(anna.move("done"))
    ok(boris.ui("ready", match=1, deal=1))
    ok(anna.ui("ready", match=1, deal=2))
    assert [seat["ready"] for seat in boris.room["seats"]] == [True, False]
    ok(boris.ui("ready", match=1, deal=2))
    assert anna.page["view"]["deal_number"] == 3
    assert len(anna.room["history"]) == 3


def test_silence_in_an_auction_is_a_pass_and_only_a_bid_winds_the_clock(app, party):
    anna, boris, clara, _ = party("speculant", 4)
    ok(anna.move("turn"))
    ok(anna.move("offer"))
    app.wait(10)
    ok(boris.move("bid 4"))
    app.wait(10)
    ok(clara.move("pass"))
    assert anna.room["clock"] == {"kind": "auction", "ms": 2000, "of": 12000}
    assert anna.room["awaited"] == [3]
    app.wait(2)
    assert (moves(anna)[-1], anna.page["legal"]) == ((3, "pass"), ["accept", "refuse"])


def test_keep_until_i_say_and_automatic_turning(app, party):
    anna, boris = party("speculant", pack="AD 6C 7C 8C 9C 10C ...")
    ok(anna.ui("orders", keep=True, turn=True))
    app.wait(5)
    assert (moves(anna), anna.room["awaited"]) == ([(0, "turn"), (0, "keep")], [1])
    ok(anna.ui("orders", keep=False))
    ok(boris.move("turn"))
    app.wait(5)
    assert (anna.page["legal"], anna.room["awaited"]) == (["keep", "offer"], [0])


def test_someone_absent_is_waited_for_and_then_covered_until_they_return(app, party):
    anna, boris = party("one-and-thirty", pack=LOW_CARDS)
    boris.disconnect()
    ok(anna.move("stick"))
    seat = anna.room["seats"][1]
    assert (seat["present"], seat["cover_ms"]) == (False, 30_000)
    app.wait(29)
    assert anna.room["seats"][1]["covered"] is None
    app.wait(1)
    assert anna.room["seats"][1]["covered"] == "away"
    assert anna.page["players"][1] == {"name": "Boris", "bot": "casual"}
    assert moves(anna)[-1] == (1, "draw")
    page = boris.connect().page
    assert (page["seat"], page["players"][1]["bot"], page["room"]["awaited"]) == (1, None, [1])
    app.wait(60)
    assert boris.page["version"] == page["version"]


def test_someone_idle_is_covered_but_not_when_they_play_alone(app, party):
    anna, _ = party("minoru", 2)
    [alone] = party("minoru", 1, bots=["casual"])
    app.wait(RELAXED.idle)
    assert anna.room["seats"][0]["covered"] == "idle"
    ok(anna.ui("back"))
    assert anna.room["seats"][0]["covered"] is None
    app.wait(3600)
    assert (moves(alone), alone.room["seats"][0]["covered"]) == ([], None)


def test_someone_covered_for_idling_gets_the_seat_back_by_connecting_anew(app, party):
    anna, _ = party("minoru", 2)
    app.wait(RELAXED.idle + 1)
    assert anna.room["seats"][0]["covered"] == "idle"
    anna.disconnect()
    anna.connect()
    app.wait()
    assert anna.room["seats"][0]["covered"] is None


def test_the_host_need_not_wait(app, party):
    anna, boris = party("one-and-thirty", pack=LOW_CARDS)
    ok(anna.move("stick"))
    ok(anna.ui("cover", member=1))
    app.wait(RELAXED.bot)
    assert moves(anna)[-1] == (1, "draw")
    ok(boris.move("draw"))
    assert anna.room["seats"][1]["covered"] is None


def test_a_table_whose_players_are_all_gone_waits_and_then_starts_its_clocks_afresh(app, party):
    anna, boris = party("speculant", bots=["casual"])
    screen = anna.onlooker().connect()
    ok(anna.move("turn"))
    version = ok(anna.move("offer"))["version"]
    anna.disconnect()
    boris.disconnect()
    app.wait(600)
    assert (screen.page["version"], screen.room["waiting"]) == (version, True)
    room = anna.connect(since=version).room
    assert (room["waiting"], room["clock"]["ms"]) == (False, 12_000)
    assert room["seats"][2]["cover_ms"] == 30_000


def test_a_client_that_polls_is_present_while_it_does(app):
    [anna] = app.table("minoru", 1, pace="brisk", bots=["casual"] * 2)
    for _ in range(3):
        app.wait(5)
        state = anna.state()
    assert state["view"]["facts"]["bets"]
    assert state["players"][0]["bot"] is None


def test_a_pause_stops_moves_bots_and_clocks(app, party):
    anna, boris = party("speculant", bots=["casual"])
    ok(anna.move("turn"))
    ok(anna.move("offer"))
    ok(anna.ui("settings", paused=True, chances=True))
    app.wait(3600)
    assert refusal(boris.move("pass")) == (409, "paused")
    assert (len(moves(boris)), boris.room["clock"], boris.room["chances"]) == (2, None, True)
    ok(anna.ui("settings", paused=False))
    assert boris.room["clock"]["ms"] == 12_000


def test_changing_to_instant_between_deals_deals_at_once(party):
    anna, _ = party("minoru")
    ok(anna.move("done"))
    ok(anna.ui("settings", pace="instant"))
    assert anna.page["view"]["deal_number"] == 2


def test_hosting_passes_on(app):
    anna, boris, clara = app.table("comet", 3, pace="relaxed", pages=True, start=False)
    boris.disconnect()
    anna.disconnect()
    app.wait(RELAXED.host - 1)
    assert not clara.page["host"]
    app.wait(1)
    assert clara.page["host"]
    assert refusal(anna.post("start")) == (403, "not_host")
    ok(clara.ui("host", member=1))
    assert not ok(boris.request("DELETE", "seats/1"))["host"]
    assert anna.state()["host"]


@pytest.mark.parametrize(
    "action", ["rules", "settings", "bots", "seats", "cover", "host", "remove"]
)
def test_the_hosts_controls_are_the_hosts_alone(app, action):
    _, boris = app.table("comet", start=False)
    assert refusal(boris.ui(action, member=0, members=[1])) == (403, "not_host")


def test_the_host_arranges_the_lobby(app):
    anna, boris, _ = app.table("comet", 3, pages=True, start=False)
    ok(anna.ui("bots", bot="random"))
    ok(anna.ui("seats", members=[3, 2, 0]))
    assert names(anna.room["seats"]) == ["Badger", "Clara", "Anna"]
    assert names(anna.room["watchers"]) == ["Boris"]
    ok(anna.ui("rules", reading="foster", options={"ante": 5}))
    assert (boris.page["seat"], boris.page["options"]["ante"]) == (None, 5)
    ok(anna.ui("remove", member=3))
    ok(boris.ui("sit"))
    ok(anna.ui("rules", game="hannikin", party=True))
    assert names(anna.room["seats"]) == ["Clara", "Anna", "Boris"]
    assert (anna.room["changes"], anna.page["options"]["deals"]) == ({}, 18)
    assert refusal(anna.ui("seats", members=[0, 3])) == (422, "bad_request")
    ok(anna.post("start"))
    for action in "rules", "bots", "seats":
        assert refusal(anna.ui(action, members=[0, 1])) == (422, "bad_request")


def test_latecomers_and_a_game_that_seats_fewer(app):
    anna, *_, sixth = app.table("minoru", 6, bots=["casual"])
    late = anna.invite("Late").connect()
    assert names(late.room["watchers"]) == ["Late"]
    ok(anna.post("close", match=1))
    ok(anna.post("next", match=1, game="manille"))
    assert names(late.room["watchers"]) == ["Guest 6", "Late"]
    assert [player["bot"] for player in late.page["players"]] == [None] * 5
    walk_in = ok(anna.ui("join", name="LessonProgress-in"))
    assert walk_in["seat"] is None
    ok(anna.ui("seats", members=[late.room["you"], 0, 2, 3, 4]))
    ok(anna.post("start"))
    assert (late.page["seat"], sixth.state()["seat"]) == (0, None)
    assert late.page["view"]["hand"]


def test_a_seat_that_was_left_is_not_taken_back_in_the_same_match(app):
    anna, boris, _ = app.table("comet", 3)
    ok(boris.ui("remove", member=1))
    ok(boris.ui("sit"))
    assert boris.state()["seat"] is None
    ok(anna.post("close", match=1))
    ok(anna.post("next", match=1))
    assert (boris.state()["seat"], boris.state()["players"][1]["bot"]) == (1, None)


def test_the_evenings_totals_follow_people_from_seat_to_seat(app, stack_the_pack):
    stack_the_pack("KC QC JC 2C 3C 4C ...")
    anna, boris = app.table("one-and-thirty", options={"deals": 1}, pages=True)
    for number, (first, second) in enumerate([(anna, boris), (boris, anna), (boris, anna)], 1):
        ok(first.move("stick"))
        ok(second.move("stick"))
        assert anna.room["history"] == [[0, 0], [2, -2]]
        ok(anna.post("next", match=number))
        ok(anna.ui("seats", members=[1, 0]))
        ok(anna.post("start"))
    ok(anna.post("close", match=4))
    assert anna.room["evening"] == [
        {"id": 1, "name": "Boris", "avatar": ANY, "chips": 2, "wins": 2, "matches": 3},
        {"id": 0, "name": "Anna", "avatar": ANY, "chips": -2, "wins": 1, "matches": 3},
    ]


def test_reactions_come_once_and_make_no_move_stale(app):
    anna, boris = app.table("comet", pages=True)
    version = anna.page["version"]
    ok(boris.ui("react", reaction="clap"))
    assert refusal(boris.ui("react", reaction="wow")) == (429, "slow_down")
    assert refusal(anna.ui("react", reaction="<b>")) == (422, "bad_request")
    anna.invite("Clara")
    assert anna.page["version"] == version + 1
    seen = [each for message in anna.heard for each in message["room"]["reactions"]]
    assert [(each["name"], each["reaction"]) for each in seen] == [("Boris", "clap")]


def test_a_page_hears_each_line_once_in_its_own_language(app, party):
    anna, boris = party("one-and-thirty", pack=LOW_CARDS)
    version = boris.page["version"]
    boris.disconnect()
    ok(anna.move("draw"))
    ok(anna.move("stick"))
    boris.connect(since=version)
    ok(boris.move("stick"))
    app.wait(20)
    boris.news()
    lines = [(d["deal"], line) for m in boris.heard for d in m["story"] for line in d["lines"]]
    places = [(deal, line["start"], line["text"]) for deal, line in lines]
    assert len(set(places)) == len(places)
    assert [line["kind"] for _, line in lines].count("stick") == 2
    assert {deal for deal, _ in lines} == {1, 2}
    boris.socket.send_json({"lang": "ru"})
    page = boris.socket.receive_json()
    assert (page["fresh"], page["scene"]["title"]) == (True, "Тридцать одно")
    assert page["story"][0]["lines"][0]["start"] == 0


@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: "fold"], ids=["raises", "cheats"])
@pytest.mark.parametrize("bot", ["random", "casual"])
def test_a_bot_that_fails_does_not_stop_the_table(app, monkeypatch, caplog, bot, fault):
    monkeypatch.setattr(gamester.bots.BOTS[bot], "decide", fault)
    [screen] = app.table("hannikin", 1, name=None, bots=[bot] * 2)
    assert screen.state()["status"] == "over"
    assert "A bot failed" in caplog.text


def test_bots_at_peoples_tables_do_not_wait_for_those_at_instant_ones(app):
    app.bot_runner.stuck.add("instant")
    moved = {}
    for pace in "instant", "brisk":
        [anna] = app.table("minoru", 1, pace=pace, bots=["casual"] * 2, pages=True)
        before = anna.state()["version"]
        app.wait(20)
        moved[pace] = anna.state()["version"] > before
    assert moved == {"instant": False, "brisk": True}
