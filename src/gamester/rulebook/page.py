"""One game's rule page, for one reading, set of options, number of players and language."""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from gamester.core.setup import Setup
from gamester.rulebook.parts import BetRow, page_parts
from gamester.rulebook.passages import (
    Clause,
    Passage,
    Standing,
    read_passage,
    without_screen_remarks,
)
from gamester.rulebook.sections import naming_mistakes, read_section
from gamester.rulebook.settings import OptionEntry, ReadingEntry, option_entries, reading_entries
from gamester.rulebook.short_rules import summary_of
from gamester.rulebook.template_values import template_values
from gamester.words import Words, game_words

ACCOUNT = "account"


class Source(NamedTuple):
    name: str  # as clauses cite it
    short: str
    citation: str
    known: str  # how we know it
    second_hand: bool
    gives: str  # to this game


@dataclass(frozen=True)
class Page:
    setup: Setup
    language: str
    title: str
    line: str
    summary: str  # the short rules as one paragraph
    rules: tuple[Passage, ...]
    common: tuple[Passage, ...]  # how any match is run
    chances: tuple[Passage, ...]
    bets: tuple[BetRow, ...]  # empty in a game with no table of odds
    readings: tuple[ReadingEntry, ...]
    options: tuple[OptionEntry, ...]
    history: tuple[Passage, ...]
    sources: tuple[Source, ...]
    standings: Mapping[Standing, str]  # the meaning of each that the page uses

    @property
    def reading(self) -> ReadingEntry:
        return next(each for each in self.readings if each.name == self.setup.reading)

    def for_paper(self) -> Self:
        """The same page, without the remarks about screens."""
        return replace(
            self,
            rules=tuple(without_screen_remarks(self.rules)),
            common=tuple(without_screen_remarks(self.common)),
            chances=tuple(without_screen_remarks(self.chances)),
        )


def rule_page(setup: Setup, words: Words) -> Page:
    with naming_mistakes(setup.game):
        return _page(setup, words)


def standing_mark(clause: Clause, page: Page, words: Words) -> str:
    """Such as "attested: Foster". Empty for what is simply stated, or is no rule."""
    if clause.standing in (None, Standing.stated):
        return ""
    shorts = {source.name: source.short for source in page.sources}
    sources = ", ".join(shorts.get(name, name) for name in clause.sources)
    details = "; ".join(filter(None, (sources, clause.note)))
    return ": ".join(filter(None, (standing_name(clause.standing, words), details)))


def standing_name(standing: Standing, words: Words) -> str:
    return {
        Standing.stated: words.say_as("standing", "stated"),
        Standing.attested: words.say_as("standing", "attested"),
        Standing.inferred: words.say_as("standing", "inferred"),
        Standing.ruling: words.say_as("standing", "ruling"),
        Standing.changed: words.say_as("standing", "changed"),
    }[standing]


def _page(setup: Setup, words: Words) -> Page:
    texts = game_words(setup.game, words.language)
    values = template_values(setup, words)

    def section(key: str, unmarked: Standing | None = None) -> tuple[Passage, ...]:
        return read_section(texts, key, values, unmarked)

    rules = section("rules", Standing.stated) or _rules_from_code(setup, words)
    common = section("common", Standing.stated)
    if ACCOUNT not in texts.get("sources", {}):
        # These marks weigh the common rules against the accounts of our own games.
        common = tuple(map(_unmarked, common))
    used = {clause.standing for passage in rules + common for clause in passage.clauses}
    return Page(
        setup=setup,
        language=words.language,
        title=texts["title"],
        line=texts["line"],
        summary=summary_of(setup, words),
        rules=rules,
        common=common,
        chances=section("chances"),
        bets=page_parts(setup, words).bet_rows(),
        readings=reading_entries(setup, words),
        options=option_entries(setup, words),
        history=section("history"),
        sources=tuple(_sources(texts)),
        standings={each: texts["standings"][each] for each in Standing if each in used},
    )


def _rules_from_code(setup: Setup, words: Words) -> tuple[Passage, ...]:
    """For a game that wrote no rules: its docstring and its verbs."""
    game = setup.game
    moves = ", ".join(f"`{verb}`" for verb in game.verbs)
    described = game.__doc__ or getattr(inspect.getmodule(game), "__doc__", None) or ""
    lines = (
        inspect.cleandoc(described).partition("\n\n")[0],
        words.say("This game comes with no written rules. Its moves are: {moves}.", moves=moves),
    )
    return (read_passage("", "\n\n".join(lines), None),)


def _unmarked(passage: Passage) -> Passage:
    paragraphs = [
        replace(each, clauses=tuple(Clause(c.spans, screen=c.screen) for c in each.clauses))
        for each in passage.paragraphs
    ]
    return replace(passage, paragraphs=tuple(paragraphs))


def _sources(texts: Mapping[str, Any]) -> Iterator[Source]:
    for name, gives in texts.get("sources", {}).items():
        book = texts["books"].get(name, {})
        yield Source(
            name,
            book.get("short", name),
            book.get("citation", name),
            book.get("known", ""),
            book.get("second_hand", False),
            gives,
        )
