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
from functools import partial

import pyspiel

import gamester
from gamester.analysis.simulation import simulate

PLAYERS = 4
ROUNDS, DEALS_PER_ROUND = 25, 500


def our_hands(bot, seed):
    setup = gamester.new_match("one-and-thirty", players=PLAYERS).setup
    simulate(setup, [bot], deals=DEALS_PER_ROUND, seed=seed)


def their_hands(seed):
    """Blackjack has one player, so it takes an episode for each of our seats."""
    game, rng = pyspiel.load_game("blackjack"), random.Random(seed)
    hit, stand = 0, 1
    for _ in range(PLAYERS * DEALS_PER_ROUND):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
            else:
                state.apply_action(hit if state.get_best_player_total(0) < 17 else stand)


def microseconds_per_deal(play, seed):
    began = time.process_time()
    play(seed)
    return 1e6 * (time.process_time() - began) / DEALS_PER_ROUND


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1_000_000)
    deals = parser.parse_args().deals

    plays = {bot: partial(our_hands, bot) for bot in ("stick-at-27", "casual")}
    plays["blackjack"] = their_hands
    rounds = [
        [microseconds_per_deal(play, seed) for play in plays.values()] for seed in range(ROUNDS)
    ]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(plays, medians, strict=True):
        print(f"{name:12}{median:4.0f} µs of CPU for four hands, {median / medians[-1]:.1f}×")

    line = f"simulate one-and-thirty --bots stick-at-27 --deals {deals} --seed 1 --json"
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "gamester", *line.split()], check=True, stdout=subprocess.PIPE
    )
    seconds, cpu = (
        time.perf_counter() - began,
        os.times().children_user + os.times().children_system,
    )
    print(f"{deals:,} deals on {os.cpu_count()} cores: {seconds:.0f} s, and {cpu:.0f} s of CPU")


if __name__ == "__main__":
    main()
