"""Records whose right results were worked out apart from this code."""

import json

import pytest
from support import CASES

import gamester

EXPECTED = json.loads((CASES / "expected.json").read_text())
RANDOM = [json.loads(line) for line in (CASES / "random.jsonl").read_text().splitlines()]


def outcome(record):
    try:
        match = gamester.replay(record)
    except gamester.BadRecord as error:
        return {"error": {"deal": error.deal, "move": error.move}}
    return {
        "over": match.over,
        "balances": match.balances,
        "pot": match.pot,
        "legal": {match.players[seat]: sorted(match.legal_moves(seat)) for seat in match.to_act},
        **({"points": match.points} if match.game == "manille" else {}),
    }


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.glob("*.toml")))
def test_worked_case(name):
    assert outcome(CASES / name) == EXPECTED[name]


@pytest.mark.parametrize("start", range(0, len(RANDOM), 60))
def test_random_cases(start):
    for line, case in enumerate(RANDOM[start : start + 60], start=start + 1):
        assert outcome(case["record"]) == case["expected"], f"line {line}"
