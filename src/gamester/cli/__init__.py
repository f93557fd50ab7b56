"""The `gamester` command. Each command imports its heavy parts only when it runs."""

import importlib
import io
import os
import pkgutil
import sys
from typing import Any

import typer

from gamester import __version__
from gamester.cli import commands
from gamester.cli.shared import Lang, language_in, summary
from gamester.core.errors import GamesterError
from gamester.words import Words, words_in

app = typer.Typer(
    help=summary("Play and study seven forgotten card games."),
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _found in pkgutil.iter_modules(commands.__path__):
    _module = importlib.import_module(f"{commands.__name__}.{_found.name}")
    app.command(help=_module.SUMMARY)(getattr(_module, _found.name))


@app.callback(invoke_without_command=True)
def _without_command(
    context: typer.Context,
    lang: Lang = None,
    version: bool = typer.Option(False, "--version", help=summary("Print the version.")),
) -> None:
    if version:
        print(f"gamester {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())


def main() -> None:
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Help and refusals need the language too, so it is found before the arguments are parsed.
    words = words_in(language_in(sys.argv[1:]))
    command = typer.main.get_command(app)
    _translate_help(command, words)
    try:
        command(prog_name=os.environ.get("GAMESTER_COMMAND", "gamester"), obj=words)
    except GamesterError as error:
        sys.exit(words.phrase(error.phrase))


def _translate_help(command: Any, words: Words) -> None:
    for part in command, *command.params:
        if getattr(part, "help", None):
            part.help = words.say(part.help)
    for subcommand in getattr(command, "commands", {}).values():
        _translate_help(subcommand, words)
