"""What counts as one choice, when a move is taken back."""

from gamester.core.match import Match


def is_mid_slip(match: Match, seat: int | None) -> bool:
    """Whether this seat has just placed a bet, so that its next move belongs with that one."""
    if not match.deal.together or not match.deal.moves:
        return False
    mover, move = match.deal.moves[-1]
    return mover == seat and move.target is not None
