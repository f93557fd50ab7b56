"""Try it again, and the verdict and feats that a review gives to a page."""

import json

import pytest
from support import played

from gamester.catalogue import all_games
from gamester.core.errors import GamesterError
from gamester.scene.awards import awards_for
from gamester.web.replay import record_views
from gamester.web.replay.retry import decision_again, try_again
from gamester.words import words_in

ENGLISH = words_in("en")
# Anna draws on 30, and the ace makes a Hitter of her.
DRAWN = played("one-and-thirty", "KC QC JC 2H 4H 6H 3S 5S 7S ... AD", "Anna: draw", deals=1)
BETS = "Anna: bet red-7 5", "Anna: done", "Boris: done"


def finished(match):
    while match.to_act:
        match.play(match.to_act[0], "stick")
    return match.record().encode()


def tried(record, moves):
    reply = try_again(record, ENGLISH, 1, 0, moves)
    return reply["outcome"], reply["best"], reply["note"]["text"]


def whole_review(record):
    found = {"done": False, "reviewed": 0}
    while not found["done"]:
        found = record_views.continue_review(record, ENGLISH, found["reviewed"], brief=True)
    return found


def test_a_decision_shows_only_what_its_maker_saw_and_not_which_of_two_moves_they_made():
    asked = decision_again(finished(DRAWN.copy()), ENGLISH, 1, 0)
    sent = json.dumps(asked)
    named = [
        card
        for card in ["KC", "QC", "JC", "2H", "3S", "4H", "5S", "6H", "7S", "AD"]
        if f'"{card}"' in sent
    ]
    assert named == ["KC", "QC", "JC"]
    assert {each["move"] for each in asked["frame"]["scene"]["actions"]} == {"draw", "stick"}
    assert "Draw" not in asked["note"]["text"]


def test_a_try_is_judged_by_what_could_be_known_and_not_by_the_next_card():
    record = finished(DRAWN.copy())
    assert tried(record, "draw")[:2] == ("wrong", None)
    assert tried(record, "stick")[:2] == ("found", "stick")
    assert tried(record, "")[:2] == ("shown", "stick")
    found = whole_review(record)
    assert found["accounts"][0]["verdict"].startswith("Mostly good luck (+")
    assert found["seatsWithFeat"] == [0]


def test_an_answer_gives_its_gain_once():
    stuck = played("one-and-thirty", "KC 9C 5C KH 2H 3H KS 2S 3S ...", "Anna: stick", deals=1)
    for record in finished(DRAWN.copy()), finished(stuck):
        assert tried(record, "")[2].lower().count("on average") == 1


@pytest.mark.parametrize(
    ("moves", "outcome", "told"),
    [
        ("bet red-7 5,done", "wrong", "what you chose then"),
        ("bet red-7 1,done", "wrong", "beats"),
        ("bet red-10 10,done", "wrong", "is worse than"),
        ("done", "found", "no mistake"),
        ("bet black-2 10,done", "found", "the best move"),
        ("bet red-2 10,done", "found", "about as good"),
    ],
)
def test_a_try_is_compared_before_the_answer_is_named(moves, outcome, told):
    record = played("minoru", None, *BETS, seed=1).record().encode()
    got, best, note = tried(record, moves)
    assert (got, best is None) == (outcome, outcome == "wrong")
    assert told in note
    assert outcome == "found" or "2 to 1" not in note


@pytest.mark.parametrize(
    ("made", "moves", "message"),
    [(0, "fly", "fly"), (0, "stick,stick", "one move at a time"), (1, "", "No mistake")],
)
def test_a_bad_try_is_refused(made, moves, message):
    record = finished(played("one-and-thirty", "KC QC JC KH QH JH KS QS JS ... AD", "Anna: draw"))
    with pytest.raises(GamesterError, match=message):
        try_again(record, ENGLISH, 1, made, moves)


def test_a_bet_made_again_is_put_to_its_maker_once():
    match = played("minoru", None, *BETS, seed=1)
    match.next_deal()
    for line in BETS:
        match.play(*line.split(": "))
    mistakes = whole_review(match.record().encode())["mistakes"]
    assert [each["repeats"] for each in mistakes] == [False, True]


@pytest.mark.parametrize("game", all_games().values())
def test_every_game_has_a_feat_of_its_own(game):
    awards = awards_for(game)
    assert awards.own_feats[game.name].kind in awards.kinds
