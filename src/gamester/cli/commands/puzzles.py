"""gamester puzzles [NUMBER]"""

from typing import Annotated

import typer

from gamester.cli.shared import Json, Lang, print_json, summary, words_of

SUMMARY = summary("Show endings of two-handed Manille in which only one lead wins.")


def puzzles(
    context: typer.Context,
    key: Annotated[
        str | None,
        typer.Argument(metavar="NUMBER", help=summary("One puzzle, by its number or its id.")),
    ] = None,
    answer: Annotated[
        bool, typer.Option("--answer", help=summary("Give that puzzle's answer too."))
    ] = False,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    from gamester.puzzles import all_puzzles, find_puzzle
    from gamester.words import words_in
    from gamester.words.phrases import SOURCE_LANGUAGE

    words = words_of(context)
    puzzle = None if key is None else find_puzzle(key)
    if as_json:
        for each in [puzzle] if puzzle else all_puzzles():
            record = each.start(words_in(SOURCE_LANGUAGE)).record()
            print_json(
                {"id": each.id, "record": record, "answer": str(each.answer), "number": each.number}
                | {"level": each.level, "difficulty": each.difficulty, "themes": each.themes}
            )
        return

    from gamester.terminal import puzzles as printing
    from gamester.terminal.screen import Screen

    if puzzle:
        printing.print_puzzle(Screen(words), puzzle, with_answer=answer)
    elif answer:
        raise typer.BadParameter(words.say("Give a puzzle's number."), param_hint="--answer")
    else:
        printing.print_summary(Screen(words))
