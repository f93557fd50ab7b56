"""Refused requests: a status, a stable code and a translated message."""

from typing import Any

from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.words import Words

STATUSES = {
    "bad_token": 401,
    "not_host": 403,
    "not_member": 403,
    "not_local": 403,
    "foreign_origin": 403,
    "not_found": 404,
    "stale": 409,
    "id_reused": 409,
    "name_taken": 409,
    "table_full": 409,
    "paused": 409,
    "too_large": 413,
    "bad_request": 422,
    "illegal_move": 422,
    "slow_down": 429,
    "unavailable": 503,
}


class Refusal(GamesterError):
    """A refusal whose code is one of `STATUSES`."""


def bad_request(problem: Phrase) -> Refusal:
    return Refusal("bad_request", problem)


def stale() -> Refusal:
    return Refusal("stale", Phrase("The table has moved on since then."))


def paused() -> Refusal:
    return Refusal("paused", Phrase("The game is paused."))


def too_fast() -> Refusal:
    return Refusal("slow_down", Phrase("Not so fast. Try again in a moment."))


def explained(error: GamesterError, words: Words) -> tuple[int, dict[str, Any]]:
    """The status and the body. The library's own codes are all one kind of bad request here."""
    code = error.code if isinstance(error, Refusal) else "bad_request"
    return STATUSES[code], {"error": {"code": code, "message": words.phrase(error.phrase)}}


def no_help() -> Refusal:
    return bad_request(Phrase("This match is played without hints or taking back."))


def too_late() -> Refusal:
    problem = Phrase("Everyone has seen the table stop for this card, so it must be played now.")
    return Refusal("illegal_move", problem)


def no_such_table(typed: str) -> Refusal:
    return Refusal("not_found", Phrase("There is no table “{code}”.", code=quoted(typed)))


def private_table() -> Refusal:
    problem = Phrase("This table is private. Ask one of its members for an invitation.")
    return Refusal("not_member", problem)


def came_late() -> Refusal:
    problem = Phrase("Only a player can let someone host who came after the match began.")
    return Refusal("not_host", problem)
