"""Kill a server 1,000 times under load, break what else can be broken, and audit every table.

Run: .venv/bin/python benchmarks/faults.py sqlite|postgres [SEED]
"""

import sys
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from faulting import Storm
from postgres import running_postgres

EVERYWHERE = {"kill_a_process": 1000, "cut_sockets": 100, "stall_a_reader": 50}
FAULTS = {
    "sqlite": EVERYWHERE | {"lock_the_file": 2, "fill_the_disk": 5},
    "postgres": EVERYWHERE | {"restart_postgres": 5},
}


def main(kind="sqlite", seed="1"):
    began = time.monotonic()
    with (
        tempfile.TemporaryDirectory() as folder,
        running_postgres() if kind == "postgres" else nullcontext() as postgres,
        Storm(Path(folder), int(seed), postgres, tables=14) as storm,
    ):
        storm.blow(**FAULTS[kind])
        for name, count in (FAULTS[kind] | storm.audit()).items():
            print(f"{count:7,} {name.replace('_', ' ')}")
    print(f"Nothing was lost or played twice, in {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main(*sys.argv[1:])
