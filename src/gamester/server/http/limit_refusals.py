"""What someone who meets a limit is told: what there was too much of, and the limit's own name."""

import math

from gamester.core.errors import Phrase
from gamester.server.settings import MINUTE, Limit

_TOO_MUCH = {
    "requests": Phrase("Too many requests have come from your network"),
    "pages": Phrase("Too many pages have been opened from your network"),
    "moves": Phrase("Too many moves have come from your network"),
    "tables": Phrase("Too many new tables have come from your network"),
    "joins": Phrase("Too many people have joined tables from your network"),
    "code-guesses": Phrase("Too many wrong codes have come from your network"),
    "key-guesses": Phrase("Too many keys have been tried from your network"),
    "hints": Phrase("Too many hints have been asked for from your network"),
    "uploads": Phrase("Too many records have come from your network"),
    "uploads-at-once": Phrase("Too many records are coming from your network at once"),
    "study": Phrase("Too many rule pages and studies have been asked for from your network"),
    "rule-seconds": Phrase("Rule pages for your network have taken too much of the server's time"),
    "connections": Phrase("Too many new connections have come from your network"),
    "sockets": Phrase("Too many connections are open from your network"),
    "socket-messages": Phrase("Too many messages have come over this connection"),
    "server-sockets": Phrase("The server has no room for another connection"),
    "server-tables": Phrase("The server has no room for another open table"),
}


def limit_met(name: str, limit: Limit, seconds: int) -> Phrase:
    """The limit is written as `--limit` takes it, for whoever runs the server."""
    problem, setting = _TOO_MUCH[name], f"{name}={limit.most}"
    if not limit.seconds:
        return Phrase(
            "{problem} (limit {setting}). Try again in a moment.", problem=problem, setting=setting
        )
    return Phrase(
        "{problem} (limit {setting}). Try again in {minutes} min.",
        problem=problem,
        setting=setting,
        minutes=math.ceil(seconds / MINUTE),
    )
