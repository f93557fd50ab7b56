"""What a page is sent about the lesson. It fetches each step itself, as any lesson's page does."""

from gamester.routing import Json
from gamester.tables.live_table import LiveTable
from gamester.tables.roster.members import Viewer
from gamester.tables.teaching.commands import answers_so_far, pupils
from gamester.tables.teaching.state import SharedLesson
from gamester.tables.teaching.table_lesson import has_table_lesson


def teaching_json(live: LiveTable, viewer: Viewer, now: float) -> Json | None:
    """None for a game that has no such lesson."""
    table = live.table
    if not has_table_lesson(table.settings.rules.game.name):
        return None
    knowing, lesson = table.teaching.knowing, table.teaching.lesson_at(now)
    seats = () if table.play.match else table.roster.seats
    return {
        "lesson": lesson and _lesson_json(live, lesson, viewer, now),
        "is_new": bool(viewer and viewer.is_guest and viewer not in knowing),
        "newcomers": sum(m.is_guest and not m.program and m not in knowing for m in seats),
    }


def _lesson_json(live: LiveTable, lesson: SharedLesson, viewer: Viewer, now: float) -> Json:
    return {
        "answers": answers_so_far(live.table, lesson, viewer),
        "pupils": [
            {"id": each.id, "name": each.name, "answered": (each, lesson.step) in lesson.answers}
            for each in pupils(live.table, live.presence, now)
        ],
    }
