"""Skipping forced moves, the information state tensor, given packs, and the learning example."""

import pickle
import random
import re
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from pettingzoo.test import api_test
from support import GAMES, ROOT

import gamester
import gamester.openspiel
from gamester.pettingzoo import env

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
every_game = pytest.mark.parametrize("game", GAMES)


def load(game, **parameters):
    return pyspiel.load_game("gamester_" + game.replace("-", "_"), {"players": 3, **parameters})


def decisions(game, cards, moves):
    """One state at each decision and at the end. Cards and moves have a generator each."""
    state = game.new_initial_state()
    while not state.is_terminal():
        legal = state.legal_actions()
        if state.is_chance_node():
            state.apply_action(cards.choice(legal))
        else:
            yield state
            state.apply_action(legal[0] if len(legal) == 1 else moves.choice(legal))
    yield state


def played(game_env, rng):
    """The number of legal moves at each step, and the record."""
    choices = []
    for _ in game_env.agent_iter():
        observation, _, terminated, truncated, _ = game_env.last()
        legal = np.flatnonzero(observation["action_mask"]).tolist()
        choices += [len(legal)] if legal else []
        game_env.step(
            None if terminated or truncated else rng.choice(legal) if legal[1:] else legal[0]
        )
    return choices, game_env.record()


@every_game
def test_pettingzoo_plays_the_same_deal_and_asks_only_for_choices(game):
    plain, skipping = env(game), env(game, skip_forced=True)
    for seed in range(5):
        plain.reset(seed)
        skipping.reset(seed)
        asked, record = played(plain, random.Random(seed))
        choices = [count for count in asked if count > 1]
        assert played(skipping, random.Random(seed)) == (choices or [1], record)
        assert gamester.replay(record).view(0) == skipping.view("player_0")
    api_test(skipping, num_cycles=50)


def test_a_given_pack_is_dealt_and_a_bad_one_changes_nothing():
    game_env = env("hannikin", players=2)
    game_env.reset(options={"pack": "3♦ KH ... 2C"})
    game_env.step(1)
    assert [*map(str, game_env.view("player_0").hand)] == ["3D", "2C"]
    record = game_env.record()
    with pytest.raises(gamester.BadRecord, match="3D"):
        game_env.reset(options={"pack": "3D 3D"})
    assert game_env.record() == record


@every_game
def test_openspiel_plays_the_same_deal_and_asks_only_for_choices(game):
    plain, skipping = load(game), load(game, skip_forced=True, information_tensor=True)
    for seed in range(3):
        seen = [
            [
                (str(state), state.returns())
                for state in decisions(each, random.Random(seed), random.Random(seed))
                if each is skipping or len(state.legal_actions()) != 1
            ]
            for each in (plain, skipping)
        ]
        assert seen[0] == seen[1]
    pyspiel.random_sim_test(skipping, num_sims=1, serialize=True, verbose=False)
    assert pickle.loads(pickle.dumps(skipping)).get_parameters() == skipping.get_parameters()


@every_game
def test_a_state_is_resampled_though_forced_moves_are_skipped(game):
    rng = random.Random(1)
    for state in decisions(load(game, skip_forced=True), rng, rng):
        if rng.random() < 0.3 or state.is_terminal():
            seat = rng.randrange(3)
            other = state.resample_from_infostate(seat, rng.random)
            assert other.information_state_string(seat) == state.information_state_string(seat)


@pytest.mark.parametrize("game", [game for game in GAMES if game != "speculant"])
def test_the_information_tensor_recalls_all_that_a_seat_saw_and_did(game):
    loaded, rng = load(game, information_tensor=True), random.Random(1)
    recalled, tensors, repeats = {}, {}, 0
    for _ in range(40 if game not in ("manille", "comet") else 8):
        # Few packs, so that different ways lead to the same position.
        for state in decisions(loaded, random.Random(rng.randrange(2)), rng):
            if not state.is_terminal():
                tensor = np.float32(state.information_state_tensor()).tobytes()
                history = state.information_state_string()
                repeats += tensor in recalled
                assert recalled.setdefault(tensor, history) == history
                assert tensors.setdefault(history, tensor) == tensor
    assert repeats


def test_the_information_tensor_tells_the_order_of_draws_and_no_unseen_card():
    def after_two_draws(first, second, rivals_card):
        state = load("hannikin", players=2, information_tensor=True).new_initial_state()
        named = [0, rivals_card, second, first]
        for card in [*named[:2], *(n for n in range(52) if n not in named), *named[2:], 1, 1]:
            state.apply_action(card)
        return state.observation_tensor(0), state.information_state_tensor(0)

    position, information = after_two_draws(1, 2, 50)
    assert after_two_draws(1, 2, 30) == (position, information)
    assert after_two_draws(2, 1, 50)[0] == position
    assert after_two_draws(2, 1, 50)[1] != information
    assert information[: len(position)] == position


def test_trained_agents_keep_their_input_unless_the_tensor_is_asked_for():
    plain, asked = load("comet"), load("comet", information_tensor=True)
    sizes = [
        rl_environment.Environment(g).observation_spec()["info_state"][0] for g in (plain, asked)
    ]
    assert sizes == [plain.observation_tensor_size(), sizes[0] + 3 * 53 + 52]
    assert "information_tensor" not in str(plain)


def test_the_example_learns():
    command = [sys.executable, ROOT / "examples" / "learn_hannikin.py", "3000"]
    printed = subprocess.check_output(command, encoding="utf-8")
    gain = re.fullmatch(r"Against casual: (\S+) ± \S+ chips a deal\n", printed)[1]
    assert float(gain) > -0.15  # random play loses over half a chip
