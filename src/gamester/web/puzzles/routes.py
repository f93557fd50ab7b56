"""The puzzles' pages, and what a move in one leads to."""

from dataclasses import replace
from typing import Annotated, Any

from annotated_types import MaxLen

from gamester.core.errors import BadOption
from gamester.core.match import Match
from gamester.core.view import View
from gamester.lessons.notes import note_json
from gamester.puzzles import LEVELS, PLAYER, Attempt, Puzzle, all_puzzles, all_themes, find_puzzle
from gamester.routing import route
from gamester.web.frames import frame_json, frames_json
from gamester.web.page import Page
from gamester.words import Words

MoveText = Annotated[str, MaxLen(40)]
_LATEST_EVENTS = 14  # about as much of the story as a board shows


@route("GET", "/puzzles")
def index_page(words: Words) -> Page:
    return Page("puzzles/index.html", {"puzzles": _listing(words)})


@route("GET", "/puzzles/today")
def todays_page(words: Words) -> Page:
    """Its script chooses the puzzle, by the device's date."""
    context = {"number": None, "game": all_puzzles()[0].start(words).game}
    return Page("puzzles/puzzle.html", {"puzzles": _listing(words)}, context=context)


@route("GET", "/puzzles/{key}")
def puzzle_page(key: str, words: Words) -> Page:
    data: dict[str, Any] = {"puzzles": _listing(words)}
    try:
        puzzle = find_puzzle(key)
    except BadOption as error:
        return Page("puzzles/index.html", data | {"problem": words.phrase(error.phrase)}, 404)
    data["puzzleId"] = puzzle.id
    context = {"number": puzzle.number, "game": puzzle.start(words).game}
    return Page("puzzles/puzzle.html", data, context=context)


def _listing(words: Words) -> dict[str, Any]:
    """A row is an id, a level, and a bit for each theme, since every page carries them all."""
    themes = all_themes()
    bits = {name: 1 << place for place, name in enumerate(themes)}
    return {
        "levels": [words.phrase(level.title) for level in LEVELS],
        "themes": [
            {"name": name, "title": words.phrase(title), "about": words.phrase(about)}
            for name, (title, about) in themes.items()
        ],
        "rows": [
            [each.id, each.level, sum(bits[name] for name in each.themes)] for each in all_puzzles()
        ],
    }


@route("POST", "/ui/puzzles/{key}", runs="thread")
def step_after(
    key: str,
    moves: Annotated[list[MoveText], MaxLen(200)],
    words: Words,
    move: MoveText | None = None,
    show_answer: bool = False,
) -> dict[str, Any]:
    """The browser keeps `moves`, which are both sides', and sends them each time.

    `frames` animate the way from `before`, which is that position, to `still`.
    """
    attempt = Attempt(find_puzzle(key), moves, words)
    before = _open_view(attempt.match)
    if move is not None:
        attempt.play(move)
    elif show_answer:
        attempt.show_answer()
    # A pass is told with the card that follows it.
    views = [
        _open_view(match)
        for match in attempt.positions
        if match.deal.moves[-1][1].card or match is attempt.positions[-1]
    ]
    return {
        "outcome": attempt.outcome,
        "moves": [str(each) for each in attempt.moves],
        "note": note_json(attempt.note, words),
        "before": frame_json(before, 0, words),
        "frames": list(frames_json(before, views, words)),
        "still": frame_json(_open_view(attempt.match), 0, words),
    }


def opening_step(puzzle: Puzzle, words: Words) -> dict[str, Any]:
    """What a page needs of the step before any move. The static site ships one for each puzzle."""
    attempt = Attempt(puzzle, [], words)
    view = _open_view(attempt.match)
    still = frame_json(view, max(0, len(view.events) - _LATEST_EVENTS), words)
    note = note_json(attempt.note, words)
    return {"outcome": attempt.outcome, "moves": [], "note": note, "frames": [], "still": still}


def _open_view(match: Match) -> View:
    """The player's, with the other hand face up. It could be worked out from the cards gone."""
    return replace(match.view(PLAYER), hands=match.open_view().hands)
