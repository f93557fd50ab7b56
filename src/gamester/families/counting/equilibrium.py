"""Equilibrium play for two at Hannikin and One-and-Thirty. `benchmarks/equilibrium.py` finds it.

Each situation has a total to stick at, and the hands that depart from that, each with its chance
of drawing.
"""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from gamester.core.view import View
from gamester.games._counting import VALUES, WILLUGHBY
from gamester.games.hannikin import Hannikin
from gamester.games.one_and_thirty import OneAndThirty

STRATEGIES = Path(__file__).with_name("equilibrium.json")


def chance_of_drawing(view: View) -> float | None:
    """None unless two play one of these games by the default rules, at any stake."""
    setup = view.setup
    if len(setup.players) != 2 or setup.game not in (Hannikin, OneAndThirty):
        return None
    if any(setup.options[name] != value for name, value in WILLUGHBY.items() if name != "stake"):
        return None
    answer = next((event.detail("can") for event in view.events if event.kind == "answered"), None)
    eldest_cards = len(view.hands[1 - view.dealer]) if view.seat == view.dealer else None
    threshold, departures = _strategies()[view.game][situation_key(answer, eldest_cards)]
    values = [VALUES[1][card] for card in view.hand]
    return float(departures.get(hand_key(values), sum(values) < threshold))


def situation_key(answer: bool | None, eldest_cards: int | None) -> str:
    """`answer` is eldest's, in Hannikin. `eldest_cards` is None while eldest is playing."""
    seat = "eldest" if eldest_cards is None else f"dealer against {eldest_cards}"
    return seat + {None: "", True: ", can", False: ", cannot"}[answer]


def hand_key(values: Iterable[int]) -> str:
    return " ".join(map(str, sorted(values)))


@cache
def _strategies() -> Any:
    return json.loads(STRATEGIES.read_bytes())
