"""For stepping through a guided deal."""

from gamester.lessons import LessonProgress, lesson_for


def each_step(game, language="en"):
    """A lesson's progress at each of its steps, and then at its end."""
    progress = LessonProgress(lesson_for(game, language))
    while progress.step:
        yield progress
        progress.answer(progress.step.moves)
    yield progress
