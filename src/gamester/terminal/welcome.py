"""Before a match: the menu of games, warnings and the introduction."""

from rich.table import Table

from gamester.catalogue import all_games
from gamester.core.errors import quoted
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.names import slug
from gamester.core.setup import DEALS, Setup, make_setup
from gamester.rulebook.settings import as_typed, option_entries
from gamester.rulebook.short_rules import summary_of
from gamester.scene import cut_story, scene_builder_for
from gamester.terminal.commands import show_help_line
from gamester.terminal.screen import Screen, text
from gamester.words import game_words


def choose_game(screen: Screen) -> type[Game]:
    words = screen.words
    menu = Table.grid(padding=(0, 2))
    answers: dict[str, type[Game]] = {}
    for number, game in enumerate(all_games().values(), start=1):
        about = game_words(game, words.language)
        menu.add_row(f"{number})", text(about["title"], "bold"), text(about["line"]))
        answers |= dict.fromkeys((str(number), game.name, slug(about["title"])), game)
    screen.show(menu)
    screen.show()
    while (answer := slug(typed := screen.ask(words.say("Which game?")))) not in answers:
        problem = words.say(
            "“{typed}” is not on the list. Type a game's number or name.", typed=quoted(typed)
        )
        screen.print_line(problem, "yellow")
    return answers[answer]


def confirm_setup(screen: Screen, setup: Setup) -> Setup:
    """Warn of rules that suit this table badly, and offer to change them."""
    words = screen.words
    caution = scene_builder_for(setup.game).caution(setup, words)
    if caution is None:
        return setup
    screen.print_line(caution.text, "yellow")
    if not screen.interactive:
        flags = " ".join(f"-o {name}={quoted(value)}" for name, value in caution.changes.items())
        screen.print_line(f"{caution.offer}: {flags}", "yellow")
    elif screen.ask(words.say("{offer}? (yes/no)", offer=caution.offer))[:1] in tuple("yYдД"):
        return make_setup(
            setup.game, setup.players, setup.reading, {**setup.options, **caution.changes}
        )
    return setup


def describe(screen: Screen, setup: Setup) -> None:
    words = screen.words
    screen.print_line(game_words(setup.game, words.language)["title"], "bold green")
    screen.print_line(summary_of(setup, words))
    changed = [o for o in option_entries(setup, words) if o.changed and o.name != DEALS.name]
    if listed := "; ".join(f"{each.label} ({as_typed(each.name, each.value)})" for each in changed):
        screen.print_line(words.say("House rules here: {changes}.", changes=listed), "yellow")


def introduce(screen: Screen, match: Match, *, hints: bool, undo: bool) -> None:
    words = screen.words
    describe(screen, match.setup)
    screen.show()
    screen.print_line(
        words.say(
            "Type a move or its number. “?” shows the rules, “quit” saves the match for later, "
            "and “close” ends it early."
        ),
        "dim",
    )
    show_help_line(screen, hints=hints, undo=undo)
    for sentence in cut_story(match.players, match.cut, words):
        screen.print_line(sentence)
