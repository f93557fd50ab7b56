"""A table's rules in three or four short lines, for someone who has never heard of the game."""

import re

from gamester.core.setup import Setup
from gamester.rulebook.passages import Clause, Paragraph, Passage, Span
from gamester.rulebook.sections import naming_mistakes, read_section
from gamester.rulebook.template_values import count
from gamester.words import Words, game_words

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+(?=[A-ZА-ЯЁ])")


def short_rules(setup: Setup, words: Words) -> tuple[Passage, ...]:
    """Without `[[short_rules]]`, a game has the sentences of its `summary`, or else its `line`."""
    texts = game_words(setup.game, words.language)
    values = {**setup.options, "game": setup.game, "reading": setup.reading, "count": count}
    with naming_mistakes(setup.game):
        if written := read_section(texts, "short_rules", values):
            return written
        summary = texts["readings"][setup.reading].get("summary", texts["summary"])
        sentences = _BETWEEN_SENTENCES.split((summary or texts["line"]).strip())
    return tuple(Passage("", (Paragraph((Clause((Span(s),)),)),)) for s in sentences if s)


def summary_of(setup: Setup, words: Words) -> str:
    """The short rules as one paragraph, for where there are no pictures."""
    return " ".join(line.text for line in short_rules(setup, words))
