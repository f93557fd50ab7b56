"""The day's deals: the short match that follows from a date. It must never change."""

from datetime import date

from gamester.tables.prepared.seeded_match import SHORT_GAMES, SeededMatch


def daily_match(day: date) -> SeededMatch:
    """One game is skipped each week, so that no weekday keeps the same one."""
    number = day.toordinal()
    return SeededMatch(SHORT_GAMES[(number + number // 7) % len(SHORT_GAMES)], f"daily {day}")
