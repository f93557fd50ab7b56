"""What the replay page asks of the server."""

import json
import random
import re

import pytest
from support import GAMES, ROOT, positions, random_match
from tabling import ok, play_out, refusal

import gamester
from gamester.scene import plain, scene, story
from gamester.web import phrases, replay
from gamester.web.assets import STATIC
from gamester.web.replay_phrases import PHRASES
from gamester.words import words_in

ENGLISH = words_in("en")
COMET = (ROOT / "examples" / "comet.toml").read_bytes()


def ask(house, what, record=COMET, **query):
    return house.http.post(f"/ui/replay/{what}", content=record, params=query)


@pytest.mark.parametrize("game", GAMES)
def test_reels_join_up_into_the_whole_deal_and_its_story(monkeypatch, game):
    monkeypatch.setattr(replay, "FRAMES_A_REEL", 2)
    rng = random.Random(2)
    *_, match = positions(random_match(game, None, rng, players=4), rng, most_deals=1)
    record = match.record().encode()
    [deal] = replay.outline(record, ENGLISH)["deals"]
    count = deal["moves"] // replay.FRAMES_A_REEL + 1
    reels = [replay.reel(record, ENGLISH, 1, None, number) for number in range(count)]
    frames = [frame for reel in reels for frame in reel["frames"]]
    assert count > 1
    assert len(frames) == deal["moves"] + 1
    assert frames[-1]["scene"] == plain(scene(match.open_view(), ENGLISH))
    told = []
    for reel in reels:
        assert reel["earlier"] == told
        for frame in reel["frames"]:
            told[frame["kept"] :] = frame["lines"]
    assert told == plain(story(match.open_view(), ENGLISH))


def test_a_side_sees_only_its_own_cards(house):
    def hands_shown(**side):
        seats = ok(ask(house, "reel", deal=1, **side))["frames"][0]["scene"]["seats"]
        return [seat["seat"] for seat in seats if any(card["name"] for card in seat["cards"])]

    assert hands_shown(side=1) == [1]
    assert len(hands_shown()) == len(gamester.replay(COMET).players)


def test_a_review_ends_the_same_when_no_process_remembers_it(monkeypatch):
    match = gamester.new_match("hannikin", players=2, seed=2, deals=4)
    while not match.over:
        match.next_deal()
        while match.to_act:
            match.play(match.to_act[0], "stick")
    record = match.record().encode()
    monkeypatch.setattr(replay, "_SECONDS_A_PIECE", 0)
    pieces = [{"done": False, "reviewed": 0}]
    while not pieces[-1]["done"]:
        replay._reviewer.cache_clear()
        pieces.append(replay.review_further(record, ENGLISH, pieces[-1]["reviewed"]))
    assert [piece["reviewed"] for piece in pieces] == [0, 1, 2, 3, 4]
    replay._reviewer.cache_clear()
    assert pieces[-1] == replay.review_further(record, ENGLISH, 4)
    assert pieces[-1]["mistakes"]


@pytest.mark.parametrize(
    ("what", "record", "query", "message"),
    [
        ("outline", b"\xff\xfe", {}, "not UTF-8"),
        ("outline", b'format=1\ngame="comet"\nplayers=["A","B"]', {}, "has no deals"),
        ("review", COMET.replace(b": pass", b": play 8D", 1), {}, r"Deal 1, move \d+"),
        ("reel", COMET, {"deal": 2}, "no deal 2"),
        ("reel", COMET, {"deal": 1, "side": 30}, "no seat 30"),
    ],
    ids=["encoding", "empty", "move", "deal", "side"],
)
def test_refusals_name_the_cause(house, what, record, query, message):
    answer = ask(house, what, record, **query)
    assert refusal(answer) == (422, "bad_request")
    assert re.search(message, answer.json()["error"]["message"])


def test_a_record_may_be_as_large_as_the_page_says(house):
    data = re.search(r'id="page-data">(.*?)</script>', house.http.get("/replay").text)[1]
    most = json.loads(data)["mostMegabytes"] * 1_000_000
    assert ok(ask(house, "outline", COMET.ljust(most)))["title"] == "Comet"
    assert refusal(ask(house, "outline", COMET.ljust(2 * most))) == (413, "too_large")


def test_finished_matches_are_listed_for_the_tables_people_only(house):
    people = house.table("hannikin", options={"deals": 1})
    host = people[0]
    assert ok(host.request("GET", "finished", "ui")) == []
    play_out(people, random.Random(1))
    assert ok(host.request("GET", "finished", "ui")) == [{"number": 1, "title": "Hannikin"}]
    assert refusal(host.onlooker().request("GET", "finished", "ui")) == (401, "bad_token")


def test_the_scripts_phrases_are_listed():
    scripts = "\n".join(path.read_text("utf-8") for path in (STATIC / "js/review").glob("*.js"))
    said = set(re.findall(r'\bsay\(\s*"([^"]+)"', scripts))
    own, shared = ({each.template for each in listed} for listed in (PHRASES, phrases.PHRASES))
    assert own <= said <= own | shared
