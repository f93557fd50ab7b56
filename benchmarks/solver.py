"""Time the two-handed Manille solver from the first lead, beside plain alpha-beta with a table.

python benchmarks/solver.py [--deals N] [--peer-deals N] [-o NAME=VALUE]
"""

import argparse
import statistics
import time

import gamester
from gamester.bots.solver import solve
from gamester.core.setup import read_options
from gamester.games.manille import Manille

MAX_CHIPS = 26 * 8


class PlainAlphaBeta:
    """One move at a step, by the real rules, with a table of bounds. Values are for seat 0."""

    def __init__(self):
        self.known = {}

    def value(self, deal, alpha=-MAX_CHIPS, beta=MAX_CHIPS):
        if not deal.to_act:
            return deal.balances[0]
        [seat] = deal.to_act
        unbroken = deal.streak + len(deal.hands[deal.last_player or 0]) == 26
        key = (*deal.held, seat, deal.needed, deal.passes, deal.last_player, unbroken)
        low, high = self.known.get(key, (-MAX_CHIPS, MAX_CHIPS))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        alpha, beta = max(alpha, low), min(beta, high)
        floor, ceiling = alpha, beta
        best = MAX_CHIPS if seat else -MAX_CHIPS
        for move in deal.legal(seat):
            value = self.value(after(deal, seat, move), alpha, beta)
            best = min(best, value) if seat else max(best, value)
            alpha, beta = (alpha, min(beta, best)) if seat else (max(alpha, best), beta)
            if alpha >= beta:
                break
        self.known[key] = (best if best > floor else low, best if best < ceiling else high)
        return best


def after(deal, seat, move):
    """The deal at its next real choice."""
    deal = deal.copy()
    deal.apply(seat, move)
    while deal.to_act and len(legal := deal.legal(deal.to_act[0])) == 1:
        deal.apply(deal.to_act[0], legal[0])
    deal.log.clear()  # so that copies stay cheap
    return deal


def timed(function, argument):
    start = time.process_time()
    return function(argument), time.process_time() - start


def summary(seconds):
    return f"median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=50, help="seeds 1 to N")
    parser.add_argument("--peer-deals", type=int, default=5, help="how many the peer solves too")
    parser.add_argument("-o", "--option", action="append", default=[], metavar="NAME=VALUE")
    arguments = parser.parse_args()
    options = read_options(Manille, arguments.option)

    ours, plain = [], []
    for seed in range(1, arguments.deals + 1):
        match = gamester.new_match("manille", players=2, seed=seed, **options)
        match.next_deal()
        solution, seconds = timed(solve, match)
        ours.append(seconds)
        if seed <= arguments.peer_deals:
            value, seconds = timed(PlainAlphaBeta().value, match.deal)
            plain.append(seconds)
            print(f"seed {seed}: {solution.value:+}, {ours[-1]:.2f} s against {seconds:.1f} s")
            if value != solution.value:
                raise SystemExit(f"Plain alpha-beta finds {value:+}.")
    print(f"solver, {len(ours)} deals: {summary(ours)}")
    if plain:
        ratio = sum(plain) / sum(ours[: len(plain)])
        print(f"plain alpha-beta, {len(plain)} deals: {summary(plain)}; {ratio:.0f} times as long")


if __name__ == "__main__":
    main()
