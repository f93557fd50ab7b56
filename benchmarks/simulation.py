"""A million One-and-Thirty deals by `gamester simulate`, beside OpenSpiel's blackjack.

    python benchmarks/simulation.py [--deals N]

The peer is driven from Python by the same kind of player, one who sticks at a total.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import time

import pyspiel

import gamester
from gamester.analysis.simulation import simulate

PLAYERS = 4
ROUNDS, DEALS_A_ROUND = 25, 500


def our_hands(seed):
    setup = gamester.new_match("one-and-thirty", players=PLAYERS).setup
    simulate(setup, ["stick-at-27"], deals=DEALS_A_ROUND, seed=seed)


def their_hands(seed):
    """Blackjack has one player, so it takes an episode for each of our seats."""
    game, rng = pyspiel.load_game("blackjack"), random.Random(seed)
    hit, stand = 0, 1
    for _ in range(PLAYERS * DEALS_A_ROUND):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
            else:
                state.apply_action(hit if state.get_best_player_total(0) < 17 else stand)


def microseconds_a_deal(play, seed):
    began = time.process_time()
    play(seed)
    return 1e6 * (time.process_time() - began) / DEALS_A_ROUND


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1_000_000)
    deals = parser.parse_args().deals

    rounds = [
        [microseconds_a_deal(play, seed) for play in (our_hands, their_hands)]
        for seed in range(ROUNDS)
    ]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"CPU for four hands: ours {ours:.0f} µs, blackjack {theirs:.0f} µs, {ours / theirs:.2f}×"
    )

    line = f"simulate one-and-thirty --bots stick-at-27 --deals {deals} --seed 1 --json"
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "gamester", *line.split()], check=True, stdout=subprocess.PIPE
    )
    print(f"{deals:,} deals on {os.cpu_count()} cores: {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    main()
