"""Whether a subclass of a game still has the rules that a family's experts and odds assume."""

from functools import cache
from inspect import getattr_static

from gamester.core.game import Game

# Overriding these does not change how a deal is played with given options and players.
_NOT_RULES = {
    *("name", "players", "usual_players", "house_rules", "readings", "check_options"),
    *("default_deals", "match_is_won", "next_dealer", "cut_order", "guess_packs", "_abc_impl"),
    *("solo_players", "best_players", "luck", "possible_moves", "max_reward", "max_moves"),
}


@cache
def has_rules_of(game: type[Game], base: type[Game], *allowed: str) -> bool:
    """Whether `game` is `base`, or a subclass that overrides no rule other than the `allowed`."""
    rules = {name for name in dir(base) if not name.startswith("__")} - _NOT_RULES - {*allowed}
    return issubclass(game, base) and all(
        getattr_static(game, name) is getattr_static(base, name) for name in ("__init__", *rules)
    )
