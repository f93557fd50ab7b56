"""How long `gamester rules` takes, beside a Python that does nothing.

Run: .venv/bin/python benchmarks/startup.py
"""

import resource
import statistics
import subprocess
import sys

COMMANDS = ["rules", "rules --lang ru", "rules minoru", "rules comet --lang ru"]


def cpu_seconds(*arguments):
    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    timings = []
    for _ in range(9):
        before = spent()
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        timings.append(spent() - before)
    return statistics.median(timings)


if __name__ == "__main__":
    bare = cpu_seconds("-c", "pass")
    print(f"{'python -c pass':32}{bare:.3f} s")
    for command in COMMANDS:
        seconds = cpu_seconds("-m", "gamester", *command.split())
        print(f"gamester {command:23}{seconds:.3f} s   {seconds / bare:.0f}×")
