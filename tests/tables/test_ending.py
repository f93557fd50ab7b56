"""A table's awards, and the end of its evening."""

import random

from in_process import ok, play_out, refusal

from gamester.evening.results import EVENING_GAP
from gamester.records import read_deals
from gamester.scene import plain
from gamester.scene.awards import awards_for
from gamester.words import words_in


def test_a_tv_is_sent_the_awards_of_the_whole_record(app):
    anna, boris = app.table("speculant", bots=["casual"], options={"deals": 4})
    screen = anna.onlooker().connect()
    assert screen.room["awards"] == []
    play_out([anna, boris], random.Random(1))
    match, deals = read_deals(anna.request("GET", "record").text)
    judge = awards_for(match.setup.game)
    feats = [feat for deal in deals for feat in judge.feats([*deal.positions()][-1].view(None))]
    assert screen.room["awards"] == plain(judge(words_in("en")).awards(feats, match.view(None)))
    assert screen.room["awards"]
    ok(anna.post("next", match=1))
    ok(anna.post("start"))
    ok(anna.post("close", match=2))
    assert screen.room["awards"] == []


def test_a_deal_that_was_taken_back_wins_no_award(app, stack_the_pack):
    stack_the_pack("KC QC AC  KH QH AH ... 10D")
    options = {"instant_win": True, "deals": 2}
    [anna] = app.table("one-and-thirty", 1, pace="brisk", bots=["casual"], options=options)
    anna.connect()
    while not anna.state()["legal"]:
        app.wait(1)
    ok(anna.move("draw"))
    assert anna.page["scene"]["bill"]["gains"][0] > 0
    ok(anna.ui("undo", version=anna.state()["version"]))
    ok(anna.post("close", match=1))
    assert anna.room["awards"] == []


def test_the_host_ends_the_evening_for_everyone_until_play_goes_on(app):
    anna, boris = app.table("hannikin", options={"deals": 1}, pages=True)
    assert refusal(anna.ui("end-evening")) == (422, "bad_request")
    play_out([anna, boris], random.Random(1))
    assert refusal(boris.ui("end-evening")) == (403, "not_host")
    for go_on in (
        lambda: ok(anna.ui("end-evening", ended=False)),
        lambda: ok(anna.post("next", match=1)),
        lambda: app.wait(EVENING_GAP + 1),
    ):
        ok(anna.ui("end-evening"))
        assert boris.room["evening_ended"]
        go_on()
        assert not anna.onlooker().connect().room["evening_ended"]


def test_an_evening_with_no_match_has_no_end(app):
    anna, _ = app.table("hannikin", start=False)
    assert refusal(anna.ui("end-evening")) == (422, "bad_request")


def test_a_pages_rules_leave_out_what_is_typed(app):
    for game, typed in ("minoru", "bet red-7"), ("speculant", "-o "), ("comet", "play 5C"):
        anna, _ = app.table(game, start=False)
        briefing = anna.request("GET", "briefing", "ui")
        assert typed not in briefing.text
        assert all(passage["paragraphs"] for passage in ok(briefing)["rules"])


def test_a_page_that_opens_after_a_pause_finds_the_race_where_it_stopped(app):
    people = app.table("minoru", pace="relaxed", pages=True)
    app.wait(10)
    [bettor] = people[0].state()["to_act"]
    ok(people[bettor].move("done"))
    for paused, seconds in (False, 1), (True, 20), (False, 1), (True, 5):
        ok(people[0].ui("settings", paused=paused))
        app.wait(seconds)
    assert people[0].onlooker().connect().room["ended_ms"] == 2000
