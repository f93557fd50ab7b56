import random
import zlib

import numpy as np
import pytest
from support import GAMES, READINGS, positions, random_match

import gamester
from gamester.adapters.encoding import VERSION, encoding_for


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_any_house_rules_stay_within_the_stated_bounds(game, reading):
    rng = random.Random(1)
    for _ in range(8):
        match = random_match(game, reading, rng, deals=1)
        if match.options.get("peeking"):
            continue
        encoding = encoding_for(match.setup)
        for _ in positions(match, rng):
            seat = rng.choice(match.to_act or [0])
            observation = encoding.observation(match.view(seat))
            assert 0 <= observation.min() < observation.max() <= 1
            legal = match.legal_moves(seat)
            assert {encoding.move(action) for action in encoding.actions(legal)} == set(legal)
        assert max(map(abs, match.balances)) <= encoding.max_reward
        assert len(match.deal.moves) <= encoding.max_moves


def fingerprint(game):
    match = gamester.new_match(game, players=3)
    encoding = encoding_for(match.setup)
    pack = sorted(match.setup.cards, key=lambda card: card * 19 % 53)
    match.next_deal(" ".join(map(str, pack)))
    digest = zlib.crc32(" ".join(encoding.moves).encode())
    while match.to_act:
        view = match.view(match.to_act[0])
        thousandths = np.rint(1000 * encoding.observation(view)).astype("<i4")
        digest = zlib.crc32(thousandths.tobytes(), digest)
        actions = encoding.actions(view.legal_moves)
        match.play(view.seat, encoding.move(actions[digest % len(actions)]))
    return digest


def test_an_encoding_cannot_change_without_its_version():
    assert (VERSION, {game: fingerprint(game) for game in GAMES[:7]}) == (
        1,
        {
            "minoru": 515499992,
            "speculant": 3844768910,
            "one-and-thirty": 909290768,
            "bone-ace": 3680277476,
            "hannikin": 2783921576,
            "manille": 4216820931,
            "comet": 786871510,
        },
    )
