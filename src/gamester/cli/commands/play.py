"""gamester play [GAME]"""

from __future__ import annotations

import shlex
import signal
import sys
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gamester.bots.names import bot_names, is_bot_name
from gamester.cli.settling import ChipValueText
from gamester.cli.shared import (
    Lang,
    Options,
    Players,
    Reading,
    Seed,
    discard_output,
    game_called,
    setup_from,
    summary,
    words_of,
)
from gamester.core.errors import BadOption, GamesterError, Phrase, WrongPhase
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.setup import check_player_count, default_player_count, solo_player_count
from gamester.records import play_through
from gamester.words import Words
from gamester.words.causes import system_cause

if TYPE_CHECKING:
    from gamester.analysis.trial import Chooser
    from gamester.terminal.screen import Screen

SUMMARY = summary("Play in the terminal, against bots or round one keyboard.")

GameName = Annotated[
    str | None, typer.Argument(metavar="GAME", help=summary("Without it, a menu."))
]
Humans = Annotated[
    str | None,
    typer.Option(metavar="NAME,NAME", help=summary("The people at this keyboard, clockwise.")),
]
Bots = Annotated[
    str,
    typer.Option(
        metavar="BOT,BOT",
        help=summary("Who takes the other seats, in turn: our bots, or your own as module:name."),
    ),
]
Hints = Annotated[
    bool, typer.Option("--hints", help=summary("Allow hints though several people play."))
]
Resume = Annotated[
    Path | None, typer.Option(metavar="FILE", help=summary("Go on from this record."))
]
Save = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help=summary("Where to keep the record, finished or not.")),
]


def play(
    context: typer.Context,
    game: GameName = None,
    players: Players = None,
    humans: Humans = None,
    bots: Bots = "casual",
    hints: Hints = False,
    reading: Reading = None,
    options: Options = None,
    seed: Seed = None,
    resume: Resume = None,
    save: Save = None,
    lang: Lang = None,
    chip_value: ChipValueText = "",
) -> None:
    from gamester.scene.chip_value import read_chip_value
    from gamester.scene.settlement import settlement
    from gamester.scene.terminal_style import style_for
    from gamester.terminal import welcome
    from gamester.terminal.local_match import LocalMatch
    from gamester.terminal.screen import Screen
    from gamester.terminal.settling import print_settlement

    screen, value = Screen(words_of(context)), read_chip_value(chip_value)
    people = None if humans is None else humans.split(",")
    own_file = None  # a file that holds nothing but this match, and so may be written over
    try:
        if resume:
            match = _resumed(resume, game, seed, changed=bool(players or reading or options))
            people = people or [n for n in match.players if not is_bot_name(n)] or match.players[:1]
            own_file = resume if not save and resume.read_text("utf-8") == match.record() else None
        else:
            rules = welcome.choose_game(screen) if game is None else game_called(game)
            people = people or [screen.words.say("Guest")]
            if players is None and len(people) == 1 and "," not in bots:
                players = solo_player_count(rules)
            setup = setup_from(
                rules, _seating(rules, people, players, screen.words), reading, options
            )
            dealer = style_for(rules).first_dealer(len(people))
            match = Match(welcome.confirm_setup(screen, setup), dealer, seed)
    except (EOFError, KeyboardInterrupt):
        screen.show()
        return

    local = LocalMatch(screen, match, _bots(match, people, bots, seed), hints=hints)
    _interrupt_on_termination()
    failure = None
    try:
        welcome.introduce(screen, match, hints=local.hints, undo=local.alone)
        local.play()
        if (match := local.match).deals_played:
            owed = settlement(
                match.players, match.balances, match.deal.paid_in, value, screen.words
            )
            print_settlement(screen, screen.words.say("Settling up"), owed)
    except (EOFError, KeyboardInterrupt):
        screen.show()
    except GamesterError as error:  # a user's bot has failed, and the match so far is kept
        failure = error
    if save or own_file or not local.match.over:
        path = _save(screen, local.match, save, own_file)
        if not local.match.over:
            command = ["play", "--resume", str(path)]
            command += ["--humans", humans] if humans else []
            command += ["--bots", bots] if bots != "casual" else []
            command += ["--hints"] if hints else []
            command += ["--seed", str(seed)] if seed is not None else []
            command += ["--chip-value", chip_value] if chip_value else []
            command += ["--lang", lang] if lang else []
            screen.print_line(screen.words.say("To go on:"))
            print(f"  {context.find_root().info_name} {shlex.join(command)}")
    if failure:
        raise failure


def _seating(game: type[Game], people: list[str], count: int | None, words: Words) -> list[str]:
    count = max(default_player_count(game), len(people)) if count is None else count
    check_player_count(game, count)
    if len(people) > count:
        problem = Phrase(
            "There are more people ({people}) than seats ({seats}).",
            people=len(people),
            seats=count,
        )
        raise BadOption("bad_players", problem)
    return [*people, *islice(bot_names(words, people), count - len(people))]


def _interrupt_on_termination() -> None:
    """So that the match is saved, as after Ctrl-C, when its terminal is closed or it is killed."""

    def hang_up(*_: object) -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # a shell sends another as it exits
        discard_output()
        raise KeyboardInterrupt

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, hang_up)


def _resumed(path: Path, game: str | None, seed: int | None, *, changed: bool) -> Match:
    match = play_through(path, seed=seed)
    if changed or (game and game_called(game) is not match.setup.game):
        problem = Phrase("A resumed match keeps the game, players and rules of its record.")
        raise BadOption("bad_option", problem)
    if match.over:
        raise WrongPhase("match_over", Phrase("The match is over."))
    return match


def _bots(match: Match, people: Sequence[str], kinds: str, seed: int | None) -> dict[int, Chooser]:
    from gamester.analysis.imported_bot import load_bot

    taken, game = set(map(match.setup.seat_of, people)), match.setup.game
    seats = [seat for seat in range(len(match.players)) if seat not in taken]
    for unused in kinds.split(",")[len(seats) :]:
        load_bot(unused, game)  # a misspelt name is refused though it gets no seat
    return {
        seat: load_bot(kind, game, None if seed is None else seed * 1000 + seat)
        for seat, kind in zip(seats, cycle(kinds.split(",")))
    }


def _save(screen: Screen, match: Match, wanted: Path | None, own_file: Path | None) -> Path:
    from gamester.terminal.saving import overwrite, save_new

    try:
        path = overwrite(match, own_file) if own_file else save_new(match, wanted)
    except (OSError, ValueError) as error:
        print(match.record())
        cause = error if isinstance(error, ValueError) else system_cause(error)
        problem = Phrase(
            "The record cannot be saved, so it is printed above. {cause}: {path}",
            cause=cause,
            path=own_file or wanted or Path.cwd(),
        )
        raise GamesterError("unwritable_file", problem) from None
    screen.print_line(screen.words.say("The record is saved as {path}", path=path), "green")
    return path
