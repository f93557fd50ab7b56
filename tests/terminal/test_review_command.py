"""`gamester review`."""

import json

import pytest
from support import played, run_gamester


@pytest.fixture
def record(tmp_path):
    moves = "Anna: draw", "Anna: stick", "[b]Boris: stick"
    players = "Anna", "[b]Boris"
    match = played("one-and-thirty", "KC QC JC 2D 3D 4D ... AS", *moves, players=players, deals=1)
    path = tmp_path / "match.toml"
    path.write_text(match.record())
    return path


def test_it_parts_luck_from_play_and_explains_each_mistake(record):
    result = run_gamester("review", record)
    assert (result.returncode, result.stderr) == (0, "")
    for expected in (
        "Anna · Deal 1, move 1",
        "K♣ Q♣ J♣",
        "Better   Stick.",
        "Own decisions",
        "[b]Boris: ",
    ):
        assert expected in result.stdout


def test_one_player_in_russian(record):
    shown = run_gamester("review", record, "--player", " anna", "--lang", "ru").stdout
    assert "Сдача 1, ход 1" in shown
    assert "Boris" not in shown
    wrong = run_gamester("review", record, "--player", "Ana")
    assert wrong.returncode == 1
    assert "Did you mean “Anna”?" in wrong.stderr


def test_json(record):
    found = json.loads(run_gamester("review", record, "--json", "--player", "Anna").stdout)
    [anna], [mistake] = found.pop("players"), found.pop("mistakes")
    whole = {"deals": 1, "reviewed": 1, "unfinished": False, "unit": "chips"}
    assert found == {"file": str(record), **whole}
    assert anna.pop("own") + anna.pop("others") == pytest.approx(anna["play"])
    assert anna.pop("play") + anna.pop("luck") == pytest.approx(4)
    assert anna.pop("cost") == pytest.approx(mistake.pop("cost"), abs=0.06)
    assert anna == {"name": "Anna", "result": 4, "choices": 1, "mistakes": 1}
    assert mistake.pop("reason").startswith("Sticking on 30")
    assert mistake == {"deal": 1, "move": 1, "player": "Anna", "made": "draw", "best": "stick"}


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_bad_record_is_refused_as_replay_refuses_it(record, flags):
    record.write_text(record.read_text().replace("Anna: stick", "Anna: draw"))
    ours, theirs = (run_gamester(command, record, *flags) for command in ("review", "replay"))
    assert (ours.returncode, ours.stdout, ours.stderr) == (1, theirs.stdout, theirs.stderr)
    assert "Deal 1, move 2" in ours.stdout + ours.stderr
