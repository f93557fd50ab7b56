"""The routes of the replay page. Nothing is stored, so each request carries its record."""

from gamester.routing import MOST_UPLOADED_BYTES, UPLOAD, Json, action, route
from gamester.tables.live_table import LiveTable
from gamester.web.page import Page
from gamester.web.replay import record_views
from gamester.web.replay.positions import Count
from gamester.words import Words


@route("GET", "/replay")
def upload_page() -> Page:
    return record_views.upload_page(MOST_UPLOADED_BYTES)


@route("GET", "/replay/{table}")
def latest_match_page(table: str) -> Page:
    return match_page(table, "")


@route("GET", "/replay/{table}/{number}")
def match_page(table: str, number: str) -> Page:
    return record_views.match_page(table, number, MOST_UPLOADED_BYTES)


@action("finished", method="GET")
async def finished_matches(live: LiveTable, words: Words) -> list[Json]:
    return await live.turns.collect(record_views.finished_matches(live.table.play.matches, words))


@route("POST", "/ui/replay/outline", UPLOAD, runs="step-worker")
def outline(upload: bytes, words: Words) -> Json:
    return record_views.outline(upload, words)


@route("POST", "/ui/replay/frames", UPLOAD, runs="step-worker")
def frames(
    upload: bytes, words: Words, deal: Count, number: Count = 0, side: int | None = None
) -> Json:
    return record_views.frame_chunk(upload, words, deal, side, number)


@route("POST", "/ui/replay/review", UPLOAD, runs="worker")
def review(upload: bytes, words: Words, after: Count = 0) -> Json:
    return record_views.continue_review(upload, words, after)
