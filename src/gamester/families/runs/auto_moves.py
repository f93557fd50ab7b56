"""When a run plays itself, and when the 9♦ does: at a table, in a lesson and in the terminal."""

from gamester.bots.auto_moves import AutoMoves
from gamester.core.cards import CardSet, bits, card, cards_in
from gamester.core.match import Match
from gamester.core.moves import Move
from gamester.core.view import View
from gamester.games._runs import ABOVE, NINE, PASS, PLAY, Runs


def runs_deal(match: Match) -> Runs:
    assert isinstance(match.deal, Runs)
    return match.deal


def may_arm(view: View) -> bool:
    """Whether this seat may order the 9♦ to be played at its first chance."""
    return nine_is_optional(view) and NINE in view.hand


def nine_is_optional(view: View) -> bool:
    """Whether someone may be holding a 9♦ that they are free to play or to keep."""
    return view.setup.options.get("comet") != "must" and NINE not in view.laid


def several_cards_fit(deal: Runs) -> bool:
    """Whether, for all the table knows, more than one needed card is still in play."""
    return (deal.needed & bits(deal.setup.cards) & ~deal.seen_by_all).bit_count() > 1


def is_for_its_holder_to_lay(match: Match, move: Move, nine_order: str) -> bool:
    """Any card but a 9♦ that cuts in, or is ordered to. A wait for that would show its holder."""
    if move is not PLAY[NINE]:
        return move is not PASS
    needed = match.deal.facts().needed
    return not needed or (NINE in needed and nine_order != "play")


class RunsAutoMoves(AutoMoves):
    def in_lesson(self, match: Match, seat: int) -> Move | None:
        """Only the passes that a table would make. Every card is the lesson's to play."""
        return PASS if auto_move(match, seat, "auto") is PASS else None

    def forced_move(self, view: View, *, watched: bool) -> Move | None:
        # If only the holder of the 9♦ were asked, the asking would name them.
        if watched and view.facts.needed and nine_is_optional(view):
            return None
        return view.legal_moves[0] if len(view.legal_moves) == 1 else None

    def default_move(self, view: View) -> Move | None:
        moves = [move for move in view.legal_moves if move is not PLAY[NINE]] or view.legal_moves
        return moves[0] if len(moves) == 1 and view.facts.needed else None


def replaceable_cards(view: View) -> CardSet:
    """What a run needs now or may need later. A card that is gone can still be needed."""
    options, cards = view.setup.options, int(view.facts.needed)
    above = ABOVE[options.get("runs", "suit")]
    for top in cards_in(bits(view.setup.cards) & ~bits([*view.laid, NINE])):
        cards |= above[top]
    if options.get("comet") == "may":  # then it is only for someone who cannot follow
        cards &= ~bits(view.hand)
    return CardSet(cards & ~NINE.bit)


def _is_nine_due(match: Match, seat: int, order: str) -> bool:
    """Whether this order plays the 9♦ now. One that names a card lapses once its chance is gone."""
    if order in ("play", "hold", "ask"):
        return order == "play"
    deal = runs_deal(match)
    is_last = len(deal.hands[seat]) == 1
    if order == "auto":
        return is_last
    named = card(order)
    return bool(deal.needed & named.bit) or (
        is_last and named not in replaceable_cards(match.view(seat))
    )


def auto_move(match: Match, seat: int, nine_order: str) -> Move | None:
    """The 9♦ goes as its holder has ordered, or if it must."""
    deal = runs_deal(match)
    legal, cards_left = match.legal_moves(seat), len(deal.hands[seat])
    if not deal.needed:
        return legal[0] if cards_left == 1 else None
    if PLAY[NINE] in legal:
        if nine_order == "ask" and len(legal) > 1:
            return None
        forced = len(legal) == 1 and not deal.needed & NINE.bit
        if forced or _is_nine_due(match, seat, nine_order):
            return PLAY[NINE]
    if PASS in legal:
        return PASS
    # If one fitting card played itself and a choice of two did not, the stop would show the hand.
    if several_cards_fit(deal) and cards_left > 1:
        return None
    return next(move for move in legal if move.card and move.card.bit & deal.needed)
