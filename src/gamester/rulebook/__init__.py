"""Rule pages as data, for a terminal, a browser or a printed sheet to draw."""

from gamester.rulebook.page import Page, rule_page, standing_mark
from gamester.rulebook.passages import Clause, Paragraph, Passage, Span, Standing

__all__ = [
    "Clause",
    "Page",
    "Paragraph",
    "Passage",
    "Span",
    "Standing",
    "rule_page",
    "standing_mark",
]
