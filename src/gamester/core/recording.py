"""Writing a match as a TOML record."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import tomli_w

from gamester.core.deal import Pack
from gamester.core.moves import Move
from gamester.core.notation import write_pack
from gamester.core.setup import Setup

FORMAT = 1


class PlayedDeal(NamedTuple):
    dealer: int
    packs: tuple[Pack, ...]
    moves: Sequence[tuple[int, Move]]


def record_pieces(
    setup: Setup,
    dealer: int,
    deals: Iterable[PlayedDeal],
    *,
    closed: bool,
    remarks: Mapping[str, Any],
) -> Iterator[str]:
    head = {
        "format": FORMAT,
        "game": setup.game.name,
        "reading": setup.reading,
        "players": setup.players,
        "dealer": setup.players[dealer],
        **({"closed": True} if closed else {}),
        **remarks,
        "options": setup.options,
    }
    yield tomli_w.dumps(head, indent=2)
    for deal in deals:  # one by one, or tomli-w would fold short deals into an inline array
        yield "\n[[deal]]\n" + tomli_w.dumps(_deal_table(setup, deal), indent=2)


def _deal_table(setup: Setup, deal: PlayedDeal) -> dict[str, Any]:
    pack, *reshuffles = map(write_pack, deal.packs)
    return {
        "pack": pack,
        **({"reshuffles": reshuffles} if reshuffles else {}),
        "moves": [f"{setup.players[seat]}: {move}" for seat, move in deal.moves],
    }
