"""The speed of the engine, simulation, the study and PettingZoo, beside the first release.

    python benchmarks/laboratory.py [--rounds N]

The release is taken from git. The two take turns, each round in a new process.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from functools import partial
from pathlib import Path

FIRST_RELEASE = "b2c3b35"
ROOT = Path(__file__).parents[1]


def cpu_seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def simulation():
    import gamester
    from gamester.analysis.simulation import simulate

    setup = gamester.new_match("one-and-thirty", players=4).setup
    return 1e6 * cpu_seconds(partial(simulate, setup, ["casual"], deals=3000, seed=1)) / 3000


def study():
    from gamester.analysis.study import advance

    for question in "dealer", "banker", "card", "lead":
        progress = advance(question, None)
        while not progress.finished:
            progress = advance(question, progress)


def comet_deals(**settings):
    from gamester.pettingzoo import env

    game_env, rng = env("comet", **settings), random.Random(1)

    def play():
        for seed in range(40):
            game_env.reset(seed)
            for _ in game_env.agent_iter():
                observation, _, over, _, _ = game_env.last()
                game_env.step(None if over else rng.choice(observation["action_mask"].nonzero()[0]))

    return 1000 * cpu_seconds(play) / 40


def measure(*, released, first):
    from engine import compared

    figures = {f"{loop}, {game} (× the peer)": ratio for loop, game, *_, ratio in compared(0.05, 5)}
    figures["simulate one-and-thirty (µs a deal)"] = simulation()
    figures["PettingZoo, Comet (ms a deal)"] = comet_deals()
    if not released:
        figures["the same with skip_forced"] = comet_deals(skip_forced=True)
    if first:
        figures["the study's four questions (s)"] = cpu_seconds(study)
    return figures


def measure_in(source, **settings):
    code = f"import json, laboratory; print(json.dumps(laboratory.measure(**{settings})))"
    env = os.environ | {"PYTHONPATH": str(source / "src")}
    printed = subprocess.check_output(
        [sys.executable, "-c", code], cwd=ROOT / "benchmarks", env=env
    )
    return json.loads(printed)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.tar")
        subprocess.run(
            ["git", "archive", "-o", archive, FIRST_RELEASE, "src"], cwd=ROOT, check=True
        )
        with tarfile.open(archive) as files:
            files.extractall(folder, filter="data")
        then, now = [], []
        for number in range(rounds):
            then.append(measure_in(Path(folder), released=True, first=not number))
            now.append(measure_in(ROOT, released=False, first=not number))
    print("| work | 1.0.0 | now |\n|---|---|---|")
    for name in now[0]:
        columns = ([each[name] for each in runs if name in each] for runs in (then, now))
        medians = (f"{statistics.median(each):.3g}" if each else "" for each in columns)
        print(f"| {name} | {' | '.join(medians)} |")


if __name__ == "__main__":
    main()
