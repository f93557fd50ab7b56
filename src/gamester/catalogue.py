"""Finding the games: every file in `gamester.games`, and other packages' entry points."""

import importlib
import inspect
import pkgutil
from collections.abc import Sequence
from functools import cache

import gamester.games
from gamester.core.errors import BadOption, Phrase, quoted, with_suggestion
from gamester.core.family import Part, family_part
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.names import slug
from gamester.core.precomputed import precomputed
from gamester.core.setup import make_setup
from gamester.words import LANGUAGES, game_words

ENTRY_POINT_GROUP = "gamester.games"
# Lists start with these, in this order. Any other game follows.
_FIRST = ("minoru", "speculant", "one-and-thirty", "bone-ace", "hannikin", "manille", "comet")


@cache
def all_games() -> dict[str, type[Game]]:
    modules = [
        f"gamester.games.{module.name}"
        for module in pkgutil.iter_modules(gamester.games.__path__)
        if not module.name.startswith("_")
    ]
    modules += added_game_modules()
    found: dict[str, type[Game]] = {}
    for module in modules:
        for _, member in inspect.getmembers(importlib.import_module(module), inspect.isclass):
            if issubclass(member, Game) and "name" in vars(member):
                found.setdefault(member.name, member)
    return {name: found[name] for name in (*_FIRST, *sorted(found))}


@precomputed
def added_game_modules() -> list[str]:
    from importlib.metadata import entry_points  # late, so that the static site need not send it

    return [entry.module for entry in entry_points(group=ENTRY_POINT_GROUP)]


def find_game(name: object) -> type[Game]:
    if game := all_games().get(slug(str(name))):
        return game
    problem = Phrase("There is no game “{name}”.", name=quoted(name))
    raise BadOption("unknown_game", with_suggestion(problem, name, all_games()))


def game_called(name: str) -> type[Game]:
    """A game by its name, or by its title in any language."""
    if (typed := slug(name)) not in all_games():
        for game in all_games().values():
            if typed in (slug(game_words(game, each)["title"]) for each in LANGUAGES):
                return game
    return find_game(name)


def all_family_parts(module: str, default: type[Part]) -> list[type[Part]]:
    """That part of each family that has one."""
    parts = dict.fromkeys(family_part(game, module, default) for game in all_games().values())
    return [part for part in parts if part is not default]


def game_names() -> list[str]:
    return list(all_games())


def new_match(
    game: str,
    *,
    players: int | Sequence[str],
    reading: str | None = None,
    dealer: int | str | None = None,
    seed: int | None = None,
    **options: object,
) -> Match:
    """A match that waits for its first `next_deal()`.

    `dealer` is a seat, a name or "cut"; by default the last player deals. With a `seed`, the
    number of a deal fixes its pack.
    """
    return Match(make_setup(find_game(game), players, reading, options), dealer, seed)
