"""Simulations play the casual bot without building views."""

import random
from collections import Counter

import pytest

import gamester
from gamester.analysis.trial import Trial
from gamester.bots.casual.temperament import Temperament
from gamester.families.counting.bots import CountingBots
from gamester.families.counting.casual import CountingCasual


@pytest.mark.parametrize("game", ["one-and-thirty", "bone-ace", "hannikin"])
def test_the_moves_are_the_casual_bots(game):
    rng = random.Random(1)
    match = gamester.new_match(game, players=5, seed=1, open_busts=True, deals=30)
    fast_move = CountingBots.fast_casual(match.setup)
    while not match.over:
        match.next_deal()
        while match.to_act:
            seat, temperament = match.to_act[0], Temperament(rng.uniform(-1, 1), "")
            move = CountingCasual().decide(match.view(seat), temperament, rng)
            assert fast_move(temperament.boldness, match, seat) is move
            match.play(seat, move if move in match.legal_moves(seat) else "stick")


def test_the_temperaments_are_as_varied_as_the_casual_bots():
    setup = gamester.new_match("hannikin", players=2).setup
    shares = []
    for casual in "casual", lambda seed: gamester.bot("casual", seed=seed):
        trial = Trial(setup, [casual])
        shares.append(Counter(trial.play(1, number)[0].totals[0] for number in range(2000)))
    for total in range(9, 16):
        assert shares[0][total] == pytest.approx(shares[1][total], abs=50)
