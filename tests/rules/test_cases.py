"""Records whose right results were worked out apart from this code."""

import json

import pytest
from case_outcome import outcome
from support import CASES

EXPECTED = json.loads((CASES / "expected.json").read_text())
RANDOM = [json.loads(line) for line in (CASES / "random.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.glob("*.toml")))
def test_worked_case(name):
    assert outcome(CASES / name) == EXPECTED[name]


@pytest.mark.parametrize("start", range(0, len(RANDOM), 60))
def test_random_cases(start):
    for line, case in enumerate(RANDOM[start : start + 60], start=start + 1):
        assert outcome(case["record"]) == case["expected"], f"line {line}"
