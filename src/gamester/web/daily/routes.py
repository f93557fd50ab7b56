"""The pages of the day's deals and of My games. Only the browser knows which attempt counts."""

from datetime import UTC, date, datetime, timedelta

from gamester.core.errors import Phrase, quoted
from gamester.routing import NEW_TABLE, STUDY, Jobs, Json, route
from gamester.tables.errors import bad_request
from gamester.tables.log.registry import Registry
from gamester.tables.prepared.daily import daily_match
from gamester.tables.prepared.notes import daily_note
from gamester.web.daily.seeded_tables import description, open_seeded_table, poll_expert
from gamester.web.page import Page
from gamester.words import Words

FIRST_DAY = date(2026, 1, 1)
EARLIER_DAYS = 7  # that a day's page lists
# The world's time zones, with an hour to spare for a device's clock.
_FURTHEST_BEHIND, _FURTHEST_AHEAD = timedelta(hours=13), timedelta(hours=15)


@route("GET", "/daily")
def daily_page() -> Page:
    return Page("daily.html", {})


def _checked_day(text: str, registry: Registry, *, or_past: bool) -> date:
    """Refuses a date that it is nowhere on Earth."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        problem = Phrase("“{text}” is not a date such as 2030-01-31.", text=quoted(text))
        raise bad_request(problem) from None
    now = datetime.fromtimestamp(registry.clock.now(), UTC)
    is_past = day < (now - _FURTHEST_BEHIND).date()
    if day > (now + _FURTHEST_AHEAD).date() or (is_past and not or_past):
        problem = Phrase("It is not {day} anywhere now. Check this device's clock.", day=str(day))
        raise bad_request(problem)
    if is_past and day < FIRST_DAY:
        raise bad_request(Phrase("The day's deals begin on {day}.", day=str(FIRST_DAY)))
    return day


@route("GET", "/ui/daily", STUDY)
def describe_match(registry: Registry, day: str) -> Json:
    shown = _checked_day(day, registry, or_past=True)
    earlier = (shown - timedelta(days + 1) for days in range(EARLIER_DAYS))
    games = {str(each): daily_match(each).game for each in earlier if each >= FIRST_DAY}
    return description(daily_match(shown)) | {"earlier": games}


@route("POST", "/ui/daily", NEW_TABLE)
async def open_match(
    registry: Registry,
    words: Words,
    day: str,
    name: str,
    scored: bool = True,
    seed: None = None,  # so that one is refused, and not ignored
) -> Json:
    played = _checked_day(day, registry, or_past=not scored)
    note = daily_note(str(played))
    return await open_seeded_table(registry, words, daily_match(played), name, note)


@route("GET", "/ui/daily/expert", STUDY)
async def expert_outcome(registry: Registry, jobs: Jobs, day: str) -> Json:
    played = _checked_day(day, registry, or_past=True)
    next_game = daily_match(played + timedelta(1)).game
    return await poll_expert(jobs, daily_match(played)) | {"next_game": next_game}
