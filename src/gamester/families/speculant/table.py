"""Bargaining out of turn, as the account allows: “I would give 12”, and the holder's “for sale”.

Neither is a move, so no view or record has them. A bot is asked what it would do in an auction on
a copy of the match, so `choose` is unchanged.
"""

from collections.abc import Mapping
from typing import NamedTuple

from gamester.bots import Bot
from gamester.core.errors import Phrase
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.moves import Move, move
from gamester.games.speculant import ACCEPT, HIGHEST_BID, KEEP, OFFER, PASS, Market
from gamester.routing import Json, action
from gamester.tables.draft import Draft
from gamester.tables.errors import bad_request, paused, stale
from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.play.family_part import FamilyPart
from gamester.tables.roster.members import Member

_LEAST_SHARE_OF_POT = 0.15  # a bot does not interrupt for less
_LEAST_RAISE = 1.5  # nor to repeat an offer that is much the same


class Interest(NamedTuple):
    subject: str
    amount: int
    moves: int  # of the deal, when it was shown


class Offers(FamilyPart):
    shown: dict[int, Interest]  # by seat, in this deal
    selling: str  # the subject that its holder will offer at the next chance

    @follows("dealt")
    @follows("taken_back")
    def _clear(self, _: Data) -> None:
        self.shown, self.selling = {}, ""

    @entry("selling", {"subject": str}, raises_version=False)
    def _sell(self, data: Data) -> None:
        """An empty subject withdraws it."""
        self.selling = data["subject"]

    @entry("interest", {"seat": int, "subject": str, "amount": int}, raises_version=False)
    def _show(self, data: Data) -> None:
        """An amount of 0 withdraws it."""
        assert self.play.match
        self.shown.pop(data["seat"], None)
        if data["amount"]:
            moves = len(self.play.match.deal.moves)
            self.shown[data["seat"]] = Interest(data["subject"], data["amount"], moves)

    def page_json(self, seat: int | None) -> Json:
        """What may be wanted, the most that this seat may show, and what all have shown."""
        match = self.play.match
        is_open = self.settings.pace != "instant" and not self.play.has_seeded_bots
        if not (match and is_open and (subject := subject_of(match.deal))):
            return {"interest": None}
        shown = sorted(standing(match.deal, self.shown).items(), key=lambda each: -each[1].amount)
        return {
            "interest": {
                "subject": subject,
                "selling": self.selling == subject,
                "most": 0 if seat is None else _most(match.deal, seat),
                "shown": [{"seat": each, "amount": interest.amount} for each, interest in shown],
            }
        }


@action("interest")
def show_interest(draft: Draft, caller: Member, subject: str, amount: int) -> None:
    """`subject` is what they were looking at, which may have gone."""
    table, seat = draft.table, draft.table.roster.seat_of(caller)
    now = table.family.page_json(seat).get("interest")
    if not now or now["subject"] != subject or seat is None:
        raise stale()
    if table.settings.paused:
        raise paused()
    if not now["most"]:
        raise bad_request(Phrase("You cannot ask for that card now."))
    if not 0 <= amount <= now["most"]:
        raise bad_request(Phrase("You can show from 1 to {most}.", most=now["most"]))
    if amount != next((each["amount"] for each in now["shown"] if each["seat"] == seat), 0):
        draft.add("interest", seat=seat, subject=subject, amount=amount)


@action("sell")
def offer_at_next_chance(draft: Draft, caller: Member, subject: str, selling: bool) -> None:
    table, match = draft.table, draft.table.play.match
    now = table.family.page_json(None).get("interest")
    if not match or not now or now["subject"] != subject:
        raise stale()
    if table.settings.paused:
        raise paused()
    if table.roster.seats[match.deal.facts().holder] not in table.companions(caller):
        raise bad_request(Phrase("Only its holder can offer the best card."))
    if selling != now["selling"]:
        draft.add("selling", subject=subject if selling else "")


def subject_of(deal: Game) -> str | None:
    """It changes with the best card, and when an auction of that card closes."""
    market: Market = deal.facts()
    if not deal.to_act or market.best is None:
        return None
    offered = sum(event.kind == "offered" and bool(event.cards) for event in deal.log)
    closed = offered - bool(market.auction and not market.auction.blind)
    return f"{deal.opening.deal_number} {market.best} {closed}"


def _most(deal: Game, seat: int) -> int:
    market: Market = deal.facts()
    is_on_sale = market.auction and not market.auction.blind
    if seat == market.holder or is_on_sale:
        return 0
    return deal.setup.options["limit"] or HIGHEST_BID


def standing(deal: Game, shown: Mapping[int, Interest]) -> dict[int, Interest]:
    subject = shown and subject_of(deal)
    return {seat: each for seat, each in shown.items() if each.subject == subject}


def unanswered(deal: Game, standing: Mapping[int, Interest]) -> dict[int, Interest]:
    """Those that the holder has not yet met with `keep`."""
    keeps = [index for index, (_, made) in enumerate(deal.moves) if made is KEEP]
    return {seat: each for seat, each in standing.items() if not keeps or keeps[-1] < each.moves}


def is_settled(deal: Game) -> bool:
    """Whether the best card has been kept or auctioned since it was turned."""
    for event in reversed(deal.log):
        if event.kind == "best":
            break
        if event.move is KEEP or (event.kind == "offered" and event.cards):
            return True
    return False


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
