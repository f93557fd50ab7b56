"""A rule page as data for the scripts, which draw both the page and the handout from it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from gamester.analysis.study.questions import QUESTIONS
from gamester.core.setup import Setup
from gamester.rulebook import Page, Passage, rule_page, standing_mark
from gamester.rulebook.page import standing_name
from gamester.rulebook.parts import page_parts
from gamester.rulebook.pictures import picture
from gamester.rulebook.worked import worked_deal
from gamester.scene import plain, scene_builder_for
from gamester.web.query import form_values
from gamester.words import Words


@lru_cache(maxsize=128)
def content(setup: Setup, words: Words) -> dict[str, Any]:
    page = rule_page(setup, words).for_paper()  # the remarks that this drops are about typing
    parts = page_parts(setup, words)
    sections = "rules", "common", "chances", "history"
    return {
        "formValues": form_values(setup),
        "settled": dict(setup.options),
        "summary": page.summary,
        **{name: _passages(getattr(page, name), page, words) for name in sections},
        "standings": [
            {"standing": standing, "name": standing_name(standing, words), "meaning": meaning}
            for standing, meaning in page.standings.items()
        ],
        "caution": plain(scene_builder_for(setup.game).caution(setup, words)),
        "shares": plain(parts.shares()),
        "lanes": plain(parts.lanes()),
        "worked": plain(worked_deal(setup, words)),
        "sources": plain(page.sources),
        "questions": [
            {"name": name, "title": words.phrase(question.title)}
            for name, question in QUESTIONS.items()
            if question.game == setup.game.name
        ],
    }


def _passages(passages: Iterable[Passage], page: Page, words: Words) -> list[dict[str, Any]]:
    return [
        {
            "title": passage.title,
            "picture": plain(picture(passage.picture, page.setup, words)),
            "paragraphs": [
                {
                    "bullet": paragraph.bullet,
                    "clauses": [
                        {
                            "spans": plain(clause.spans),
                            "standing": clause.standing,
                            "mark": standing_mark(clause, page, words),
                        }
                        for clause in paragraph.clauses
                    ],
                }
                for paragraph in passage.paragraphs
            ],
        }
        for passage in passages
    ]
