"""Reading a view back from its JSON. The annotations of `View` and of a game's facts guide it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from gamester.catalogue import find_game
from gamester.core.cards import PACK, Card, CardSet, bits, card
from gamester.core.errors import GamesterError, Phrase
from gamester.core.events import Event
from gamester.core.game import Game
from gamester.core.moves import Move, move
from gamester.core.setup import make_setup
from gamester.core.view import View

_CARDS = {str(each): each for each in PACK}
_type_hints: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def view_from_json(data: Mapping[str, Any]) -> View:
    """An equal view, from `to_json()` or from the `view` of a table's state."""
    try:
        game = find_game(data["game"])
        parts = {
            "setup": make_setup(game, data["players"], data["reading"], data["options"]),
            "events": [_event(each, game) for each in data["events"]],
            "facts": _typed(data["facts"], _type_hints(game.facts).get("return")),
        }
        for name in {each.name for each in fields(View)} - parts.keys():
            parts[name] = _typed(data[name], _type_hints(View)[name])
    except GamesterError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        cause = f"{type(error).__name__}: {error}"
        problem = Phrase("This is not the JSON of a view. {cause}", cause=cause)
        raise GamesterError("bad_view", problem) from None
    return View(**parts)


def _event(data: Mapping[str, Any], game: type[Game]) -> Event:
    details = tuple(
        (name, _typed(value, game.detail_types.get(name)))
        for name, value in data.get("details", {}).items()
    )
    event: Event = _typed({**data, "details": ()}, Event)
    return event._replace(details=details)


def _typed(value: Any, kind: Any) -> Any:
    """JSON data as a value of this type. With no type, lists are tuples and cards are cards."""
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if value is None:
        return None
    if origin in (UnionType, Union):
        return _typed(value, next(each for each in arguments if each is not NoneType))
    if kind is Card:
        return card(value)
    if kind is CardSet:
        return CardSet(bits(map(card, value)))
    if kind is Move:
        return _move(value)
    if hasattr(kind, "_fields"):  # keys that a later release adds are left out
        known = _type_hints(kind).keys() & value.keys()
        return kind(**{name: _typed(value[name], _type_hints(kind)[name]) for name in known})
    if isinstance(value, list | tuple):
        return _sequence(value, origin, arguments)
    if isinstance(value, Mapping):
        key, part = arguments or (str, None)
        return {
            int(name) if key is int else _typed(name, key): _typed(each, part)
            for name, each in value.items()
        }
    return value if kind is str else _CARDS.get(value, value)


def _sequence(values: Sequence[Any], origin: Any, arguments: tuple[Any, ...]) -> Sequence[Any]:
    if origin is tuple and arguments and ... not in arguments:
        return tuple(map(_typed, values, arguments))
    parts = [_typed(each, arguments[0] if arguments else None) for each in values]
    return parts if origin is list else tuple(parts)


def _move(text: str) -> Move:
    verb, *words = text.split()
    played = next((_CARDS[word] for word in words if word in _CARDS), None)
    amount = next((int(word) for word in words if word.isdecimal()), None)
    target = " ".join(word for word in words if word not in _CARDS and not word.isdecimal())
    return move(verb, target=target or None, card=played, amount=amount)
