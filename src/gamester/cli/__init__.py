"""The `gamester` command. Only the command that is asked for is loaded, so that it starts fast."""

import gc
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from gamester import __version__
from gamester.cli import commands
from gamester.cli.shared import Lang, discard_output, language_in, summary, words_of
from gamester.core.errors import GamesterError
from gamester.words import Words, words_in
from gamester.words.causes import system_cause


def main() -> None:
    # Loading libraries makes no garbage, and a full collection stops all of a server's tables.
    gc.set_threshold(10_000)
    _set_up_streams()
    try:
        _run()
    except KeyboardInterrupt:  # while the command was loading. Typer deals with a later one.
        sys.exit(130)


def _set_up_streams() -> None:
    # A stream that the shell has closed is None. In this order each gets its own descriptor back,
    # which a database or a socket would otherwise take, and child processes inherit it.
    for name, mode in ("stdin", "r"), ("stdout", "w"), ("stderr", "w"):
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, mode, closefd=False))
    # Windows gives pipes and files a code page such as cp1252, which has no suits and no Russian.
    utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in sys.stdin, sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if utf8 else None, errors="replace")


def _run() -> None:
    # Help and errors need the language too, so it is found before the arguments are parsed.
    words = words_in(language_in(sys.argv[1:]))
    command = typer.main.get_command(_app_for(sys.argv[1:]))
    _translate_help(command, words)
    gc.freeze()  # or Python would search all these libraries for garbage as it exits
    try:
        try:
            command(prog_name=os.environ.get("GAMESTER_COMMAND", "gamester"), obj=words)
        finally:
            print(end="", flush=True)
    except GamesterError as error:
        sys.exit(words.phrase(error.phrase))
    except OSError as error:  # as when the output goes to a full disk
        discard_output()
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        sys.exit(words.say("Gamester has stopped: {cause}.", cause=system_cause(error)))


def _app_for(arguments: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        help=summary(
            "Play and study seven forgotten card games. With no command, opens a table in the "
            "browser."
        ),
        callback=_without_command,
        invoke_without_command=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    names = [found.name for found in pkgutil.iter_modules(commands.__path__)]
    for name in [name for name in arguments[:1] if name in names] or names:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        app.command(help=module.SUMMARY)(getattr(module, name))
    return app


def _without_command(
    context: typer.Context,
    lang: Lang = None,
    version: Annotated[bool, typer.Option("--version", help=summary("Print the version."))] = False,
) -> None:
    if version:
        print(f"gamester {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from gamester.cli.commands.serve import serve_and_open

        serve_and_open(words_of(context))


def _translate_help(command: Any, words: Words) -> None:
    for part in command, *command.params:
        if getattr(part, "help", None):
            part.help = words.say(part.help)
    for subcommand in getattr(command, "commands", {}).values():
        _translate_help(subcommand, words)
