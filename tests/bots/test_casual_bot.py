import pytest
from support import GAMES

import gamester
from gamester.analysis.simulation import simulate


@pytest.mark.parametrize("game", GAMES)
def test_casual_beats_random_in_the_same_seat(game):
    setup = gamester.new_match(game, players=3).setup
    deals = 1000 if game in ("minoru", "bone-ace") else 300
    casual, random = (
        simulate(setup, ["random", name, "random"], deals=deals, seed=1).seats[1]
        for name in ("casual", "random")
    )
    assert casual.mean - random.mean > (casual.ci95**2 + random.ci95**2) ** 0.5


def test_a_numpy_seed_is_the_same_as_a_plain_one():
    numpy = pytest.importorskip("numpy")
    first, second = (gamester.bot("casual", seed=seed) for seed in (numpy.int64(3), 3))
    assert first.rng.random() == second.rng.random()
