"""What the people at a table may want to know of its rules, as they stand."""

from typing import Any

from gamester.core.setup import Setup
from gamester.rulebook import Passage, rule_page
from gamester.rulebook.blanks import percent
from gamester.scene import plain, scene_builder_for
from gamester.words import Words


def briefing(setup: Setup, words: Words) -> dict[str, Any]:
    page = rule_page(setup, words)
    bets = page.odds.bets if page.odds else {}
    return {
        "rules": [_passage(passage) for passage in page.rules],
        "caution": plain(scene_builder_for(setup.game).caution(setup, words)),
        "chances": {on: percent(bet.win, words, int(bet.win < 0.1)) for on, bet in bets.items()},
    }


def _passage(passage: Passage) -> dict[str, Any]:
    paragraphs = [
        {"bullet": each.bullet, "spans": plain([s for part in each.clauses for s in part.spans])}
        for each in passage.paragraphs
    ]
    return {"title": passage.title, "paragraphs": paragraphs}
