"""A rule page as data for the scripts, which draw both the page and the handout from it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from gamester.analysis.study.questions import QUESTIONS
from gamester.core.setup import Setup, agree
from gamester.games._runs import Runs
from gamester.games.minoru import Minoru
from gamester.rulebook import Page, Passage, rule_page, standing_mark
from gamester.rulebook.blanks import blanks_for, house_rules
from gamester.rulebook.page import standing_name
from gamester.rulebook.pictures import lanes, picture
from gamester.rulebook.worked import worked_deal
from gamester.scene import plain, scene_builder_for
from gamester.web.query import as_wishes
from gamester.words import Words


@lru_cache(maxsize=128)
def content(setup: Setup, words: Words) -> dict[str, Any]:
    page = rule_page(setup, words).for_paper()  # the remarks that this drops are about typing
    sections = "rules", "common", "chances", "history"
    return {
        "wishes": as_wishes(setup),
        "settled": dict(setup.options),
        "summary": page.summary,
        **{name: _passages(getattr(page, name), page, words) for name in sections},
        "standings": [
            {"standing": standing, "name": standing_name(standing, words), "meaning": meaning}
            for standing, meaning in page.standings.items()
        ],
        "caution": plain(scene_builder_for(setup.game).caution(setup, words)),
        "shares": _shares(setup, words) if issubclass(setup.game, Runs) else [],
        "lanes": plain(lanes(setup, words)) if issubclass(setup.game, Minoru) else [],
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


def _shares(setup: Setup, words: Words) -> list[dict[str, Any]]:
    """The deal for every size of table, since a printed sheet outlasts one evening."""
    changes = {name: setup.options[name] for name in house_rules(setup)}
    shares = []
    for players in setup.game.players:
        blanks = blanks_for(agree(setup.game, players, setup.reading, changes), words)
        shares.append({"players": players, "hand": blanks["hand"], "out": len(blanks["taken_out"])})
    return shares
