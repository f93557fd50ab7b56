"""Answers that need no choice, worked out beforehand: each lesson as it is taught, and each
puzzle's page and position. `site/answers.js` gives them to a page while Python is still loading.
"""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

from gamester.lessons import lesson_for, taught_games
from gamester.puzzles import all_puzzles
from gamester.site.browser.dispatcher import page_values
from gamester.site.builder.folder import Files
from gamester.web.lessons.routes import step_after
from gamester.web.page import Page
from gamester.web.puzzles.routes import opening_step, puzzle_page
from gamester.words import LANGUAGES, Words, words_in

# By a file's prefix, the pattern of the addresses whose answers it has. The group ends its name.
ANSWER_FILES = {"lesson": r"^/ui/lessons/([\w-]+)$", "puzzles": r"^(?:/ui)?/puzzles/\w*(\w)$"}
_PUZZLE_PAGE = "puzzles/puzzle.html"

Answer = tuple[str, object, object]  # an address, the request's body if it has one, and the reply


@cache
def answer_files() -> Files:
    """Each is gzipped JSON: the replies, by the address and then the body's text."""
    files: dict[str, list[str]] = defaultdict(list)
    for language in LANGUAGES:
        words = words_in(language)
        for address, body, reply in chain(lesson_answers(words), puzzle_answers(words)):
            [name] = (
                f"answers/{language}/{prefix}-{found[1]}.bin"
                for prefix, pattern in ANSWER_FILES.items()
                if (found := re.match(pattern, address))
            )
            request = address + (_as_a_script_writes(body) if body else "")
            files[name].append(f"{json.dumps(request)}:{_as_a_script_writes(reply)}")
    return {
        name: gzip.compress(f"{{{','.join(members)}}}".encode(), 6, mtime=0)
        for name, members in files.items()
    }


def _as_a_script_writes(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def lesson_answers(words: Words) -> Iterator[Answer]:
    for game in taught_games():
        steps = lesson_for(game, words.language).steps
        path = [list(step.moves) if step.answer else [] for step in steps]
        for answers in (path[:length] for length in range(len(path) + 1)):
            yield f"/ui/lessons/{game}", {"answers": answers}, step_after(game, answers, words)


def puzzle_answers(words: Words) -> Iterator[Answer]:
    for puzzle in all_puzzles():
        page = Page(_PUZZLE_PAGE, {"puzzleId": puzzle.id}, context={"number": puzzle.number})
        for key in puzzle.id, puzzle.number:
            yield f"/puzzles/{key}", None, page_values(page)
        yield f"/ui/puzzles/{puzzle.id}", {"moves": []}, opening_step(puzzle, words)


def shared_data(template: str, words: Words) -> dict[str, Any]:
    """What a blank page carries, and the answers therefore leave out."""
    if template != _PUZZLE_PAGE:
        return {}
    page = puzzle_page(all_puzzles()[0].id, words)
    return page.data | {"aboutGame": page.context["game"]}  # whose rules `site/waiting.js` shows
