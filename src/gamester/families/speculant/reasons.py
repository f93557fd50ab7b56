"""Why to buy, sell or keep a card: its worth, set against the price."""

from collections.abc import Sequence

from gamester.bots.assessment import Valuation
from gamester.bots.expert.wording import (
    Figure,
    decimal,
    how_often,
    percent,
    places_apart,
    sentences,
)
from gamester.core.errors import Phrase
from gamester.core.view import View
from gamester.families.speculant.lots import Lot, lot_at_stake, void_cost
from gamester.games.speculant import ACCEPT, OFFER, PEEK
from gamester.words.phrases import plural


def explain_only_move(view: View, only: Valuation) -> Phrase:
    return _worth_sentence(lot_at_stake(view), [])[0]


def explain_difference(view: View, better: Valuation, worse: Valuation) -> Phrase:
    moves = better.move, worse.move
    if PEEK in moves:
        cost = void_cost(view, view.pot)
        return plural(
            "Peeking voids the deal, and you alone add {n} to the pot.",
            "Peeking voids the deal, and you alone add {n} to the pot.",
            cost,
        )
    limit = view.setup.options["limit"]
    if OFFER in moves:
        opening, worth = _worth_sentence(lot_at_stake(view), [limit])
        return sentences(opening, _offer(better, worse, worth, limit))
    if ACCEPT in moves:
        bid = view.facts.auction.bid
        opening, worth = _worth_sentence(lot_at_stake(view), [bid])
        return sentences(opening, _answer(Figure("price", ACCEPT, bid), worth))
    opening, worth = _worth_sentence(lot_at_stake(view), [each.amount or 0 for each in moves])
    if all(each.amount for each in moves):
        return sentences(opening, _two_bids(better, worse, worth, limit))
    bid_made = better if better.move.amount else worse
    return sentences(opening, _bid_or_pass(bid_made, worth, limit))


def worth_figure(worth: float, prices: Sequence[int] = ()) -> Figure:
    """Shown closely enough to tell it from each of the prices."""
    if worth < 1:
        return Figure("worth", None, worth, Phrase("less than a chip"))
    least = int(round(worth, 1) < 10)
    places = max([least, *(places_apart(worth, price, least, 2) for price in prices)])
    shown = round(worth, places)
    if places:
        text = Phrase("about {tenths} chips", tenths=decimal(shown, places))
    else:
        text = plural("about {n} chip", "about {n} chips", round(shown))
    return Figure("worth", None, shown, text)


def _worth_sentence(on_sale: Lot, prices: Sequence[int]) -> tuple[Phrase, float]:
    """And the worth as it is shown."""
    chips = worth_figure(on_sale.worth, prices)
    card, often = on_sale.card, how_often(on_sale.wins)
    if card is None:
        told = Phrase(
            "The face-down card wins {often}, and is worth {chips}.", often=often, chips=chips
        )
    elif on_sale.wins:
        told = Phrase(
            "{card} wins {often}, so it is worth {chips}.", card=card, often=often, chips=chips
        )
    else:
        nothing = Figure("worth", None, 0, Phrase("it is worth nothing"))
        told = Phrase("{card} cannot win, so {nothing}.", card=card, nothing=nothing)
    return told, chips.number


def _offer(better: Valuation, worse: Valuation, worth: float, limit: int) -> Phrase:
    if better.move is OFFER and better.value > worse.value:
        return Phrase("To offer it risks nothing: you need sell only if someone bids more.")
    if limit and worth > limit:
        price = Figure("price", OFFER, limit)
        return Phrase("If you offer it, anyone can take it for only {limit}.", limit=price)
    return Phrase("Nobody is likely to bid more, so there is little point in offering it.")


def _answer(bid: Figure, worth: float) -> Phrase:
    if bid.number > worth:
        return Phrase("The bid of {bid} is more than that, so it pays to sell.", bid=bid)
    if bid.number < worth:
        return Phrase("The bid of {bid} is less than that, so it pays to keep the card.", bid=bid)
    return _fair_price(bid)


def _fair_price(bid: Figure) -> Phrase:
    return Phrase("At {bid}, a sale neither gains nor loses.", bid=bid)


def _price(bid: Valuation) -> Figure:
    return Figure("price", bid.move, bid.move.amount or 0)


def _bid_or_pass(made: Valuation, worth: float, limit: int) -> Phrase:
    bid = _price(made)
    if bid.number == worth:
        return _fair_price(bid)
    if bid.number > worth:
        return Phrase("To bid {bid} is to overpay, and passing costs nothing.", bid=bid)
    if bid.number == limit:
        return Phrase("A bid of {bid} buys it at once, for less than that.", bid=bid)
    if not made.figures["buys"]:
        return Phrase(
            "A bid of {bid} is too low to buy it, so it is no better than a pass.", bid=bid
        )
    return Phrase("At {bid} it would be a bargain, which a pass gives up.", bid=bid)


def _two_bids(better: Valuation, worse: Valuation, worth: float, limit: int) -> Phrase:
    good, bad = _price(better), _price(worse)
    if better.value == worse.value:
        return Phrase("Bids of {good} and {bad} come to the same.", good=good, bad=bad)
    if bad.number > worth:
        if good.number > worth:
            return Phrase("Both bids overpay, but {good} by less than {bad}.", good=good, bad=bad)
        return Phrase("To bid {bad} is to overpay, and to bid {good} is not.", good=good, bad=bad)
    if good.number < bad.number:
        return Phrase("Buying it for {good} leaves more profit than for {bad}.", good=good, bad=bad)
    if good.number == limit:
        return Phrase(
            "A bid of {good} buys it at once, while {bad} can be outbid or refused.",
            good=good,
            bad=bad,
        )
    chances = better.figures["buys"], worse.figures["buys"]
    places = places_apart(100 * chances[0], 100 * chances[1], 0, 1)
    return Phrase(
        "A bid of {good} is still a bargain, and is likelier to buy it than {bad}: "
        "about {likely} against {unlikely}.",
        good=good,
        bad=bad,
        likely=percent("buys", better.move, chances[0], places),
        unlikely=percent("buys", worse.move, chances[1], places),
    )
