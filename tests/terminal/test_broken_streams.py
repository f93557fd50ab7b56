"""A terminal that closes, a process that is told to end, and streams that do not work."""

import signal
import subprocess
import sys

import pytest
from support import ROOT

import gamester

COMMAND = [sys.executable, "-m", "gamester"]


def in_a_shell(line, folder):
    command = ["sh", "-c", f'"$@" {line}', "sh", *COMMAND]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM], ids=["hang-up", "terminate"])
def test_a_signal_saves_the_match(tmp_path, number):
    record = tmp_path / "match.toml"
    with subprocess.Popen(
        [*COMMAND, "play", "manille", "--lang", "en", "--seed", "1", "--save", record],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as process:
        assert any(b"Deal 1" in line for line in process.stdout)
        process.send_signal(number)
        assert process.wait(60) == 0, process.stderr.read()
    assert gamester.replay(record).deal_number == 1


def test_a_closed_input_is_its_end(tmp_path):
    result = in_a_shell("play hannikin --lang en <&-", tmp_path)
    assert (result.returncode, result.stderr) == (0, "")


def test_output_to_a_full_disk_is_reported_in_a_line(tmp_path):
    for flags in "", "--json":
        result = in_a_shell(
            f"replay '{ROOT}/examples/comet.toml' --lang en {flags} >/dev/full", tmp_path
        )
        assert result.returncode == 1
        [line] = result.stderr.splitlines()
        assert line.startswith("Gamester has stopped")
