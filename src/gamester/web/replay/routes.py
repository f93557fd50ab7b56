"""The routes of the replay page. Nothing is stored, so each request carries its record."""

from gamester.catalogue import find_game
from gamester.routing import MOST_UPLOADED_BYTES, UPLOAD, Json, action, route
from gamester.tables.roster.members import Member
from gamester.tables.table import Table
from gamester.web.page import Page
from gamester.web.replay import record_views
from gamester.web.replay.positions import Count
from gamester.words import Words, game_words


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
def finished_matches(table: Table, caller: Member, words: Words) -> list[Json]:
    """Each with the caller's seat in it, if they had one, and the kinds of bot that played."""
    played = table.play.played[: table.play.number - (table.play.status != "over")]
    games = {each.game for each in played}
    titles = {game: game_words(find_game(game), words.language)["title"] for game in games}
    members = table.roster.members
    return [
        {
            "number": number,
            "title": titles[each.game],
            "seat": each.seats.index(caller.id) if caller.id in each.seats else None,
            "bots": sorted({members[member].bot or "" for member in each.seats} - {""}),
        }
        for number, each in enumerate(played, 1)
    ]


@route("POST", "/ui/replay/outline", UPLOAD, runs="step-worker")
def outline(upload: bytes, words: Words) -> Json:
    return record_views.outline(upload, words)


@route("POST", "/ui/replay/frames", UPLOAD, runs="step-worker")
def frames(
    upload: bytes, words: Words, deal: Count, number: Count = 0, side: int | None = None
) -> Json:
    return record_views.frame_chunk(upload, words, deal, side, number)


@route("POST", "/ui/replay/review", UPLOAD, runs="worker")
def review(upload: bytes, words: Words, after: Count = 0, brief: Count = 0) -> Json:
    return record_views.continue_review(upload, words, after, brief=bool(brief))
