"""`gamester replay`."""

import json

from support import CASES, ROOT, run_gamester


def test_json_has_a_line_for_each_file_and_goes_on_after_a_bad_one(tmp_path):
    bad = tmp_path / "bad.toml"
    bad.write_text((CASES / "comet-not-yet.toml").read_text().replace("Anna: pass", "Boris: pass"))
    result = run_gamester("replay", "--json", bad, "gone.toml", "manille-rank-nine.toml", cwd=CASES)
    wrong, missing, sound = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1
    assert wrong["error"].pop("message").endswith("Legal now: Anna: pass.")
    assert wrong == {"file": str(bad), "error": {"deal": 1, "move": 2, "code": "illegal_move"}}
    assert (missing["error"]["code"], missing["error"]["deal"]) == ("unreadable_file", None)
    assert sound == {
        "file": "manille-rank-nine.toml",
        "over": False,
        "balances": [0, 0],
        "pot": 0,
        "legal": {"Anna": ["play 9D"]},
        "points": [0, 0],
    }


def test_the_examples_are_told_with_every_hand_shown():
    result = run_gamester("replay", *sorted((ROOT / "examples").glob("*.toml")))
    assert result.returncode == 0
    assert result.stdout.count("The bill") == 7
    for sentence in "Boris draws 9♦.", "Sold! Sergey pays Igor 15 for 10♦.", "Ruby wins the race!":
        assert sentence in result.stdout


def test_notes_cannot_command_the_terminal(tmp_path):
    record = tmp_path / "a.toml"
    record.write_text('format=1\ngame="comet"\nplayers=["A","B"]\nnotes="[bold]\\u001b]0;x\\u0007"')
    result = run_gamester("replay", record)
    assert "[bold] ]0;x" in result.stdout
    assert "\x1b" not in result.stdout
