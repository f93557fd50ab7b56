"""The values and helpers that a rule's template may use."""

from collections.abc import Sequence
from typing import Any

from gamester.core.cards import PACK
from gamester.core.game import Game
from gamester.core.setup import Setup, make_setup
from gamester.rulebook.parts import page_parts
from gamester.words import Words


def template_values(setup: Setup, words: Words) -> dict[str, Any]:
    changed = house_rules(setup)

    def ours(text: str, option: str) -> str:
        """A default is our ruling; a value that the players chose is theirs."""
        return text if option in changed else f"[{text}](ruling)"

    game = setup.game
    return {
        **setup.options,
        "game": game,
        "reading": setup.reading,
        "players": len(setup.players),
        "changed": changed,
        "cut_winner": min(PACK, key=game.cut_order).rank,
        "deal_passes_left": game.next_dealer is Game.next_dealer,
        "count": count,
        "ours": ours,
        "all_of": words.all_of,
        **page_parts(setup, words).template_values(),
    }


def house_rules(setup: Setup) -> list[str]:
    """The options that differ from the reading's own."""
    game, options = setup.game, setup.options
    usual = dict(make_setup(game, setup.players, setup.reading).options)
    if "deals" not in game.readings[setup.reading]:
        usual["deals"] = game.default_deals(len(setup.players), options)
    return [name for name, value in options.items() if value != usual[name]]


def with_players(setup: Setup, players: int | Sequence[str]) -> Setup:
    """The same reading and house rules, for other players."""
    changes = {name: setup.options[name] for name in house_rules(setup)}
    return make_setup(setup.game, players, setup.reading, changes)


def count(n: int, forms: str) -> str:
    """`n` and its noun: "chip/chips", or in Russian the forms for 1, 2 and 5 in any one case."""
    one, *others = forms.split("/")
    if len(others) == 1:
        return f"{n:,} {one if n == 1 else others[0]}"
    few, many = others
    last = 0 if 11 <= n % 100 <= 14 else n % 10
    return f"{n} {one if last == 1 else few if 2 <= last <= 4 else many}"


def percent(share: float, words: Words, places: int = 0, *, signed: bool = False) -> str:
    return words.decimal(100 * share, places, signed=signed) + "%"
