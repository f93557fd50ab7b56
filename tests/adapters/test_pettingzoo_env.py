import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from support import READINGS

import gamester
from gamester.adapters import episode
from gamester.pettingzoo import env

# PettingZoo spares only its own games, by name, its advice against masks and dicts.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

HOUSE_RULES = [
    ("minoru", {"players": 2, "steps": [12] * 5, "ties": "all", "max_stake": 1}),
    ("speculant", {"players": 3, "limit": 0, "blind_sales": True, "top_up": "pot"}),
    ("one-and-thirty", {"players": 8, "ace": 11, "open_busts": True, "instant_win": True}),
    ("hannikin", {"players": 10}),
    ("manille", {"players": 2, "runs": "rank", "manille_stops": True}),
    ("comet", {"players": 10, "ante": 100}),
]
SETUPS = [(game, {"reading": reading}) for game, reading in READINGS] + HOUSE_RULES


def play_out(game_env, choose):
    """Each agent's final reward, and whether it was terminated or truncated."""
    endings = {}
    for agent in game_env.agent_iter():
        observation, reward, terminated, truncated, _ = game_env.last()
        assert game_env.observation_space(agent).contains(observation)
        if terminated or truncated:
            endings[agent] = reward, terminated, truncated
            game_env.step(None)
        else:
            game_env.step(choose(np.flatnonzero(observation["action_mask"])))
    return endings


@pytest.mark.parametrize(("game", "rules"), SETUPS)
def test_pettingzoo_s_own_tests_pass(game, rules):
    api_test(env(game, **rules), num_cycles=300)
    seed_test(lambda: env(game, **rules), num_cycles=50)


@pytest.mark.parametrize(("game", "rules"), SETUPS)
def test_a_pickle_in_mid_deal_plays_on_alike(game, rules):
    game_env = env(game, **rules)
    game_env.reset(seed=3)
    game_env.step(np.flatnonzero(game_env.last()[0]["action_mask"])[-1])
    clone = pickle.loads(pickle.dumps(game_env))
    for _ in range(2):
        endings = play_out(game_env, random.Random(1).choice)
        assert endings == play_out(clone, random.Random(1).choice)
        assert sum(reward for reward, _, _ in endings.values()) == 0
        game_env.reset()
        clone.reset()


def test_the_mask_is_the_legal_moves_and_the_reward_is_the_chips():
    game_env = env("comet", players=3, reading="foster", ante=5)
    game_env.reset(seed=1)
    bot = gamester.bot("casual", seed=1)
    while not any(game_env.terminations.values()):
        view = game_env.view(game_env.agent_selection)
        masks = {agent: game_env.observe(agent)["action_mask"] for agent in game_env.agents}
        allowed = np.flatnonzero(masks.pop(game_env.agent_selection))
        assert {game_env.moves[action] for action in allowed} == set(view.legal_moves)
        assert not np.any([*masks.values()])
        game_env.step(game_env.moves.index(bot.choose(view)))
    assert (view.reading, view.options["ante"]) == ("foster", 5)
    assert [*game_env.rewards.values()] == game_env.view("player_0").balances != [0, 0, 0]


def test_a_deal_won_as_it_is_dealt_still_pays():
    game_env = env("bone-ace", players=8, ace=11)
    for seed in range(500):
        game_env.reset(seed=seed)
        if not game_env.view("player_0").to_act:
            break
    balances = game_env.view("player_0").balances
    assert game_env.last()[0]["action_mask"].tolist() == [1, 0]
    assert [*play_out(game_env, min).values()] == [(chips, True, False) for chips in balances]
    assert max(balances) >= 6


def test_void_deals_are_played_through_and_then_truncated(monkeypatch):
    game_env = env("speculant", players=10)
    game_env.reset(seed=1)
    assert all(terminated for _, terminated, _ in play_out(game_env, min).values())
    assert game_env.view("player_0").deal_number > 2
    monkeypatch.setattr(episode, "MAX_DEALS", 2)
    game_env.reset(seed=1)
    assert set(play_out(game_env, min).values()) == {(0, False, True)}


@pytest.mark.parametrize("action", [52, 53, -1, None, 1.5, "pass"])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    game_env = env("manille")
    game_env.reset(seed=1)
    before = game_env.view("player_0")
    with pytest.raises(gamester.IllegalMove):
        game_env.step(action)
    assert game_env.view("player_0") == before


def test_refusals():
    with pytest.raises(gamester.BadOption, match="peeking"):
        env("speculant", peeking=True)
    with pytest.raises(gamester.BadOption, match="ansi"):
        env("comet", render_mode="rgb_array")
    with pytest.raises(gamester.WrongPhase, match="reset"):
        env("comet").step(0)


def test_rendering_shows_an_onlooker_s_side():
    game_env = env("one-and-thirty", players=2, render_mode="ansi")
    game_env.reset(seed=1)
    assert "hand 0: ? ? ?" in game_env.render()
    assert game_env.metadata["name"] == "gamester_one_and_thirty_v1"
