"""How often a seat's 95% interval holds its true mean. Prints a table for docs/benchmarks.md.

Each table's deals are played once, and stand for all that it could play. Samples are drawn from
them at random, so the true mean is known. Exits with 1 if any coverage is under 92%.
"""

import argparse
import random
from statistics import fmean

from gamester.analysis.family import fewest_deals
from gamester.analysis.tally import Tally
from gamester.analysis.trial import Trial
from gamester.catalogue import all_games, find_game
from gamester.core.setup import default_player_count, make_setup

MULTIPLES = 1, 3, 10  # of the fewest deals that get an interval
LEAST_COVERAGE = 0.92
# Beside each game's usual table, those whose results are the most lopsided.
LOPSIDED = (
    ("hannikin", 10, {}),
    ("speculant", 8, {}),
    ("speculant", 4, {"top_up": "pot"}),
)


def coverage(seats: list[tuple[int, ...]], size: int, samples: int, rng: random.Random) -> float:
    """Of the intervals that are given, over all seats."""
    truths = [*map(fmean, seats)]
    covered = []
    for number in range(samples):
        seat = number % len(seats)
        found = Tally.of(rng.choices(seats[seat], k=size)).estimate()
        if found.has_interval:
            covered.append(abs(found.mean - truths[seat]) <= found.ci95)
    return fmean(covered)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000, help="played at each table")
    parser.add_argument("--samples", type=int, default=4000, help="of each size")
    arguments = parser.parse_args()
    usual = [(name, default_player_count(game), {}) for name, game in all_games().items()]
    print("| table | fewest deals | coverage | with 3 times as many | with 10 times |")
    print("|---|---|---|---|---|")
    rng, lowest = random.Random(1), 1.0
    for name, players, options in (*usual, *LOPSIDED):
        setup = make_setup(find_game(name), players, None, options)
        trial = Trial(setup, ["casual"])
        results = (trial.play(1, number)[-1].balances for number in range(arguments.deals))
        seats = [*zip(*results, strict=True)]
        fewest = fewest_deals(setup)
        shares = [coverage(seats, n * fewest, arguments.samples, rng) for n in MULTIPLES]
        lowest = min(lowest, *shares)
        rules = "".join(f", {key}={value}" for key, value in options.items())
        cells = " | ".join(f"{share:.1%}" for share in shares)
        print(f"| {name}, {players} players{rules} | {fewest} | {cells} |", flush=True)
    return int(lowest < LEAST_COVERAGE)


if __name__ == "__main__":
    raise SystemExit(main())
