"""Random play through the public interface, beside OpenSpiel under the same kind of loop.

Run: .venv/bin/python benchmarks/engine.py
"""

import argparse
import random
import statistics
import time
from functools import partial

import pyspiel

import gamester

PAIRS = [("one-and-thirty", "blackjack", {}), ("manille", "crazy_eights", {"players": 4})]


def gamester_episode(game, rng, *, observe):
    """A whole match of four seats, from new_match on. Returns the decisions made."""
    decisions = 0
    match = gamester.new_match(game, players=4, seed=rng.getrandbits(32))
    while not match.over:
        match.next_deal()
        while to_act := match.to_act:
            seat = to_act[0]
            if observe:
                match.view(seat)
            match.play(seat, rng.choice(match.legal_moves(seat)))
            decisions += 1
    return decisions


def openspiel_episode(game, rng, *, observe, chance):
    """Chance nodes are played, as dealing is on our side, and are not counted as decisions."""
    decisions = 0
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(chance(state, rng))
            continue
        if observe:
            state.observation_tensor()
        state.apply_action(rng.choice(state.legal_actions()))
        decisions += 1
    return decisions


def by_probability(state, rng):
    """What a loop must do to play any OpenSpiel game."""
    actions, chances = zip(*state.chance_outcomes(), strict=True)
    return rng.choices(actions, chances)[0]


def by_shortcut(state, rng):
    """Quicker, and right only because these two games' outcomes are equally likely."""
    return rng.choice(state.legal_actions())


LOOPS = {
    "moves": (False, by_probability),
    "moves, peer's chance by shortcut": (False, by_shortcut),
    "moves and observations": (True, by_probability),
}


def decisions_a_second(episode, seconds, rng):
    decisions, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        decisions += sum(episode(rng) for _ in range(5))
    return decisions / spent


def compared(seconds, rounds):
    """Each loop and pair, with the medians of our speed, the peer's, and the ratio."""
    rng = random.Random(1)
    for loop, (observe, chance) in LOOPS.items():
        for ours, theirs, parameters in PAIRS:
            peer = pyspiel.load_game(theirs, parameters)
            episodes = (
                partial(gamester_episode, ours, observe=observe),
                partial(openspiel_episode, peer, observe=observe, chance=chance),
            )
            speeds = [
                [decisions_a_second(episode, seconds, rng) for episode in episodes]
                for _ in range(rounds)
            ]
            we, they = map(statistics.median, zip(*speeds, strict=True))
            yield loop, ours, theirs, we, they, statistics.median(a / b for a, b in speeds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.1, help="of CPU for each timing")
    parser.add_argument("--rounds", type=int, default=25)
    arguments = parser.parse_args()
    print("Decisions per CPU second: medians of alternating rounds")
    for loop, ours, theirs, we, they, ratio in compared(arguments.seconds, arguments.rounds):
        print(f"{loop:34}{ours:15}{we:8,.0f}  {theirs:13}{they:8,.0f}  {ratio:.2f}×")


if __name__ == "__main__":
    main()
