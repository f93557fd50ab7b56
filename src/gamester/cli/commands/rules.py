"""`gamester rules`: the list of games, or one game's rule page."""

from typing import Annotated

import typer

from gamester.catalogue import all_games
from gamester.cli import shared
from gamester.cli.shared import Json, Lang, Options, Players, Reading, summary

SUMMARY = summary("List the games, or print one's rules.")


def rules(
    context: typer.Context,
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help=summary("Whose rules to print."))
    ] = None,
    reading: Reading = None,
    option: Options = None,
    players: Players = None,
    lang: Lang = None,
    json: Json = False,
) -> None:
    from rich.console import Console

    words = shared.words_of(context)
    if game is not None:
        from gamester.rulebook import rule_page
        from gamester.rulebook.as_json import page_as_json
        from gamester.terminal.rule_pages import print_rules

        setup = shared.setup_from(shared.game_called(game), players, reading, option)
        if json:
            shared.print_json(page_as_json(rule_page(setup, words)))
        else:
            print_rules(Console(), setup, words)
    elif reading is not None or option or players is not None:
        context.fail(words.say("--reading, -o and --players need a game, as in: rules comet."))
    elif json:
        from gamester.rulebook.as_json import game_as_json

        games = [game_as_json(each, words.language) for each in all_games().values()]
        shared.print_json({"games": games})
    else:
        from gamester.terminal.game_list import print_games

        print_games(Console(), words)
