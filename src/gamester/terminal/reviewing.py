"""A review, printed."""

import time

from rich import box, progress
from rich.console import Console
from rich.padding import Padding
from rich.table import Table

from gamester.analysis.review import Mistake, Review, Reviewer
from gamester.analysis.workers import map_on_cores
from gamester.scene.accounts import method, tell_account
from gamester.scene.reviews import few_of_each, limits, tell_mistake
from gamester.terminal.screen import Screen, text
from gamester.words import Words, game_words
from gamester.words.bidi import isolated

_MAX_MISTAKES = 10
_MAX_PER_PLAYER = 4
_LONG_SECONDS = 2


def review_with_progress(reviewer: Reviewer, words: Words) -> Review:
    console = Console(stderr=True)
    columns = progress.TextColumn("{task.description}"), progress.BarColumn()
    with progress.Progress(
        *columns,
        progress.MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task(words.say("Reviewing deals"), total=len(reviewer.deals))
        began = time.monotonic()
        while not reviewer.done and not _is_long(reviewer, time.monotonic() - began):
            reviewer.advance()
            bar.update(task, completed=reviewer.reviewed)
        if not reviewer.done:
            for _ in reviewer.finish_by(map_on_cores):
                bar.update(task, completed=reviewer.reviewed)
    return reviewer.so_far()


def _is_long(reviewer: Reviewer, seconds: float) -> bool:
    """Whether, at its pace so far, the rest is worth starting processes for."""
    left = len(reviewer.deals) - reviewer.reviewed - 1
    return seconds > 0.1 and seconds / (reviewer.reviewed + 1) * left > _LONG_SECONDS


def print_review(screen: Screen, file: str, review: Review, seat: int | None) -> None:
    words, setup = screen.words, review.setup
    about = game_words(setup.game, words.language)
    reading = about["readings"][setup.reading]["title"]
    screen.print_line(f"{file} · {about['title']} · {reading}", "bold green")
    for note in limits(review, words):
        screen.print_line(note, "yellow")
    if not review.reviewed:
        return
    _print_accounts(screen, review, seat)
    screen.show()
    screen.print_line(words.say("The costliest decisions"), "bold green")
    mistakes = [each for each in review.mistakes if seat in (None, each.seat)]
    shown = (few_of_each(mistakes, _MAX_PER_PLAYER) if seat is None else mistakes)[:_MAX_MISTAKES]
    for mistake in shown:
        _print_mistake(screen, mistake)
    if not mistakes:
        screen.print_line(words.say("No clear mistake was found."))
    screen.show()
    if len(shown) < len(mistakes):
        more = words.say(
            "Not shown: {count}. --player NAME picks one player, and --json lists them all.",
            count=len(mistakes) - len(shown),
        )
        screen.print_line(more, "dim")
    screen.print_line(method(review, words), "dim")


def _print_accounts(screen: Screen, review: Review, seat: int | None) -> None:
    words = screen.words
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    table.add_column(overflow="fold")
    parts = words.say("Own decisions"), words.say("Others' decisions"), words.say("Luck")
    for title in words.say("Result"), *parts:
        table.add_column(title, justify="right")
    accounts = [
        (isolated(name), tell_account(review, each, words))
        for each, name in enumerate(review.setup.players)
        if seat in (None, each)
    ]
    for name, told in accounts:
        table.add_row(text(name, "bold"), told.result, told.own, told.others, told.luck)
    screen.show(Padding(table, (1, 0), expand=False))
    for name, told in accounts:
        screen.print_line(f"{name}: {told.mistakes}")


def _print_mistake(screen: Screen, mistake: Mistake) -> None:
    words = screen.words
    told = tell_mistake(mistake, words)
    screen.show()
    screen.print_line(f"{told.cost} · {told.name} · {told.where}", "bold")
    lines = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    lines.add_column(style="dim", no_wrap=True)
    lines.add_column(overflow="fold")
    if told.hand:
        lines.add_row(words.say("In hand"), text(told.hand))
    lines.add_row(words.say("Chosen"), text(f"{told.made}."))
    lines.add_row(words.say("Better"), text(f"{told.best}. {told.reason}"))
    screen.show(lines)
