"""A section of a game's words, such as `[[rules]]`, filled in and read as passages."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from gamester.core.errors import BadOption, Phrase
from gamester.core.game import Game
from gamester.rulebook.passages import Passage, Standing, read_passage

if TYPE_CHECKING:  # Jinja is imported late, since a table does not need it
    from jinja2 import Template


def read_section(
    texts: Mapping[str, Any], key: str, values: Mapping[str, Any], unmarked: Standing | None = None
) -> tuple[Passage, ...]:
    """Without the passages that come out empty."""
    entries, passages = texts.get(key, ()), []
    for entry in [entries] if isinstance(entries, str | dict) else entries:
        if isinstance(entry, str):
            entry = {"text": entry}
        elif "use" in entry:
            entry = texts["shared"][entry["use"]]
        text = entry["text"]
        if "{" in text or "%" in text:  # compiling is most of a page's cost
            text = _template(text).render(values)
        passage = read_passage(entry.get("title", ""), text, unmarked)
        if passage.paragraphs:
            passages.append(replace(passage, picture=entry.get("picture", "")))
    return tuple(passages)


@contextmanager
def naming_mistakes(game: type[Game]) -> Iterator[None]:
    """A mistake in an added game's words becomes an error that names it."""
    from jinja2 import TemplateError

    try:
        yield
    except (TemplateError, LookupError, TypeError, ValueError) as error:
        cause = f"{type(error).__name__}: {error}".rstrip(".")
        problem = Phrase(
            "The rule page of {game} has a mistake in it: {cause}.", game=game.name, cause=cause
        )
        raise BadOption("bad_words", problem) from error


@cache
def _template(text: str) -> "Template":
    from jinja2 import StrictUndefined, Template

    template: Template = Template(text, undefined=StrictUndefined, line_statement_prefix="%")
    return template
