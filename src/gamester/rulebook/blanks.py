"""What a rule's template may use: the options by name, and figures taken from the game itself."""

from typing import Any

from gamester.core.cards import PACK
from gamester.core.game import Game
from gamester.core.setup import Setup, agree
from gamester.games import comet, hannikin, minoru, speculant
from gamester.games._runs import Runs
from gamester.words import Words


def blanks_for(setup: Setup, words: Words) -> dict[str, Any]:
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
        **_figures(setup, words),
    }


def house_rules(setup: Setup) -> list[str]:
    """The options that differ from the reading's own."""
    game, options = setup.game, setup.options
    usual = dict(agree(game, setup.players, setup.reading).options)
    if "deals" not in game.readings[setup.reading]:
        usual["deals"] = game.default_deals(len(setup.players), options)
    return [name for name, value in options.items() if value != usual[name]]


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


def _figures(setup: Setup, words: Words) -> dict[str, Any]:
    game, players = setup.game, len(setup.players)
    if issubclass(game, Runs):
        missing = [card for card in (comet.TAKEN_OUT, *comet.SPARE) if card not in setup.cards]
        hand = len(game.share_out(setup.cards, setup)[0])
        return {
            "hand": hand,
            "left_over": len(setup.cards) - hand * players,
            "taken_out": [words.card(card) for card in missing],
        }
    if issubclass(game, speculant.Speculant):
        share = speculant.CARDS_EACH / len(setup.cards)
        return {
            "highest_bid": speculant.HIGHEST_BID,
            "most_added": speculant.MOST_ANTES_ADDED * setup.options["ante"],
            "dealt": speculant.CARDS_EACH * players,
            "voided": lambda players: percent(share * players, words),
        }
    if issubclass(game, minoru.Minoru):
        return {"odds": [minoru.ODDS[horse] for horse in minoru.HORSES]}
    if issubclass(game, hannikin.Hannikin):
        return {"abides": hannikin.MOST_HE_CAN_ABIDE}
    return {}
