"""`gamester puzzles`, and the script that finds them."""

import json
import subprocess
import sys
from pathlib import Path

from support import run_gamester

from gamester.families.runs.puzzles import PUZZLE_FILE
from gamester.puzzles import all_puzzles
from gamester.words import words_in

SCRIPT = Path(__file__).parents[2] / "scripts" / "find_puzzles.py"


def test_json_has_every_puzzle_as_a_record_that_solve_takes(tmp_path):
    rows = list(map(json.loads, run_gamester("puzzles", "--json").stdout.splitlines()))
    assert [row["id"] for row in rows] == [puzzle.id for puzzle in all_puzzles()]
    record = tmp_path / "puzzle.toml"
    record.write_text(rows[-1]["record"], "utf-8")
    solved = json.loads(run_gamester("solve", record, "--json").stdout)
    assert solved["value"] > 0
    assert solved["line"][0] == f"South: {rows[-1]['answer']}"


def test_a_person_gets_a_summary_and_the_answer_only_on_asking():
    assert "  Easy: 1–" in run_gamester("puzzles").stdout
    winning = f"Leading {words_in('en').card(all_puzzles()[2].answer.card)} wins."
    assert winning not in run_gamester("puzzles", 3).stdout
    assert winning in run_gamester("puzzles", 3, "--answer").stdout


def test_bad_input():
    unknown = run_gamester("puzzles", 0)
    assert (unknown.returncode, "no puzzle “0”" in unknown.stderr) == (1, True)
    assert run_gamester("puzzles", "--answer").returncode == 2


def test_the_script_finds_the_shipped_puzzles_again(tmp_path):
    output = tmp_path / "found.txt"
    subprocess.run([sys.executable, SCRIPT, "--most", "1", "--output", output], check=True)
    found = output.read_text("utf-8").splitlines()
    assert len(found) == 8
    assert set(found) <= set(PUZZLE_FILE.read_text("utf-8").splitlines())
