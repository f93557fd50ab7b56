"""The simulated part of the set questions' answers, which ships with the package.

`scripts/update_study.py` writes it. Only sums are kept, so the words can change without it.
"""

import json
from pathlib import Path

from gamester.analysis.study.sample import Played
from gamester.analysis.tally import Tally

RESULTS = Path(__file__).with_name("results.json")


def stored_results(question: str) -> list[Played] | None:
    """One for each of the question's samples. None for a question that an added game brings."""
    if (samples := json.loads(RESULTS.read_bytes()).get(question)) is None:
        return None
    return [
        Played(deals, tuple(Tally(*sums) for sums in seats), eldest_wins)
        for deals, seats, eldest_wins in samples
    ]
