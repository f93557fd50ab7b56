"""The list of games. It loads no rule page, and so starts quickly."""

import os

from rich.console import Console
from rich.text import Text

from gamester.catalogue import all_games
from gamester.core.game import Game
from gamester.terminal.wrapped_text import WrappedText
from gamester.words import Words, game_words


def print_games(console: Console, words: Words) -> None:
    out = WrappedText(console)
    for game in all_games().values():
        written = game_words(game, words.language)
        head = Text.assemble(
            (written["title"], "bold"), " · ", (game.name, "cyan"), " · ", _players(game, words)
        )
        out.write(head)
        out.write(written["line"], "  ")
        out.gap()
    out.write(words.say("To read the rules: {command} rules GAME", command=_command()))
    out.write(words.say("To play: {command} play GAME", command=_command()))
    out.print()


def _players(game: type[Game], words: Words) -> str:
    low, most = game.players[0], game.players[-1]
    if low == most:
        return words.plural("for {n} player", "for {n} players", most)
    return words.plural("{low} to {n} player", "{low} to {n} players", most, low=low)


def _command() -> str:
    return os.environ.get("GAMESTER_COMMAND", "gamester")
