"""Rule pages, drawn for a terminal or a pipe."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from gamester.core.setup import Setup
from gamester.rulebook import Page, Paragraph, Passage, Standing, rule_page, standing_mark
from gamester.rulebook.page import standing_name
from gamester.rulebook.settings import as_typed
from gamester.terminal.wrapped_text import WrappedText
from gamester.words import Words

_MARK = "dim"


def print_rules(console: Console, setup: Setup, words: Words, *, brief: bool = False) -> None:
    """`brief` is for the middle of a game: the summary and the rules, without their standings."""
    page, out = rule_page(setup, words), WrappedText(console)
    _head(out, page, words)

    def section(title: str, passages: Sequence[Passage], *, numbered: bool = False) -> None:
        if passages:
            out.heading(title)
        for number, passage in enumerate(passages, 1):
            if number > 1:
                out.gap()
            prefix = f"{number:>2}. " if numbered else ""
            for paragraph in passage.paragraphs:
                if not (numbered or paragraph.bullet or paragraph is passage.paragraphs[0]):
                    out.gap()
                text = _paragraph(paragraph, None if brief else page, words, out)
                if paragraph is passage.paragraphs[0] and passage.title:
                    text = Text.assemble((f"{passage.title}. ", "bold"), text)
                out.write(text, prefix + "- " * paragraph.bullet)
                prefix = " " * len(prefix)

    section(words.say_as("rule page", "Rules"), page.rules, numbered=len(page.rules) > 1)
    section(words.say_as("rule page", "The match"), page.common)
    if not brief:
        _standings(out, page, words)
        section(words.say_as("rule page", "Chances"), page.chances)
        _bets(out, page, words)
        _readings(out, page, words)
        _options(out, page, words)
        section(words.say_as("rule page", "History"), page.history)
        _sources(out, page, words)
    out.print()


def _head(out: WrappedText, page: Page, words: Words) -> None:
    out.title(page.title, "=")
    table = words.plural("for {n} player", "for {n} players", len(page.setup.players))
    if len(page.readings) > 1:
        table = words.say("Reading “{title}”, {table}", title=page.reading.title, table=table)
    else:
        table = words.say("Rules {table}", table=table)
    game = page.setup.game
    if len(game.players) > 1:
        limits = words.say("{low} to {high} can play", low=game.players[0], high=game.players[-1])
        table += f" ({limits})"
    out.write(table + ".")
    if page.summary:
        out.gap()
        out.write(page.summary)
    if changes := [(each.name, each.value) for each in page.options if each.changed]:
        out.gap()
        notice = words.say("With these house rules:")
        out.write(Text.assemble(notice, " ", (_typed(changes), "bold"), "."))


def _paragraph(
    paragraph: Paragraph, marked_from: Page | None, words: Words, out: WrappedText
) -> Text:
    text = Text()
    for clause in paragraph.clauses:
        part = Text.assemble(*(out.styled(span.text, span.style) for span in clause.spans))
        if marked_from and (mark := standing_mark(clause, marked_from, words)):
            end = len(part.plain.rstrip(".,;: "))
            part = Text.assemble(part[:end], (f" [{mark}]", _MARK), part.plain[end:])
        text += part
    text.highlight_regex("[♦♥]", "red")
    return text


def _standings(out: WrappedText, page: Page, words: Words) -> None:
    marks = {
        words.say("no mark") if each is Standing.stated else f"[{standing_name(each, words)}]": why
        for each, why in page.standings.items()
    }
    if set(page.standings) - {Standing.stated}:
        out.heading(words.say_as("rule page", "What the marks mean"))
        for mark, meaning in marks.items():
            out.write(meaning, mark.ljust(max(map(len, marks)) + 2))


def _bets(out: WrappedText, page: Page, words: Words) -> None:
    if not page.bets:
        return
    heads = [
        words.say_as("bet table", "Bet"),
        words.say_as("bet table", "Wins"),
        words.say_as("bet table", "Mean gain"),
    ]
    rows = [heads, *([bet.label, bet.win, bet.gain] for bet in page.bets)]
    first, second, third = (max(map(len, column)) for column in zip(*rows, strict=True))
    out.gap()
    for row in rows:
        line = f"{row[0]:<{first}}   {row[1]:>{second}}   {row[2]:>{third}}"
        out.write(Text(line, "bold" if row is heads else ""), "  ")


def _readings(out: WrappedText, page: Page, words: Words) -> None:
    others = [each for each in page.readings if each is not page.reading]
    if not others:
        return
    out.heading(words.say_as("rule page", "Readings"))
    for reading in page.reading, *others:
        head = Text.assemble((reading.title, "bold"), " · ", (f"--reading {reading.name}", "cyan"))
        if reading is page.reading:
            head.append(" " + words.say("(on this page)"))
        out.write(head)
        out.write(reading.about, "  ")
        changes = [
            (name, value)
            for name, value in reading.options.items()
            if value != page.reading.options.get(name)
        ]
        if changes:
            out.write(words.say("What differs: {changes}.", changes=_typed(changes)), "  ")


def _options(out: WrappedText, page: Page, words: Words) -> None:
    out.heading(words.say_as("rule page", "Options"))
    for option in page.options:
        typed = f"-o {as_typed(option.name, option.value)}"
        out.write(Text.assemble((option.label, "bold"), " · ", (typed, "cyan")))
        allowed = option.allowed and words.say("Values: {allowed}.", allowed=option.allowed)
        out.write(f"{option.about} {allowed}".strip(), "  ")


def _sources(out: WrappedText, page: Page, words: Words) -> None:
    if page.sources:
        out.heading(words.say_as("rule page", "Sources"))
    for source in page.sources:
        parts = f"{source.citation}.", source.known, source.gives
        out.write(" ".join(filter(None, parts)), "- ")


def _typed(options: Iterable[tuple[str, object]]) -> str:
    return "; ".join(as_typed(name, value) for name, value in options)
