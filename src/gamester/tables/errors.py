"""Refusals over HTTP: a status, a stable code and a translated message."""

from collections.abc import Mapping, Sequence
from typing import Any

from gamester.core.errors import GamesterError, Phrase, quoted
from gamester.words import Words

STATUSES = {
    "bad_token": 401,
    "not_host": 403,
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


def malformed(faults: Sequence[Mapping[str, Any]]) -> Refusal:
    """The first of Pydantic's complaints, in words that we can translate."""
    fault = faults[0]
    path = [str(part) for part in fault["loc"] if part not in ("body", "query", "path")]
    if fault["type"] == "json_invalid" or not path:
        return bad_request(Phrase("A JSON object was expected."))
    key = quoted(".".join(path))
    if fault["type"] == "missing":
        return bad_request(Phrase("“{key}” is missing.", key=key))
    value = quoted(fault["input"])
    return bad_request(Phrase("“{key}” cannot be “{value}”.", key=key, value=value))


def explained(error: GamesterError, words: Words) -> tuple[int, dict[str, Any]]:
    """The status and the body. The library's own codes are all one kind of bad request here."""
    code = error.code if isinstance(error, Refusal) else "bad_request"
    return STATUSES[code], {"error": {"code": code, "message": words.phrase(error.phrase)}}
