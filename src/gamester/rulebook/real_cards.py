"""The words of a handout's first side and of a paper score sheet."""

from typing import NamedTuple

from gamester.core.setup import Setup
from gamester.rulebook.counters import Counters, counters_for
from gamester.rulebook.page import Page, Source
from gamester.rulebook.passages import Passage
from gamester.rulebook.sections import naming_mistakes, read_section
from gamester.rulebook.template_values import template_values
from gamester.words import Words, game_words

_FEWEST_NAMES, _MOST_NAMES = 6, 12


class RealCards(NamedTuple):
    origin: str
    setting_up: tuple[Passage, ...]
    counters: Counters | None
    history: tuple[Passage, ...]
    sources: list[Source]  # of that history
    scoring: tuple[Passage, ...]
    score_columns: list[str]  # before the players' own
    name_columns: int


def real_cards(page: Page, words: Words) -> RealCards:
    setup = page.setup
    texts = game_words(setup.game, words.language)
    handout, score_sheet = texts["handout"], texts["score_sheet"]
    with naming_mistakes(setup.game):
        values = template_values(setup, words) | {"pack_size": len(setup.cards)}
        return RealCards(
            origin=texts.get("origin", ""),
            setting_up=read_section(handout, "setting_up", values),
            counters=counters_for(setup),
            history=read_section(handout, "history", values),
            sources=[each for each in page.sources if each.name in handout.get("sources", ())],
            scoring=read_section(score_sheet, "text", values),
            score_columns=score_sheet["columns"],
            name_columns=_name_columns(setup),
        )


def _name_columns(setup: Setup) -> int:
    """With some to spare, since sheets are printed before it is known who will come."""
    return min(max(len(setup.players), _FEWEST_NAMES), setup.game.players[-1], _MOST_NAMES)
