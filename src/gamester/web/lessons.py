"""Where a learner's answers have brought them, as the lesson's page draws it."""

from collections.abc import Iterator, Sequence
from typing import Any

from gamester.core.view import View
from gamester.lessons import Lesson, LessonProgress, WrongAnswer
from gamester.lessons.lesson import LEARNER
from gamester.scene import plain, scene, story
from gamester.scene.faces import spoken
from gamester.web.table_rules import briefing
from gamester.words import Words


def progress(lesson: Lesson, answers: Sequence[Sequence[str]], words: Words) -> dict[str, Any]:
    """`frames` lead from the last answer to this step, and `still` is the step without them."""
    walk = LessonProgress(lesson)
    before = None
    for moves in answers:
        before = walk.match.view(LEARNER)
        try:
            walk.answer(moves)
        except WrongAnswer as astray:
            advice = astray.advice or words.say("Not just now. Have another look at the note.")
            return {"advice": _speech(advice, words)}
    step, steps = walk.step, len(lesson.steps)
    if step is None:
        return {"finished": True}
    return {
        **_speech(step.say, words),
        "look": step.look,
        "asks": bool(step.answer),
        "suggested": step.answer.split(", ") if step.answer and not step.puzzle else None,
        "count": words.say("Step {step} of {steps}", step=walk.place + 1, steps=steps),
        "share": (walk.place + 1) / steps,
        "chances": briefing(walk.match.setup, words)["chances"] if step.look == "chances" else None,
        "frames": list(_frames(before, walk.views, words)),
        "still": _frame(walk.match.view(LEARNER), 0, words),
    }


def _speech(text: str, words: Words) -> dict[str, str]:
    return {"text": text, "spoken": spoken(text.replace("*", ""), words)}


def _frames(before: View | None, views: list[View], words: Words) -> Iterator[dict[str, Any]]:
    for view in views:
        since = len(before.events) if before and before.deal_number == view.deal_number else 0
        yield _frame(view, since, words)
        before = view


def _frame(view: View, since: int, words: Words) -> dict[str, Any]:
    return {
        "deal": str(view.deal_number),
        "scene": plain(scene(view, words)),
        "lines": plain(story(view, words, since)),
    }
