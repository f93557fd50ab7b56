"""What must hold at every point of every game, under any options."""

import copy
import json
import operator
import pickle
import random

import pytest
from support import READINGS, positions, random_match, random_move

import gamester

every_reading = pytest.mark.parametrize(("game", "reading"), READINGS)


def some_positions(game, reading, matches, share=1.0):
    rng = random.Random(f"{game}/{reading}")
    for _ in range(matches):
        for match in positions(random_match(game, reading, rng), rng):
            if rng.random() < share or not match.to_act:
                yield match, rng


def everything(match):
    return match.record(), [match.view(seat) for seat in (None, *range(len(match.players)))]


@every_reading
def test_chips_sum_to_zero_and_every_card_is_in_one_place(game, reading):
    for match, _ in some_positions(game, reading, 30):
        deal = match.deal
        assert sum(match.balances) + match.pot == 0
        assert match.pot >= 0
        held = [card for hand in deal.hands for card in hand]
        assert sorted(held + deal.stock + deal.laid + deal.aside) == list(match.setup.cards)
        assert all(match.legal_moves(seat) for seat in match.to_act)


@every_reading
def test_a_refused_call_changes_nothing(game, reading):
    attempts = [
        "draw",
        "stick",
        "turn",
        "pass",
        "done",
        "bid 1001",
        "bet red 0",
        "play 8D",
        "",
        "?",
    ]
    for match, rng in some_positions(game, reading, 4, share=0.2):
        before = everything(match)
        for attempt in attempts:
            seat = rng.randrange(len(match.players))
            if attempt not in match.legal_moves(seat):
                with pytest.raises(gamester.GamesterError):
                    match.play(seat, attempt)
        with pytest.raises(gamester.GamesterError):
            match.next_deal(pack="AS AS")
        assert everything(match) == before


@every_reading
def test_a_record_replays_to_the_same_match(game, reading):
    for match, _ in some_positions(game, reading, 8, share=0.05):
        assert everything(gamester.replay(match.record())) == everything(match)


@every_reading
def test_closing_undoes_the_deal_and_empties_the_pot(game, reading):
    for match, rng in some_positions(game, reading, 8, share=0.05):
        closed = match.copy()
        closed.close()
        before = match.view(None).opening if match.to_act else match.view(None)
        assert closed.over
        assert closed.pot == 0
        assert closed.balances == [
            a + b for a, b in zip(before.balances, before.paid_in, strict=True)
        ]
        assert everything(gamester.replay(closed.record())) == everything(closed)
        assert closed.view(0).sample(rng).view(0) == closed.view(0)


@every_reading
@pytest.mark.parametrize(
    "duplicate", [gamester.Match.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_copies_are_equal_and_independent(game, reading, duplicate):
    for match, rng in some_positions(game, reading, 2, share=0.05):
        before = everything(match)
        clone = duplicate(match)
        assert everything(clone) == before
        while clone.to_act:
            clone.play(*random_move(clone, rng))
        if not clone.over:
            clone.next_deal()
        assert everything(match) == before


@every_reading
def test_a_sample_gives_its_seat_an_equal_view(game, reading):
    for match, rng in some_positions(game, reading, 16, share=0.1):
        seat = rng.choice([None, *range(len(match.players))])
        view = pickle.loads(pickle.dumps(match.view(seat)))
        sample = view.sample(random.Random(1))
        assert sample.view(seat) == match.view(seat)
        assert json.loads(json.dumps(sample.view(seat).to_json())) == view.to_json()
        assert sample.view(seat).sample(random.Random(1)).record() == sample.record()


@every_reading
def test_a_view_comes_back_from_its_json(game, reading):
    for match, rng in some_positions(game, reading, 4, share=0.1):
        view = match.view(rng.choice([None, *match.to_act, 0]))
        data = json.loads(json.dumps(view.to_json()))
        same = gamester.View.from_json(data)
        assert same == view
        assert repr((same.facts, same.events, same.hands)) == repr(
            (view.facts, view.events, view.hands)
        )
        assert all(map(operator.is_, same.legal_moves, view.legal_moves))
        assert same.sample(random.Random(1)).record() == view.sample(random.Random(1)).record()


def test_a_view_is_read_before_the_deal_and_with_unknown_keys_but_not_from_other_data():
    match = gamester.new_match("manille", players=2, seed=1)
    assert gamester.View.from_json(match.view(0).to_json()) == match.view(0)
    match.next_deal()
    data = match.view(0).to_json()
    for part in data, data["facts"], data["events"][0]:
        part["later"] = 1
    assert gamester.View.from_json(data) == match.view(0)
    for other in None, {}, {"view": data}, data | {"laid": ["1X"]}:
        with pytest.raises(gamester.GamesterError, match="not the JSON of a view"):
            gamester.View.from_json(other)
