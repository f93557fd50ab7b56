"""Compact JSON, in pieces that can be kept and joined."""

import json
from typing import Any

to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def json_members(data: dict[str, Any]) -> str:
    """An object's JSON without its braces."""
    return to_json(data)[1:-1]
