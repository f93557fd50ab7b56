"""Wanting the best card at any moment, as the account allows, and how bots take part.

A bot is asked what it would do in an auction on a copy of the match, so `choose` is unchanged.
"""

from collections.abc import Mapping

from gamester.bots import Bot
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move, move
from gamester.games.speculant import ACCEPT, HIGHEST_BID, KEEP, OFFER, PASS, Market
from gamester.tables.interest import Interest, InterestRules

_LEAST_SHARE_OF_POT = 0.15  # a bot does not interrupt for less
_LEAST_RAISE = 1.5  # nor to repeat an offer that is much the same


class SpeculantInterest(InterestRules):
    def subject(self, deal: Game) -> str | None:
        """It changes with the best card, and when an auction of that card closes."""
        market: Market = deal.facts()
        if not deal.to_act or market.best is None:
            return None
        offered = sum(event.kind == "offered" and bool(event.cards) for event in deal.log)
        closed = offered - bool(market.auction and not market.auction.blind)
        return f"{deal.opening.deal_number} {market.best} {closed}"

    def most(self, deal: Game, seat: int) -> int:
        market: Market = deal.facts()
        is_on_sale = market.auction and not market.auction.blind
        if seat == market.holder or is_on_sale:
            return 0
        return deal.setup.options["limit"] or HIGHEST_BID


def unanswered(deal: Game, standing: Mapping[int, Interest]) -> dict[int, Interest]:
    """Those that the holder has not yet met with `keep`."""
    keeps = [index for index, (_, made) in enumerate(deal.moves) if made is KEEP]
    return {seat: each for seat, each in standing.items() if not keeps or keeps[-1] < each.moves}


def best_bot_offer(
    standing: Mapping[int, Interest], match: Match, bots: Mapping[int, Bot]
) -> tuple[int, int] | None:
    """The seat and amount of the highest opening bid, if it is worth telling the holder of."""
    match.play(match.to_act[0], OFFER)
    bids = {seat: bot.choose(match.view(seat)).amount or 0 for seat, bot in bots.items()}
    seat = max(bids, key=bids.__getitem__)
    highest = max((each.amount for each in standing.values()), default=0)
    least = min(_LEAST_SHARE_OF_POT * match.pot, match.options["limit"] or HIGHEST_BID)
    return (seat, bids[seat]) if bids[seat] >= max(2, least, _LEAST_RAISE * highest) else None


def hold_move(buyer: int, amount: int, match: Match, bots: Mapping[int, Bot]) -> Move:
    """`offer` if the holder would accept this bid, and otherwise the holder's own choice."""
    [holder] = match.to_act
    own = bots[holder].choose(match.view(holder))
    # Nobody is asked to accept a bid of the limit, so the one below it stands in.
    if bid := amount - (amount == match.options["limit"]):
        match.play(holder, OFFER)
        match.play(buyer, move("bid", amount=bid))
        while match.deal.together:
            match.play(match.to_act[0], PASS)
        if bots[holder].choose(match.view(holder)) is ACCEPT:
            return OFFER
    return own
