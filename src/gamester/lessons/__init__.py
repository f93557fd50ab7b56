"""Guided deals: prepared packs with a teacher's words, played through the real rules."""

from gamester.lessons.lesson import Lesson, lesson_for, taught_games
from gamester.lessons.progress import LessonProgress, WrongAnswer

__all__ = ["Lesson", "LessonProgress", "WrongAnswer", "lesson_for", "taught_games"]
