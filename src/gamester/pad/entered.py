"""What is entered on a pad: deals, and the line-ups under which they were played."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from gamester.core.setup import Setup
from gamester.pad.fields import Outcome


class Lineup(NamedTuple):
    """Who sits where, and the game and its rules. It holds until the next one."""

    setup: Setup  # its names are not kept up to date
    changes: Mapping[str, Any]  # the house rules
    people: tuple[int, ...]  # by seat
    dealer: int  # the seat that deals first
    new_match: bool = False  # although the game is the same


class EnteredDeal(NamedTuple):
    id: str
    outcome: Outcome  # its players are seats
    at: float = 0
    dealer: int | None = None  # 1.1.0 stored none: it is whoever's turn it was
    annulled: bool = False  # it keeps its place and its dealer, and nobody pays
    removed: bool = False  # it is kept, so that it can be put back


def list_entries(outcome: Outcome) -> int:
    return sum(len(part) for part in outcome.values() if isinstance(part, list))
