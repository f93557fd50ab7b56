"""What may still happen at a locked table: its one match is played, paused or ended."""

from collections.abc import Mapping
from typing import Any

from gamester.core.errors import Phrase
from gamester.tables.errors import bad_request

_ALLOWED_KINDS = frozenset({"dealt", "moved", "orders", "ready", "reacted", "closed", "expired"})


def check_allowed_when_locked(kind: str, data: Mapping[str, Any]) -> None:
    if kind in _ALLOWED_KINDS:
        return
    # At the instant pace bots would not wait for the person to speak first.
    if kind == "settings" and data.keys() <= {"paused", "pace"} and data.get("pace") != "instant":
        return
    raise bad_request(Phrase("This table is for one match, with fixed players and rules."))
