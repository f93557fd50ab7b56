"""A standard stream that the shell has closed is an empty one."""

import subprocess
import sys

import pytest


def run(line, folder):
    command = ["sh", "-c", f'"$@" {line}', "sh", sys.executable, "-m", "gamester"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize(
    "line",
    [
        "play hannikin </dev/null >&-",
        "play hannikin <&- >&- 2>&-",
        "simulate hannikin --deals 10 --csv >&-",
    ],
)
def test_a_command_runs_with_closed_streams(tmp_path, line):
    result = run(line, tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_refusal_stays_out_of_the_output_when_errors_are_closed(tmp_path):
    result = run("replay missing.toml 2>&-", tmp_path)
    assert (result.returncode, result.stdout) == (1, "")
