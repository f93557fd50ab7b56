"""gamester join URL"""

from typing import Annotated

import typer

from gamester.cli.settling import ChipValueText
from gamester.cli.shared import Lang, summary, words_of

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
    from gamester.analysis.imported_bot import load_bot
    from gamester.catalogue import find_game
    from gamester.scene.chip_value import read_chip_value
    from gamester.terminal.client import TableClient
    from gamester.terminal.remote_bot import RemoteBot
    from gamester.terminal.remote_screen import RemoteScreen
    from gamester.terminal.remote_seat import RemoteSeat

    words, value = words_of(context), read_chip_value(chip_value)
    screen, client = RemoteScreen(words), TableClient(url, words.language)
    game = client.state()["game"]  # so that a wrong link is refused before any question
    program = None if bot is None else RemoteBot(screen, client, load_bot(bot, find_game(game)))
    try:
        if client.key:
            client.token = client.post("ui", "claim", key=client.key)["token"]
        elif program and bot and name is None:
            screen.print_line(
                words.say("The bot joins as {name}.", name=program.take_new_seat(bot))
            )
        else:
            client.take_seat(screen.ask(words.say("Your name:")) if name is None else name)
        if program:
            program.play_match()
        else:
            screen.print_line(
                words.say("Type a move or its number. “?” shows the rules; “quit” leaves."), "dim"
            )
            RemoteSeat(screen, client, value).play()
    except (EOFError, KeyboardInterrupt):
        screen.end_line()
        if client.token:
            screen.print_line(
                words.say("Your seat is kept. To come back, join under the same name.")
            )
