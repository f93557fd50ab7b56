"""A table's rules, warning and chances, for its rules dialog."""

from typing import Any

from gamester.core.setup import Setup
from gamester.rulebook import Passage, rule_page
from gamester.rulebook.parts import page_parts
from gamester.scene import plain, scene_builder_for
from gamester.words import Words


def briefing(setup: Setup, words: Words) -> dict[str, Any]:
    page = rule_page(setup, words)
    return {
        "rules": [_passage(passage) for passage in page.rules],
        "caution": plain(scene_builder_for(setup.game).caution(setup, words)),
        "chances": page_parts(setup, words).win_chances(),
    }


def _passage(passage: Passage) -> dict[str, Any]:
    paragraphs = [
        {"bullet": each.bullet, "spans": plain([s for part in each.clauses for s in part.spans])}
        for each in passage.paragraphs
    ]
    return {"title": passage.title, "paragraphs": paragraphs}
