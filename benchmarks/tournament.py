"""Do the bots rank as they should, and does the expert reach its gains?

    python benchmarks/tournament.py [--scale 0.1] [--seed N] [--jobs N] [GAME ...]

One bot plays a table of another kind, by `gamester simulate --rotate`, so that cards and seats
favour nobody. Exits with 1 unless every interval lies above its mark.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

LOWEST_FIRST = "baselines:LowestFirst"


class Matchup(NamedTuple):
    game: str
    players: int
    bot: str
    against: str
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
    Matchup("manille", 2, "expert", LOWEST_FIRST, 150, 3.8),
    Matchup("manille", 4, "expert", LOWEST_FIRST, 500, 2.7),
    Matchup("comet", 4, "expert", LOWEST_FIRST, 500, 4.8),
]


def gain_per_deal(matchup: Matchup, shuffles: int, seed: int, jobs: int | None) -> list[float]:
    bots = ",".join([matchup.bot, *[matchup.against] * (matchup.players - 1)])
    command = f"simulate {matchup.game} --rotate --bots {bots} --deals {shuffles} --seed {seed}"
    command += f" --jobs {jobs}" if jobs else ""
    printed = subprocess.check_output(
        [sys.executable, "-m", "gamester", *command.split(), "--json"], cwd=Path(__file__).parent
    )
    first = json.loads(printed)["bots"][0]
    return [first["mean"], first["ci95"]]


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
        against = matchup.against.rpartition(":")[2]
        print(
            f"| {matchup.game} | {matchup.players} | {matchup.bot} | {against} | {shuffles:,} "
            f"| {mean:+.2f} ± {ci95:.2f} | {matchup.mark:g} | {verdict} |",
            flush=True,
        )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
