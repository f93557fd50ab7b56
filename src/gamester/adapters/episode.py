"""Where an episode ends: with the first deal that counts, or after too many void ones."""

from collections.abc import Sequence

from gamester.core.match import Match
from gamester.core.moves import Move

MAX_DEALS = 50


def needs_a_deal(match: Match) -> bool:
    """Before the first deal, and after a void one."""
    return not (match.deal.to_act or match.deals_played or match.over)


def deal(match: Match, pack: str | None = None, reshuffles: Sequence[str] = ()) -> None:
    match.next_deal(pack, reshuffles)
    _close_after_last_void_deal(match)


def play(match: Match, move: str) -> None:
    """Move for the first seat that may."""
    match.play(match.deal.to_act[0], move)
    _close_after_last_void_deal(match)


def forced_move(match: Match) -> Move | None:
    """The move of the first seat that may move, if it has no other."""
    legal = match.legal_moves(match.deal.to_act[0]) if match.deal.to_act else []
    return legal[0] if len(legal) == 1 else None


def _close_after_last_void_deal(match: Match) -> None:
    if match.deal.void and match.deal_number >= MAX_DEALS:
        match.close()
