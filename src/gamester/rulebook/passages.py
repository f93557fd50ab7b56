"""Markdown parsed into clauses, each with its standing: how well the sources support it.

A link marks a clause: `[words](ruling)`, `[words](attested:foster,cotton)`,
`[words](changed "what the account says")`. `[words](screen)` is a remark about screens.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_STYLES = {"strong_open": "term", "em_open": "cited", "strong_close": "", "em_close": ""}
_PUNCTUATION = re.compile(r"[.,;:\s]*")


class Standing(StrEnum):
    stated = "stated"
    attested = "attested"
    inferred = "inferred"
    ruling = "ruling"
    changed = "changed"


class Span(NamedTuple):
    text: str  # plain text, never markup
    style: str = ""  # "term" where one is defined, "cited" for a title, "code" for what is typed


@dataclass(frozen=True)
class Clause:
    """Words of one standing, with the punctuation and space that follow them."""

    spans: tuple[Span, ...] = ()
    standing: Standing | None = None  # None for what is not a rule
    sources: tuple[str, ...] = ()
    note: str = ""
    screen: bool = False

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@dataclass(frozen=True)
class Paragraph:
    clauses: tuple[Clause, ...]
    bullet: bool = False

    @property
    def text(self) -> str:
        return "".join(clause.text for clause in self.clauses).strip()


@dataclass(frozen=True)
class Passage:
    title: str
    paragraphs: tuple[Paragraph, ...]
    picture: str = ""  # its name in `pictures`

    @property
    def text(self) -> str:
        return "\n".join("- " * each.bullet + each.text for each in self.paragraphs)

    @property
    def clauses(self) -> list[Clause]:
        return [clause for paragraph in self.paragraphs for clause in paragraph.clauses]


def read_passage(title: str, markdown: str, unmarked: Standing | None) -> Passage:
    """Raises ValueError for a link that is not a mark."""
    paragraphs = [
        Paragraph(tuple(_clauses(block.children, Clause(standing=unmarked))), block.level > 1)
        for block in _markdown().parse(markdown)
        if block.children
    ]
    return Passage(title, tuple(paragraphs))


@cache
def _markdown() -> "MarkdownIt":
    """Imported late, since a table does not need it."""
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["backticks", "emphasis", "escape", "link", "list", "newline"])


def without_screen_remarks(passages: Iterable[Passage]) -> Iterator[Passage]:
    for passage in passages:
        paragraphs = [
            replace(paragraph, clauses=kept)
            for paragraph in passage.paragraphs
            if (kept := tuple(clause for clause in paragraph.clauses if not clause.screen))
        ]
        if paragraphs:
            yield replace(passage, paragraphs=tuple(paragraphs))


def _clauses(tokens: Iterable["Token"], unmarked: Clause) -> list[Clause]:
    clauses, style = [unmarked], ""

    def extend(place: int, text: str, style: str) -> None:
        if text:
            spans = (*clauses[place].spans, Span(text, style))
            clauses[place] = replace(clauses[place], spans=spans)

    for token in tokens:
        if token.type == "link_open":
            clauses.append(_marked(token))
        elif token.type == "link_close":
            clauses.append(unmarked)
        elif token.type in _STYLES:
            style = _STYLES[token.type]
        elif token.type == "code_inline":
            extend(-1, token.content, "code")
        else:
            text = " " if token.type.endswith("break") else token.content
            if len(clauses) > 1 and clauses[-1] is unmarked and (tail := _PUNCTUATION.match(text)):
                extend(-2, tail.group(), "")
                text = text[tail.end() :]
            extend(-1, text, style)
    return [clause for clause in clauses if clause.spans]


def _marked(link: "Token") -> Clause:
    mark, _, sources = str(link.attrs["href"]).partition(":")
    if mark == "screen":
        return Clause(screen=True)
    note = " ".join(str(link.attrs.get("title", "")).split())
    return Clause((), Standing(mark), tuple(filter(None, sources.split(","))), note)
