"""The server's speed. First run `npm install --no-package-lock` in benchmarks/boardgame-io.

.venv/bin/python benchmarks/server.py peer      50 tables at full speed, beside boardgame.io
.venv/bin/python benchmarks/server.py post      the same, with our moves sent by POST
.venv/bin/python benchmarks/server.py tables    200 moves a second, at 100 tables and at 1,000
.venv/bin/python benchmarks/server.py length    the same, in new matches and in long ones
.venv/bin/python benchmarks/server.py stalled   50 tables, with and without sockets that never read
.venv/bin/python benchmarks/server.py postgres  50 tables, on SQLite and on PostgreSQL
"""

import compileall
import json
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "tests"))
SERVE = [sys.executable, "-m", "gamester", "serve", "--port", "0", "--log-level", "warning", "--db"]


def node(*arguments, **settings):
    command, folder = ["node", *map(str, arguments)], HERE / "boardgame-io"
    return json.loads(subprocess.check_output(command, cwd=folder, env=os.environ | settings))


def flat_out(database=None, **settings):
    # Beside this file, because the system's temporary folder may be in memory.
    with tempfile.TemporaryDirectory(dir=HERE) as folder:
        return node("gamester.js", *SERVE, database or f"{folder}/tables.db", **settings)


def steady(tables, played=0):
    with (
        tempfile.TemporaryDirectory(dir=HERE) as folder,
        subprocess.Popen([*SERVE, f"{folder}/tables.db"], stdout=subprocess.PIPE) as server,
    ):
        try:
            port = int(re.search(rb":(\d+)/", server.stdout.readline())[1])
            return node("steady.js", port, server.pid, tables, played)
        finally:
            server.kill()


def compare(sides, rounds, keys):
    """Each side in turn, so that drift in the machine's speed affects both. Prints medians."""
    runs = [[run() for run in sides.values()] for _ in range(rounds)]
    print(f"{'':18}" + "".join(f"{name:>16}" for name in [*sides, "ratio"]))
    for key in keys:
        first, second = (statistics.median(pair[side][key] for pair in runs) for side in (0, 1))
        print(f"{key:18}{first:16,.2f}{second:16,.2f}{second / (first or math.nan):15.2f}×")


FLAT_OUT = "moves_per_cpu_s", "rss_mb", "moves_per_s", "p50_ms", "p99_ms"
STEADY = "cpu_ms_a_move", "cpu_percent", "at_rest_percent", "peak_mb", "p50_ms", "p99_ms"


def peer():
    compare({"boardgame.io": lambda: node("load.js"), "Gamester": flat_out}, 3, FLAT_OUT)


def post():
    sides = {"boardgame.io": lambda: node("load.js"), "by POST": lambda: flat_out(POST="1")}
    compare(sides, 3, FLAT_OUT)


def tables():
    compare({"100 tables": lambda: steady(100), "1,000 tables": lambda: steady(1000)}, 1, STEADY)


def length():
    compare({"new": lambda: steady(10), "2,000 moves in": lambda: steady(10, 2000)}, 1, STEADY)


def stalled():
    compare({"all reading": flat_out, "50 stalled": lambda: flat_out(STALLED="1")}, 2, FLAT_OUT)


def postgres():
    from postgres import running_postgres

    with running_postgres(durable=True) as server:
        sides = {"SQLite": flat_out, "PostgreSQL": lambda: flat_out(server.new_database())}
        compare(sides, 2, FLAT_OUT)


if __name__ == "__main__":
    benchmarks = {each.__name__: each for each in (peer, post, tables, length, stalled, postgres)}
    if len(sys.argv) != 2 or sys.argv[1] not in benchmarks:
        sys.exit(__doc__)
    compileall.compile_dir(HERE.parent / "src", quiet=1)  # as installing does
    benchmarks[sys.argv[1]]()
