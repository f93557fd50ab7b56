"""Guided deals: prepared packs with a teacher's words, played through the real rules."""

from gamester.lessons.lesson import Lesson, lesson_for, taught_games
from gamester.lessons.walk import Astray, Walk

__all__ = ["Astray", "Lesson", "Walk", "lesson_for", "taught_games"]
