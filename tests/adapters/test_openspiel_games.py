import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation
from support import READINGS

import gamester
import gamester.openspiel
from gamester.adapters import episode, stacked

LONG_RACE = ("minoru", {"players": 2, "steps": "12,12,12,12,12"})
HOUSE_RULES = [
    LONG_RACE,
    ("speculant", {"players": 2, "limit": 0, "blind_sales": True, "top_up": "pot"}),
    ("bone-ace", {"players": 8, "ace": 11, "open_busts": True}),
    ("manille", {"players": 2, "runs": "rank"}),
    ("comet", {"players": 7, "ante": 100}),
]
SETUPS = [(game, {"reading": reading, "players": 3}) for game, reading in READINGS] + HOUSE_RULES


def load(game, parameters):
    return pyspiel.load_game("gamester_" + game.replace("-", "_"), parameters)


def states(game, rng, choose=None):
    """One state, played at random, at each decision and at the end."""
    state = game.new_initial_state()
    while not state.is_terminal():
        if not state.is_chance_node():
            yield state
        pick = rng.choice if state.is_chance_node() else choose or rng.choice
        state.apply_action(pick(state.legal_actions()))
    yield state


@pytest.mark.parametrize(("game", "parameters"), SETUPS)
def test_openspiel_s_own_test_passes(game, parameters):
    pyspiel.random_sim_test(load(game, parameters), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize(("game", "parameters"), SETUPS)
def test_copies_in_mid_deal_play_on_alike(game, parameters):
    state = next(states(load(game, parameters), random.Random(1)))
    state.apply_action(state.legal_actions()[-1])
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    clones = [pickle.loads(pickle.dumps(state)), copy.deepcopy(state), state.clone()]
    clones.append(pyspiel.deserialize_game_and_state(text)[1])
    endings = set()
    for each in state, *clones:
        rng = random.Random(2)
        while not each.is_terminal():
            each.apply_action(rng.choice(each.legal_actions()))
        endings.add((str(each), str(each.get_game()), *each.history(), *each.returns()))
    assert len(endings) == 1


def test_a_pickle_opens_in_a_new_process_which_ends_cleanly():
    state = next(states(load("comet", {"reading": "foster"}), random.Random(1)))
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).legal_actions())"
    done = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(state), capture_output=True, check=True
    )
    assert done.stdout.decode().strip() == str(state.legal_actions())


@pytest.mark.parametrize(("game", "parameters"), SETUPS)
def test_a_resampled_state_looks_the_same_to_its_player(game, parameters):
    rng = random.Random(4)
    others_differ = False
    for state in states(load(game, parameters), rng):
        if rng.random() < 0.7 and not state.is_terminal() and len(state.history()) > 55:
            continue
        player = rng.randrange(state.num_players())
        clone = state.resample_from_infostate(player, rng.random)
        assert clone.information_state_string(player) == state.information_state_string(player)
        assert clone.observation_string(player) == state.observation_string(player)
        assert clone.observation_tensor(player) == state.observation_tensor(player)
        assert (clone.current_player(), clone.returns()) == (
            state.current_player(),
            state.returns(),
        )
        assert len(clone.history()) == len(state.history())
        others_differ |= str(clone) != str(state)
    assert others_differ


@pytest.mark.parametrize(("game", "reading"), READINGS)
def test_a_reading_brings_its_own_options(game, reading):
    loaded = load(game, {"reading": reading})
    wanted = gamester.new_match(game, players=loaded.num_players(), reading=reading).options
    for each in loaded, pyspiel.load_game(str(loaded)):
        assert each.new_initial_state().view(None).options == wanted


def test_an_option_overrides_a_reading_even_with_the_default_reading_s_value():
    game = load("bone-ace", {"reading": "willughby", "instant_win": True, "bone": "half"})
    options = game.new_initial_state().view(None).options
    assert (options["instant_win"], options["bone"], options["bone_ace"]) == (True, "half", "AH")
    assert game.get_parameters()["encoding"] == gamester.openspiel.ENCODING_VERSION


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [({"peeking": True}, "peeking"), ({"encoding": 2}, "encoding 1"), ({"ante": 0}, "ante")],
)
def test_bad_parameters_are_refused(parameters, cause):
    with pytest.raises(gamester.BadOption, match=cause):
        load("speculant", parameters)


def test_a_bad_action_is_refused_and_changes_nothing():
    shuffling = load("speculant", {}).new_initial_state()
    playing = next(states(load("manille", {}), random.Random(1)))
    for state, action in (shuffling, 1), (playing, 52), (playing, 53):
        before = str(state), state.history()
        with pytest.raises(gamester.IllegalMove):
            state.apply_action(action)
        assert (str(state), state.history()) == before


def test_every_reshuffle_is_chance_up_to_the_bound(monkeypatch):
    *_, state = states(load(*LONG_RACE), random.Random(1), min)
    reshuffles = [event.kind for event in state.view(None).events].count("reshuffled")
    assert reshuffles > 2
    assert len(state.history()) == 52 + 1 + 47 * reshuffles
    monkeypatch.setattr(stacked, "MAX_RESHUFFLES", 1)
    *_, state = states(load(*LONG_RACE), random.Random(1), min)
    assert len(state.history()) == 52 + 1 + 47


def test_void_deals_are_recalled_and_bounded(monkeypatch):
    game = load("speculant", {"players": 10})
    *_, state = states(game, random.Random(1), min)
    voids = state.view(0).deal_number - 1
    assert state.information_state_string(0).count("\nvoid ") == voids > 1
    assert max(state.returns()) > 0
    clone = state.resample_from_infostate(0, lambda: 0.5)
    assert clone.information_state_string(0) == state.information_state_string(0)
    monkeypatch.setattr(episode, "MAX_DEALS", 2)
    *_, state = states(game, random.Random(1), min)
    assert (state.view(0).deal_number, state.returns()) == (2, [0] * 10)


def test_a_public_observation_has_no_hand():
    game = load("manille", {})
    state = next(states(game, random.Random(1)))
    kind = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE
    )
    for observer, cards in (make_observation(game), 13), (make_observation(game, kind), 0):
        observer.set_from(state, 0)
        assert observer.dict["hand"].sum() == cards


def test_ismcts_plays_manille():
    game = load("manille", {"players": 3})
    chance = np.random.RandomState(1)
    searcher = ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, chance), 10, 8, random_state=chance
    )
    state = next(states(game, random.Random(1)))
    while not state.is_terminal():
        state.apply_action_with_legality_check(searcher.step(state))
    assert sorted(chips > 0 for chips in state.returns()) == [False, False, True]
