"""Taking a table through its lesson.

A request names the step that its sender saw, and does nothing once the table has left that step.
"""

from typing import Annotated

from annotated_types import MaxLen

from gamester.core.errors import Phrase
from gamester.lessons import LessonProgress, WrongAnswer
from gamester.lessons.notes import note_json
from gamester.routing import Json, action
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request
from gamester.tables.roster.members import Member
from gamester.tables.roster.presence import Presence
from gamester.tables.roster.seating import require_guest, require_lobby
from gamester.tables.table import Table
from gamester.tables.teaching.state import SharedLesson
from gamester.tables.teaching.table_lesson import lesson_at_table
from gamester.words import Words

Answer = Annotated[list[Annotated[str, MaxLen(40)]], MaxLen(3)]


def pupils(table: Table, presence: Presence, now: float) -> list[Member]:
    """The people who are here, with a seat or without."""
    people = (each for each in table.roster.members if each.is_guest and not each.program)
    return [each for each in people if presence.is_here(each, now)]


def answers_so_far(table: Table, lesson: SharedLesson, member: Member | None) -> list[list[str]]:
    """Theirs to each step that has passed, or the lesson's own where they gave none."""
    steps = lesson_at_table(table.settings.rules).steps[: lesson.step]
    given = lesson.answers
    return [(member and given.get((member, n))) or step.moves for n, step in enumerate(steps)]


@action("lesson/begin", "host")
def begin_lesson(draft: Draft) -> None:
    require_lobby(draft.table)
    lesson_at_table(draft.table.settings.rules)  # refuses a game that has none
    if not draft.table.teaching.lesson_at(draft.now):
        draft.add("lesson_begun")


@action("lesson/next", "host")
def next_step(draft: Draft, step: int, presence: Presence) -> None:
    if lesson := _lesson_on_step(draft, step):
        _move_on(draft, lesson, presence)


@action("lesson/skip", "host")
def skip_lesson(draft: Draft) -> None:
    """To its ending. Nobody counts as taught."""
    if draft.table.teaching.lesson:
        draft.add("lesson_step", step=_step_count(draft.table))


@action("lesson/end", "host")
def end_lesson(draft: Draft) -> None:
    if draft.table.teaching.lesson:
        draft.add("lesson_ended")


@action("lesson/answer")
def answer(
    draft: Draft, caller: Member, step: int, moves: Answer, presence: Presence, words: Words
) -> Json:
    """One answer serves everyone on its device. The last that is awaited moves the lesson on."""
    table, lesson = draft.table, _lesson_on_step(draft, step)
    people = [each for each in table.companions(caller) if each.is_guest]
    require_guest(people[0] if people else caller)
    if not lesson or all((each, step) in lesson.answers for each in people):
        return {}
    progress = LessonProgress(lesson_at_table(table.settings.rules, words.language))
    if not progress.lesson.steps[step].answer:
        raise bad_request(Phrase("This seat has no move to make now."))
    try:
        for each_answer in *answers_so_far(table, lesson, people[0]), moves:
            progress.answer(each_answer)
    except WrongAnswer as wrong:
        return {"advice": note_json(wrong.said_in(words), words)}
    for member in people:
        draft.add("lesson_answer", member=member.id, moves=moves)
    others = (each for each in pupils(table, presence, draft.now) if each not in people)
    if all((each, step) in lesson.answers for each in others):
        _move_on(draft, lesson, presence)
    return {}


@action("lesson/taken")
def note_lesson_taken(draft: Draft, caller: Member) -> None:
    """By someone who has taken one alone."""
    _add_taught(draft, [each for each in draft.table.companions(caller) if each.is_guest])


def _step_count(table: Table) -> int:
    return len(lesson_at_table(table.settings.rules).steps)


def _lesson_on_step(draft: Draft, step: int) -> SharedLesson | None:
    lesson = draft.table.teaching.lesson
    return lesson if lesson and lesson.step == step < _step_count(draft.table) else None


def _move_on(draft: Draft, lesson: SharedLesson, presence: Presence) -> None:
    draft.add("lesson_step", step=lesson.step + 1)
    if lesson.step + 1 == _step_count(draft.table):
        # Someone who only came for the last words has not been taught.
        here = pupils(draft.table, presence, draft.now)
        answered = {member for member, _ in lesson.answers}
        _add_taught(draft, [*answered, *(m for m in here if m.came_at <= lesson.begun_at)])


def _add_taught(draft: Draft, members: list[Member]) -> None:
    if new := set(members) - draft.table.teaching.knowing:
        draft.add("taught", members=sorted(each.id for each in new))
