"""A record's frames and review, which the replay page gets a part at a time."""

import random

import pytest
from support import GAMES, positions, random_match

import gamester
from gamester.scene import plain, scene, story
from gamester.web.replay import record_views as replay
from gamester.words import words_in

ENGLISH = words_in("en")


@pytest.mark.parametrize("game", GAMES)
def test_chunks_join_up_into_the_whole_deal_and_its_story(monkeypatch, game):
    monkeypatch.setattr(replay, "FRAMES_PER_CHUNK", 2)
    rng = random.Random(2)
    *_, match = positions(random_match(game, None, rng, players=4), rng, most_deals=1)
    record = match.record().encode()
    [deal] = replay.outline(record, ENGLISH)["deals"]
    count = deal["moves"] // replay.FRAMES_PER_CHUNK + 1
    chunks = [replay.frame_chunk(record, ENGLISH, 1, None, number) for number in range(count)]
    frames = [frame for chunk in chunks for frame in chunk["frames"]]
    assert count > 1
    assert len(frames) == deal["moves"] + 1
    assert frames[-1]["scene"] == plain(scene(match.open_view(), ENGLISH))
    told = []
    for chunk in chunks:
        assert chunk["earlier"] == told
        for frame in chunk["frames"]:
            told[frame["kept"] :] = frame["lines"]
    assert told == plain(story(match.open_view(), ENGLISH))


def test_a_review_ends_the_same_when_no_process_remembers_it(monkeypatch):
    match = gamester.new_match("hannikin", players=2, seed=2, deals=4)
    while not match.over:
        match.next_deal()
        while match.to_act:
            match.play(match.to_act[0], "stick")
    record = match.record().encode()
    monkeypatch.setattr(replay, "_SECONDS_PER_CALL", 0)
    results = [{"done": False, "reviewed": 0}]
    while not results[-1]["done"]:
        replay._reviewer.cache_clear()
        results.append(replay.continue_review(record, ENGLISH, results[-1]["reviewed"]))
    assert [result["reviewed"] for result in results] == [0, 1, 2, 3, 4]
    replay._reviewer.cache_clear()
    assert results[-1] == replay.continue_review(record, ENGLISH, 4)
    assert results[-1]["mistakes"]


def test_deals_are_counted_as_the_story_counts_them():
    match = gamester.new_match("speculant", players=4)
    for _ in range(2):
        match.next_deal("KS ...")
        match.play(match.to_act[0], "turn")
    record = match.record().encode()
    outline = replay.outline(record, ENGLISH)
    assert [deal["title"] for deal in outline["deals"]] == ["Deal 1 of 4", "Deal 1 of 4, attempt 2"]
    [opening, *_] = replay.frame_chunk(record, ENGLISH, 2, None, 0)["frames"][0]["lines"]
    assert opening["text"].startswith("Deal 1 of 4.")
    assert outline["result"]["headline"] == "The record ends before the match is over."
    assert outline["result"]["pot"] == 100
    assert not any(each["winner"] for each in outline["result"]["standings"])


@pytest.mark.parametrize("game", GAMES)
def test_the_result_has_the_winner_first_and_every_balance(game):
    rng = random.Random(3)
    *_, match = positions(random_match(game, None, rng, players=4), rng, most_deals=2)
    match.close()
    standings = replay.outline(match.record().encode(), ENGLISH)["result"]["standings"]
    balances = dict(zip(match.players, match.balances, strict=True))
    assert {each["name"]: each["balance"] for each in standings} == balances
    winners = {match.players[seat] for seat in match.winners}
    assert {each["name"] for each in standings[: len(winners)]} == winners
    assert {each["name"] for each in standings if each["winner"]} == winners
