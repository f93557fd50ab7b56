"""The expert against OpenSpiel's ISMCTS at Manille, with equal CPU time for each decision.

    python benchmarks/ismcts.py [--players 2|4] [--shuffles N] [--time-odds X] [--seed N]

They take alternate seats, and each shuffle is played again with the seats exchanged.
Exits with 1 unless the expert's whole interval is above zero.
"""

import argparse
import random
import sys
import time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import gamester
import gamester.openspiel
from gamester.analysis.tally import Tally


class Timed:
    def __init__(self):
        self.seconds = 0.0
        self.decisions = 0

    def step(self, state):
        began = time.process_time()
        action = self.decide(state)
        self.seconds += time.process_time() - began
        self.decisions += 1
        return action

    @property
    def mean_seconds(self):
        return self.seconds / max(1, self.decisions)


class Expert(Timed):
    def __init__(self, seed):
        super().__init__()
        self.bot = gamester.bot("expert", seed=seed)

    def decide(self, state):
        return state.string_to_action(self.bot.choose(state.view(state.current_player())))


class QuickRollouts(mcts.RandomRolloutEvaluator):
    """OpenSpiel's random rollouts, several times faster for not passing through the adapter."""

    def __init__(self, seed):
        super().__init__()
        self.rng = random.Random(seed)

    def evaluate(self, state):
        match = state.episode.match.copy()
        while to_act := match.to_act:
            match.play(to_act[0], self.rng.choice(match.legal_moves(to_act[0])))
        return match.balances


class Searcher(Timed):
    """ISMCTS counts simulations, so it is given as many as keep its mean time at its rival's."""

    def __init__(self, rival, time_odds, exploration, seed):
        super().__init__()
        self.rival = rival
        self.time_odds = time_odds
        self.exploration = exploration
        self.rollouts = QuickRollouts(seed)
        self.random_state = np.random.RandomState(seed)
        self.simulations = 0

    def decide(self, state):
        target = self.time_odds * self.rival.mean_seconds
        allowance = (
            target + (target * self.decisions - self.seconds) / 10
        )  # and a part of any shortfall
        cost = self.seconds / self.simulations if self.simulations else 0.001
        simulations = max(len(state.legal_actions()) + 1, round(allowance / cost))
        self.simulations += simulations
        bot = ismcts.ISMCTSBot(
            state.get_game(),
            self.rollouts,
            self.exploration,
            simulations,
            max_world_samples=max(10, simulations // 4),  # a resample costs more than a rollout
            random_state=self.random_state,
        )
        return bot.step(state)


def expert_gain(game, pack, players):
    state = game.new_initial_state()
    for card in pack:
        state.apply_action(card)
    while not state.is_terminal():
        legal = state.legal_actions()
        player = players[state.current_player()]
        state.apply_action(legal[0] if len(legal) == 1 else player.step(state))
    gains = zip(state.returns(), players, strict=True)
    return sum(int(chips) for chips, player in gains if isinstance(player, Expert))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, choices=(2, 4), default=4)
    parser.add_argument("--shuffles", type=int, default=100)
    parser.add_argument("--time-odds", type=float, default=1, help="multiplies ISMCTS's time")
    parser.add_argument("--exploration", type=float, default=10, help="ISMCTS's uct_c, in chips")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    game = pyspiel.load_game("gamester_manille", {"players": arguments.players})
    expert = Expert(arguments.seed)
    searcher = Searcher(expert, arguments.time_odds, arguments.exploration, arguments.seed)
    tables = [pair * (arguments.players // 2) for pair in ([expert, searcher], [searcher, expert])]
    rng = random.Random(arguments.seed)
    packs = (rng.sample(range(52), 52) for _ in range(arguments.shuffles))
    tally = Tally.of(sum(expert_gain(game, pack, table) for table in tables) for pack in packs)
    mean, ci95 = (figure / arguments.players for figure in tally.estimate())

    print(f"Manille, {arguments.players} players, {arguments.shuffles} shuffles played both ways")
    print(f"expert: {1000 * expert.mean_seconds:.0f} ms a decision")
    print(
        f"ISMCTS: {1000 * searcher.mean_seconds:.0f} ms a decision, "
        f"{searcher.simulations / searcher.decisions:.0f} simulations"
    )
    print(f"Each expert gains {mean:+.2f} ± {ci95:.2f} chips a deal (95% interval)")
    return 0 if mean > ci95 else 1


if __name__ == "__main__":
    sys.exit(main())
