import random
import zlib

import numpy as np
import pytest
from support import GAMES, READINGS, played, positions, random_match

import gamester
from gamester.adapters.encoding import VERSION, encoding_for
from gamester.core.cards import PACK


def parts_seen(match, seat):
    encoding = encoding_for(match.setup)
    return encoding.parts(encoding.observation(match.view(seat)))


def cards(part):
    return " ".join(str(PACK[place]) for place in np.flatnonzero(part))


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


def test_bone_ace_shows_the_third_cards_and_one_s_own():
    match = played("bone-ace", "KS 5C 2D 3H 4H 6H 7S 8S 9S ... AC", "Anna: draw", "Anna: stick")
    anna, boris = parts_seen(match, 0), parts_seen(match, 1)
    assert [cards(hand) for hand in anna["cards"]] == ["AC 5C 2D KS", "6H", "9S"]
    assert [cards(hand) for hand in boris["cards"]] == ["2D", "3H 4H 6H", "9S"]
    assert (anna["total"].argmax(), boris["total"].argmax()) == (18, 13)
    assert (boris["sizes"] * 31).round().tolist() == [4, 3, 3]
    assert (boris["finished"].tolist(), boris["to_act"].tolist()) == ([1, 0, 0], [0, 1, 0])


def test_an_auction():
    match = played("speculant", "QD ...", "Anna: turn", "Anna: offer", "Clara: bid 5")
    parts = parts_seen(match, 1)
    assert (cards(parts["best"]), parts["bid"][0], parts["stage"].argmax()) == ("QD", 0.25, 2)
    assert (parts["seller"].tolist(), parts["bidder"].tolist()) == ([1, 0, 0], [0, 0, 1])


def test_a_run():
    match = played("manille", "2S 3S 9H 4S ...", "Anna: play 2S", "Anna: play 3S", "Anna: pass")
    parts = parts_seen(match, 2)
    assert (cards(parts["played"][0]), cards(parts["needed"])) == ("2S 3S", "4S")
    assert cards(parts["lacks"][0]) == "4S"
    assert parts["streak"][0] == pytest.approx(2 / 17)


def test_bets():
    match = played("minoru", "...", "Boris: bet red-7 5", "Boris: bet black 10")
    assert parts_seen(match, 0)["bets"][1].tolist() == [0, 0, 0, 0.5, 0, 1, 0]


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
