"""gamester join URL"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from gamester.cli.settling import ChipValueText
from gamester.cli.shared import Lang, summary, words_of
from gamester.core.errors import GamesterError
from gamester.words import Words

if TYPE_CHECKING:
    from gamester.scene.chip_value import ChipValue
    from gamester.terminal.client import Json, TableClient

SUMMARY = summary("Play at a server's table from the terminal.")

Url = Annotated[str, typer.Argument(metavar="URL", help=summary("The table's invitation link."))]
Name = Annotated[
    str | None,
    typer.Option(
        "--name", metavar="NAME", help=summary("Your name. The same one gets its seat back.")
    ),
]
Bot = Annotated[
    str | None,
    typer.Option(
        "--bot",
        metavar="BOT",
        help=summary("Let a bot play one match: one of ours, or your own as module:name."),
    ),
]


def join(
    context: typer.Context,
    url: Url,
    name: Name = None,
    lang: Lang = None,
    bot: Bot = None,
    chip_value: ChipValueText = "",
) -> None:
    from gamester.scene.chip_value import read_chip_value
    from gamester.terminal.client import TableClient

    words, value = words_of(context), read_chip_value(chip_value)
    client = TableClient(url, words.language)
    client.check_version()
    preview = client.preview()  # so that a wrong link is refused before any question
    try:
        if bot is None:
            _join_as_person(client, words, name, value)
        else:
            _join_as_bot(client, words, name, bot, preview)
    except (EOFError, KeyboardInterrupt):
        _say_seat_is_kept(client, words)
    except GamesterError as error:
        if error.code == "faulty_bot":
            _say_seat_is_kept(client, words)
        raise


def _join_as_person(
    client: TableClient, words: Words, name: str | None, chip_value: ChipValue | None
) -> None:
    from gamester.terminal.remote_screen import RemoteScreen
    from gamester.terminal.remote_seat import RemoteSeat

    screen = RemoteScreen(words)
    try:
        if client.key:
            client.claim_seat()
        else:
            client.take_seat(screen.ask(words.say("Your name:")) if name is None else name)
        screen.print_line(
            words.say("Type a move or its number. “?” shows the rules; “quit” leaves."), "dim"
        )
        RemoteSeat(screen, client, chip_value).play()
    finally:
        screen.end_line()


def _join_as_bot(
    client: TableClient, words: Words, name: str | None, bot: str, preview: Json | None
) -> None:
    from gamester.analysis.imported_bot import load_bot
    from gamester.catalogue import find_game
    from gamester.terminal.remote_bot import RemoteBot, take_new_seat
    from gamester.terminal.screen import Screen

    screen = Screen(words)
    # A bot that cannot be loaded should take no seat.
    chooser = load_bot(bot, find_game(preview["game"])) if preview else None
    if client.key:
        client.claim_seat()
    elif name is None:
        screen.print_line(words.say("The bot joins as {name}.", name=take_new_seat(client, bot)))
    else:
        client.take_seat(name)
    before = preview or client.state()
    chooser = chooser or load_bot(bot, find_game(before["game"]))
    RemoteBot(screen, client, chooser, before).play_match()


def _say_seat_is_kept(client: TableClient, words: Words) -> None:
    if client.token:
        print(words.say("Your seat is kept. To come back, join under the same name."))
