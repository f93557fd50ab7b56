"""A table's rules, warning and chances, for its rules dialog."""

from typing import Any

from gamester.core.setup import Setup
from gamester.rulebook import Passage, rule_page
from gamester.rulebook.parts import page_parts
from gamester.rulebook.passages import Clause
from gamester.scene import plain, scene_builder_for
from gamester.words import Words


def briefing(setup: Setup, words: Words) -> dict[str, Any]:
    page = rule_page(setup, words)
    return {
        "rules": [each for each in map(_passage, page.rules) if each["paragraphs"]],
        "caution": plain(scene_builder_for(setup.game).caution(setup, words)),
        "chances": page_parts(setup, words).win_chances(),
    }


def _is_typed(clause: Clause) -> bool:
    """Whether it tells what to type in a terminal, which a page has buttons for."""
    return clause.screen and any(span.style == "code" for span in clause.spans)


def _passage(passage: Passage) -> dict[str, Any]:
    paragraphs = [
        {"bullet": each.bullet, "spans": plain(spans)}
        for each in passage.paragraphs
        if (spans := [s for part in each.clauses if not _is_typed(part) for s in part.spans])
    ]
    return {"title": passage.title, "paragraphs": paragraphs}
