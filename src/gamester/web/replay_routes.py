"""The routes of the replay page. Nothing is stored, so each request carries its record."""

from gamester.web import replay
from gamester.web.page import Page
from gamester.web.positions import Count
from gamester.web.routes import MOST_UPLOADED_BYTES, Json, TableRequest, route
from gamester.words import Words


@route("GET", "/replay")
def upload_page() -> Page:
    return replay.upload_page(MOST_UPLOADED_BYTES)


@route("GET", "/replay/{code}")
def latest_match_page(code: str) -> Page:
    return match_page(code, "")


@route("GET", "/replay/{code}/{number}")
def match_page(code: str, number: str) -> Page:
    return replay.match_page(code, number, MOST_UPLOADED_BYTES)


@route("GET", "/ui/tables/{code}/finished")
async def finished_matches(request: TableRequest) -> list[Json]:
    live = request.live
    return await live.turns.collect(replay.finished_matches(live.table.matches, request.words))


@route("POST", "/ui/replay/outline", runs="step-worker")
def outline(upload: bytes, words: Words) -> Json:
    return replay.outline(upload, words)


@route("POST", "/ui/replay/frames", runs="step-worker")
def frames(
    upload: bytes, words: Words, deal: Count, number: Count = 0, side: int | None = None
) -> Json:
    return replay.frame_chunk(upload, words, deal, side, number)


@route("POST", "/ui/replay/review", runs="worker")
def review(upload: bytes, words: Words, after: Count = 0) -> Json:
    return replay.continue_review(upload, words, after)
