"""Compact JSON, in pieces that can be kept and joined."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from gamester.core.cards import PACK, Card, CardSet
from gamester.core.view import plain

CARD_JSON = tuple(f'"{card}"' for card in PACK)
to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


def json_members(data: dict[str, Any]) -> str:
    """An object's JSON without its braces."""
    return to_json(data)[1:-1]


def cards_json(cards: Iterable[Card]) -> str:
    return f"[{','.join(map(CARD_JSON.__getitem__, cards))}]"


_card_set_json = lru_cache(4096)(cards_json)


def part_json(value: Any) -> str:
    """The same as `to_json(plain(value))`, and several times faster for what most moves change."""
    kind = type(value)
    if kind is CardSet:
        return _card_set_json(value)
    if kind is int:
        return str(value)
    if kind is tuple:
        return f"[{','.join([part_json(each) for each in value])}]"
    return CARD_JSON[value] if kind is Card else to_json(plain(value))
