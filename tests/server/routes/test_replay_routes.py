"""What the replay page asks of the server."""

import json
import random
import re

import pytest
from in_process import ok, play_out, refusal
from support import ROOT

import gamester

COMET = (ROOT / "examples" / "comet.toml").read_bytes()


def post(app, route, record=COMET, **query):
    return app.http.post(f"/ui/replay/{route}", content=record, params=query)


def test_a_side_sees_only_its_own_cards(app):
    def hands_shown(**side):
        seats = ok(post(app, "frames", deal=1, **side))["frames"][0]["scene"]["seats"]
        return [seat["seat"] for seat in seats if any(card["name"] for card in seat["cards"])]

    assert hands_shown(side=1) == [1]
    assert len(hands_shown()) == len(gamester.replay(COMET).players)


@pytest.mark.parametrize(
    ("route", "record", "query", "message"),
    [
        ("outline", "format = 1".encode("utf-16"), {}, "not UTF-8"),
        ("outline", b"\x89PNG\r\n", {}, "not a record"),
        ("outline", b'format=1\ngame="comet"\nplayers=["A","B"]', {}, "has no deals"),
        ("review", COMET.replace(b"play AS", b"play 8D", 1), {}, "Deal 1, choice 2"),
        ("frames", COMET, {"deal": 2}, "no deal 2"),
        ("frames", COMET, {"deal": 1, "side": 30}, "no seat 30"),
    ],
    ids=["encoding", "picture", "empty", "move", "deal", "side"],
)
def test_refusals_name_the_cause(app, route, record, query, message):
    answer = post(app, route, record, **query)
    assert refusal(answer) == (422, "bad_request")
    assert re.search(message, answer.json()["error"]["message"])


def test_a_record_may_be_as_large_as_the_page_says(app):
    data = re.search(r'id="page-data">(.*?)</script>', app.http.get("/replay").text)[1]
    most = json.loads(data)["mostMegabytes"] * 1_000_000
    assert ok(post(app, "outline", COMET.ljust(most)))["title"] == "Comet"
    assert refusal(post(app, "outline", COMET.ljust(2 * most))) == (413, "too_large")


def test_finished_matches_are_listed_for_the_tables_people_only(app):
    people = app.table("hannikin", options={"deals": 1})
    host = people[0]
    assert ok(host.request("GET", "finished", "ui")) == []
    play_out(people, random.Random(1))
    [match] = ok(host.request("GET", "finished", "ui"))
    assert match == {"number": 1, "title": "Hannikin", "seat": 0, "bots": []}
    assert refusal(host.onlooker().request("GET", "finished", "ui")) == (401, "bad_token")
