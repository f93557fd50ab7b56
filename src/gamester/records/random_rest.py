"""Dealing at random the cards that a record does not name."""

from collections.abc import Mapping, Sequence
from typing import Any

import tomli_w

from gamester.core.cards import Card
from gamester.core.hands import deal_layout, stack_pack
from gamester.core.match import Match
from gamester.core.notation import REST, card_tokens, read_card, write_pack
from gamester.core.shuffling import shuffled
from gamester.records import replay
from gamester.records.loading import load_toml


def with_random_rest(record: bytes, seed: int | None = None) -> str:
    """Only a last deal with no moves is changed, since moves depend on the cards that they met."""
    match, data = replay(record), load_toml(record)
    deals = data.get("deal")
    if not deals or deals[-1].get("moves") or deals[-1].get("choices"):
        return record.decode("utf-8-sig")
    last, order = deals[-1], shuffled(match.setup.cards, seed, "rest")
    cards = _from_hands(match, last, order) if "hands" in last else _from_pack(last, order)
    cards.pop("choices", None)
    deals[-1] = {**cards, "moves": []}
    return tomli_w.dumps(data)


def _from_pack(deal: Mapping[str, Any], order: Sequence[Card]) -> dict[str, Any]:
    tokens = card_tokens(deal["pack"])
    named = [read_card(token, order) for token in tokens if token != REST]
    gap = tokens.index(REST) if REST in tokens else len(named)
    unnamed = [card for card in order if card not in named]
    return {**deal, "pack": write_pack([*named[:gap], *unnamed, *named[gap:]])}


def _from_hands(match: Match, deal: Mapping[str, Any], order: Sequence[Card]) -> dict[str, Any]:
    setup = match.setup
    pack, draws = stack_pack(setup, match.dealer, deal["hands"], deal.get("trump"), order)
    if not draws:
        return {"pack": write_pack(pack)}
    # Only `hands` keeps a player's draws for them, and it leaves a sorted stock. So every card
    # of the stock is named as someone's later draw.
    places = deal_layout(setup, match.dealer).places
    hands = [[*(pack[at] for at in own), *drawn] for own, drawn in zip(places, draws, strict=True)]
    held = {card for hand in hands for card in hand}
    for card in order:
        if card not in held:
            min(hands, key=len).append(card)
    return {"hands": dict(zip(setup.players, map(write_pack, hands), strict=True))}
