"""A rule page's content: the text for its templates, and what its scripts need besides."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from gamester.analysis.study.questions import QUESTIONS
from gamester.core.setup import Setup
from gamester.rulebook import Page, Passage, rule_page, standing_mark
from gamester.rulebook.page import standing_name
from gamester.rulebook.parts import page_parts
from gamester.rulebook.pictures import picture
from gamester.rulebook.real_cards import real_cards
from gamester.rulebook.settings import OptionEntry
from gamester.rulebook.short_rules import short_rules
from gamester.rulebook.worked import worked_deal
from gamester.scene import plain, scene_builder_for
from gamester.web.query import as_query, form_values
from gamester.words import Words, game_words

_ON_PAPER = "setting_up", "history", "scoring"


class Content(NamedTuple):
    text: dict[str, Any]
    book: dict[str, Any]  # for the scripts


@lru_cache(maxsize=128)
def content(setup: Setup, words: Words) -> Content:
    page = rule_page(setup, words).for_paper()  # the remarks that this drops are about typing
    parts = page_parts(setup, words)
    caution = scene_builder_for(setup.game).caution(setup, words)
    sections = "rules", "common", "chances", "history"
    paper = real_cards(page, words)
    text = {
        "game": setup.game.name,
        "query": as_query(setup),
        "title": page.title,
        "line": page.line,
        "summary": page.summary,
        "players": _player_count(page, words),
        "labels": _labels(page, words),
        **{name: _passages(getattr(page, name), page, words) for name in sections},
        "short_rules": _passages(short_rules(setup, words), page, words),
        "paper": paper._asdict()
        | {name: _passages(getattr(paper, name), page, words) for name in _ON_PAPER},
        "standings": [
            {"standing": standing, "name": standing_name(standing, words), "meaning": meaning}
            for standing, meaning in page.standings.items()
        ],
        "caution": caution and caution.text,
        "shares": plain(parts.shares()),
        "worked": plain(worked_deal(setup, words)),
        "reading": setup.reading,
        "readings": page.readings,
        "comparison": _comparison(page, words),
        "sources": page.sources,
    }
    book = {
        "formValues": form_values(setup),
        "caution": caution and {"offer": caution.offer, "changes": plain(caution.changes)},
        "lanes": plain(parts.lanes()),
        "questions": [
            {"name": name, "title": words.phrase(question.title)}
            for name, question in QUESTIONS.items()
            if question.game == setup.game.name
        ],
    }
    return Content(text, book)


def _player_count(page: Page, words: Words) -> str:
    return words.plural("{n} player", "{n} players", len(page.setup.players))


def _labels(page: Page, words: Words) -> list[str]:
    """The rules chosen, in a few words each."""
    return [
        page.reading.title,
        _player_count(page, words),
        *(
            f"{option.label}: {_in_words(option, option.value, page, words)}"
            for option in page.options
            if option.changed
        ),
    ]


def _comparison(page: Page, words: Words) -> tuple[list[str], list[dict[str, Any]]]:
    """The titles of the readings, and a row for each option that they set."""
    options = [option for option in page.options if option.name in page.readings[0].options]
    columns = [(reading.title, reading.options) for reading in page.readings]
    if any(option.changed for option in options):
        columns.append((words.say("Your table"), page.setup.options))
    rows = [
        {
            "label": option.label,
            "about": option.about,
            "cells": [_in_words(option, values[option.name], page, words) for _, values in columns],
        }
        for option in options
    ]
    return [title for title, _ in columns], rows


def _in_words(option: OptionEntry, value: object, page: Page, words: Words) -> str:
    if isinstance(value, bool):
        return words.say("yes") if value else words.say("no")
    if isinstance(value, tuple | list):
        return ", ".join(map(str, value))
    labels = game_words(page.setup.game, words.language)["options"][option.name].get("values", {})
    return str(labels.get(str(value), value))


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
