"""Do the bots rank as they should, and does the expert reach its gains?

    python benchmarks/tournament.py [--scale 0.1] [--seed N] [--jobs N] [GAME ...]

One bot plays a table of another kind. Each shuffle is played once with it in every seat, so
that cards and seats favour nobody. Exits with 1 unless every interval lies above its mark.
"""

import argparse
import sys
from collections import deque
from functools import partial
from typing import NamedTuple

from baselines import LowestFirst

import gamester
from gamester.analysis.batches import tally_deals
from gamester.analysis.tally import Estimate
from gamester.analysis.trial import BotFactory, Trial
from gamester.analysis.workers import Workers


class Matchup(NamedTuple):
    game: str
    players: int
    bot: str
    against: str | BotFactory
    shuffles: int
    mark: float = 0.0


def ranking(game: str, players: int, shuffles: int) -> list[Matchup]:
    return [
        Matchup(game, players, "expert", "casual", shuffles),
        Matchup(game, players, "casual", "random", 1000),
    ]


MATCHUPS = [
    *ranking("minoru", 2, 10_000),
    *ranking("speculant", 4, 4000),
    *ranking("one-and-thirty", 2, 10_000),
    *ranking("one-and-thirty", 4, 4000),
    *ranking("bone-ace", 4, 4000),
    *ranking("hannikin", 4, 4000),
    *ranking("manille", 4, 150),
    *ranking("comet", 4, 150),
    Matchup("one-and-thirty", 4, "expert", "stick-at-27", 20_000, 0.15),
    Matchup("manille", 2, "expert", LowestFirst, 150, 3.8),
    Matchup("manille", 4, "expert", LowestFirst, 500, 2.7),
    Matchup("comet", 4, "expert", LowestFirst, 500, 4.8),
]


def gain_per_deal(matchup: Matchup, shuffles: int, seed: int, jobs: int | None) -> Estimate:
    setup = gamester.new_match(matchup.game, players=matchup.players).setup
    if matchup.game == "minoru":
        # Bettors play the banker and not each other, so the two take turns in the same seat.
        seats = 1
        measure = partial(
            _lead_as_bettor, Trial(setup, [matchup.bot]), Trial(setup, [matchup.against])
        )
    else:
        seats = matchup.players
        tables = [
            Trial(
                setup, [matchup.bot if each == seat else matchup.against for each in range(seats)]
            )
            for seat in range(seats)
        ]
        measure = partial(_gain_over_all_seats, tables)
    [tally] = deque(tally_deals(partial(measure, seed), shuffles, Workers(jobs)), maxlen=1).pop()
    mean, ci95 = tally.estimate()
    return Estimate(mean / seats, ci95 / seats)


def _gain_over_all_seats(tables: list[Trial], seed: int, shuffle: int) -> list[int]:
    return [sum(table.play(seed, shuffle)[-1].balances[seat] for seat, table in enumerate(tables))]


def _lead_as_bettor(ours: Trial, theirs: Trial, seed: int, shuffle: int) -> list[int]:
    return [ours.play(seed, shuffle)[-1].balances[0] - theirs.play(seed, shuffle)[-1].balances[0]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help="by default, all")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the shuffles")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes; by default, one to a core")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - {matchup.game for matchup in MATCHUPS}:
        parser.error(f"no such game: {', '.join(sorted(unknown))}")

    print("| game | players | bot | against | shuffles | chips a deal | mark | verdict |")
    print("|---|---|---|---|---|---|---|---|")
    passed = True
    for matchup in MATCHUPS:
        if arguments.games and matchup.game not in arguments.games:
            continue
        shuffles = max(2, round(matchup.shuffles * arguments.scale))
        mean, ci95 = gain_per_deal(matchup, shuffles, arguments.seed, arguments.jobs)
        verdict = (
            "unsure"
            if abs(mean - matchup.mark) <= ci95
            else "above"
            if mean > matchup.mark
            else "BELOW"
        )
        passed &= verdict == "above"
        against = getattr(matchup.against, "__name__", matchup.against)
        print(
            f"| {matchup.game} | {matchup.players} | {matchup.bot} | {against} | {shuffles:,} "
            f"| {mean:+.2f} ± {ci95:.2f} | {matchup.mark:g} | {verdict} |",
            flush=True,
        )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
