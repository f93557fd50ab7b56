"""The lessons' pages, and the step that a learner's answers lead to."""

from typing import Annotated, Any

from annotated_types import MaxLen

from gamester.core.errors import BadOption
from gamester.core.names import slug
from gamester.lessons import LessonProgress, WrongAnswer, lesson_for, taught_games
from gamester.lessons.lesson import LEARNER
from gamester.lessons.notes import note_json
from gamester.routing import Json, route
from gamester.tables.play.match_settings import MatchSettings
from gamester.tables.teaching.commands import Answer
from gamester.tables.teaching.table_lesson import lesson_at_table
from gamester.web.frames import frame_json, frames_json
from gamester.web.page import Page
from gamester.web.table.briefing import briefing
from gamester.words import Words


@route("GET", "/learn")
def index_page() -> Page:
    return Page("lessons/index.html", {"taught": taught_games()})


@route("GET", "/learn/{game}")
def lesson_page(game: str, words: Words) -> Page:
    data: dict[str, Any] = {"taught": taught_games()}
    try:
        lesson = lesson_for(slug(game), words.language)
    except BadOption as error:
        return Page("lessons/index.html", data | {"problem": words.phrase(error.phrase)}, 404)
    return Page(
        "lessons/lesson.html", data | {"lesson": {"game": lesson.game, "recap": lesson.recap}}
    )


@route("POST", "/ui/lessons/{game}", runs="thread")
def step_after(
    game: str,
    answers: Annotated[list[Answer], MaxLen(40)],
    words: Words,
    reading: str | None = None,
    options: Json | None = None,
) -> dict[str, Any]:
    """The browser keeps the answers, and sends them all each time.

    With a table's `reading` and `options`, this is the short lesson for that table.

    `frames` animate the way from the last answer; `still` is the step without animation.
    """
    if reading is None:
        lesson = lesson_for(game, words.language)
    else:
        rules = MatchSettings.checked(game, reading, options or {}, party=False)
        lesson = lesson_at_table(rules, words.language)
    progress = LessonProgress(lesson)
    before = None
    for moves in answers:
        before = progress.match.view(LEARNER)
        try:
            progress.answer(moves)
        except WrongAnswer as wrong:
            return {"advice": note_json(wrong.said_in(words), words)}
    step, steps = progress.step, len(lesson.steps)
    if step is None:
        return {"finished": True}
    return {
        **note_json(step.say, words),
        "look": step.look,
        "asks": bool(step.answer),
        "suggested": step.moves if step.answer and not step.puzzle else None,
        "count": words.say("Step {step} of {steps}", step=progress.place + 1, steps=steps),
        "share": (progress.place + 1) / steps,
        "chances": briefing(progress.match.setup, words)["chances"]
        if step.look == "chances"
        else None,
        "frames": list(frames_json(before, progress.views, words)),
        "still": frame_json(progress.match.view(LEARNER), 0, words),
    }
