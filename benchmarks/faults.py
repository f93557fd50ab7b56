"""Kill a server 1,000 times under load, break what else can be broken, and audit every table.

Run: .venv/bin/python benchmarks/faults.py sqlite|postgres [SEED]
"""

import sys
import tempfile
import time
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from faulting import Storm
from postgres import running_postgres

# Each round has a new database. In one long run, most time would go on reading old logs.
ROUNDS = 20
EVERYWHERE = {"kill_a_process": 50, "cut_sockets": 5, "stall_a_reader": 2}
FAULTS = {
    "sqlite": EVERYWHERE | {"lock_the_file": 1, "fill_the_disk": 1},
    "postgres": EVERYWHERE | {"restart_postgres": 1},
}


def main(kind="sqlite", seed="1"):
    began, totals = time.monotonic(), Counter()
    with running_postgres() if kind == "postgres" else nullcontext() as postgres:
        for number in range(ROUNDS):
            with (
                tempfile.TemporaryDirectory() as folder,
                Storm(Path(folder), int(seed) * ROUNDS + number, postgres) as storm,
            ):
                storm.blow(**FAULTS[kind])
                totals.update(FAULTS[kind] | storm.audit())
            print(f"Round {number + 1} of {ROUNDS} has passed its audit.", flush=True)
    for name, count in totals.items():
        print(f"{count:7,} {name.replace('_', ' ')}")
    print(f"Nothing was lost or played twice, in {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main(*sys.argv[1:])
