"""Where an episode ends: with the first deal that counts, or after too many void ones."""

from gamester.core.match import Match

MOST_DEALS = 50


def needs_a_deal(match: Match) -> bool:
    """Before the first deal, and after a void one."""
    return not (match.deal.to_act or match.deals_played or match.closed)


def play(match: Match, move: str) -> None:
    """Move for the first seat that may. The last void deal allowed hands the pot back."""
    match.play(match.deal.to_act[0], move)
    if match.deal.void and match.deal_number >= MOST_DEALS:
        match.close()
