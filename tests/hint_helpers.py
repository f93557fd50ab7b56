"""For tests that follow hints."""

import os
import re
import subprocess
import sys

# Two-handed Manille. Eldest wins 13, but only if the 9♦ cuts into a run at the right moment.
NINE_MUST_CUT_IN = (
    "8S 10S 7H QC AS 2H 7C 3C JH 10H 5C 9H AD 8D 9S 7D 6H 4H 6C 6S KD JC AH KS JS 5H "
    "7S 3S 4C JD 8H 3H KH 2C QS 3D QD KC 9D 4D 10C 2S 5S 8C 5D 9C AC QH 6D 2D 10D 4S"
)


def promise_in(reason):
    """The chips that a hint promises, or None if its figure is not exact."""
    if figure := re.search(r"If both play perfectly, you (win|lose) (\d+)", reason):
        return int(figure[2]) * (1 if figure[1] == "win" else -1)
    return 0 if "perfectly, you break even" in reason else None


def follow_hints_in_terminal(*arguments):
    """Run a command, and type what each hint says until it exits. Gives the exact promises."""
    promises = []
    with subprocess.Popen(
        [sys.executable, "-m", "gamester", *map(str, arguments), "--lang", "en"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        bufsize=1,
        env=os.environ | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1", "COLUMNS": "400"},
    ) as terminal:
        lists_to_skip = 0  # the choices are listed again after each command
        for line in terminal.stdout:
            if hint := re.search(r"Hint: (.+?)\. (.+)", line):
                promises.append(promise_in(hint[2]))
                commands = ["ask"] * ("Ask me" in hint[2])
                print(*commands, hint[1], sep="\n", file=terminal.stdin)
                lists_to_skip = 1 + len(commands)
            elif re.match(r"\s*1\) ", line):
                if not lists_to_skip:
                    print("hint", file=terminal.stdin)
                lists_to_skip = max(0, lists_to_skip - 1)
    assert terminal.returncode == 0
    return [each for each in promises if each is not None]
