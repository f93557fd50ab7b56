"""The expert at Manille and Comet."""

import random

from gamester.bots.assessment import Assessment
from gamester.bots.expert.runs.trials import estimate
from gamester.core.errors import Phrase
from gamester.core.view import View


def assess(view: View, rng: random.Random) -> list[Assessment]:
    """Every legal move, best first."""
    if not view.legal_moves:
        return []
    return [
        Assessment(
            move,
            value,
            Phrase("You go out first in about {percent}% of deals.", percent=round(100 * goes_out)),
        )
        for move, (value, goes_out) in estimate(view, rng).items()
    ]
