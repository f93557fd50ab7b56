"""Building the pack that deals each player the cards that they are said to hold.

A sorted pack is dealt to learn which places go to whom, so no game states its deal twice.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from gamester.core.cards import Card
from gamester.core.deal import Opening, Pack
from gamester.core.errors import BadOption, BadRecord, Phrase, quoted
from gamester.core.notation import REST, card_tokens, read_card
from gamester.core.setup import Setup

Hand = str | Sequence[str | Card]
# By name or by seat, or else a list in the order of the players.
Hands = Mapping[str, Hand] | Mapping[int, Hand] | Sequence[Hand]


class DealLayout(NamedTuple):
    """Which places of the pack, from 0 at the top, the deal gives to whom."""

    places: tuple[tuple[int, ...], ...]  # for each seat, in the order of its hand
    trump: int | None  # the card that is turned for trumps
    draws: bool  # whether a hand may go on with the cards that its player draws

    @property
    def hand_sizes(self) -> list[int]:
        """How many cards each seat is dealt. All are 0 in a game without hands."""
        return [len(places) for places in self.places]


class StackedPack(NamedTuple):
    pack: Pack
    draws: tuple[Pack, ...]  # the cards named for each seat to draw; empty if nobody has any


def deal_layout(setup: Setup, dealer: int) -> DealLayout:
    """Found by dealing a sorted pack, so that no game has to state its deal twice."""
    zeros = (0,) * len(setup.players)
    deal = setup.game(setup, Opening(1, 0, dealer, zeros, 0, zeros, zeros), setup.cards, 0)
    deal.start()
    turned = [card for event in deal.log if event.kind == "trump" for card in event.cards if card]
    return DealLayout(
        tuple(tuple(map(setup.cards.index, hand)) for hand in deal.hands),
        setup.cards.index(turned[0]) if turned else None,
        setup.game.hands_name_draws,
    )


def stack_pack(
    setup: Setup,
    dealer: int,
    hands: Hands,
    trump: str | Card | None = None,
    rest: Iterable[Card] | None = None,
) -> StackedPack:
    """The pack for these hands. Unnamed cards fill the short ones from eldest, then the stock.

    They are taken in the order of `...`, or of `rest`, which holds all the game's cards.
    """
    layout = deal_layout(setup, dealer)
    if not any(layout.places):
        raise _bad_hands(Phrase("Nobody holds cards in this game. Give “pack”, not “hands”."))
    named: set[Card] = set()
    given = _read_hands(setup, layout, hands, named)
    placed: dict[int, Card] = {}
    if trump is not None:
        if layout.trump is None:
            raise _bad_hands(Phrase("Under these rules no card is turned for trumps."))
        placed[layout.trump] = _read_trump(setup, trump, named)

    unnamed = (card for card in rest or setup.cards if card not in named)
    draws: list[Pack] = [()] * len(given)
    from_eldest = [*range(dealer + 1, len(given)), *range(dealer + 1)]
    for seat in from_eldest:
        places = layout.places[seat]
        hand = given[seat] + list(islice(unnamed, max(0, len(places) - len(given[seat]))))
        if len(hand) < len(places):
            problem = Phrase("Too few cards are left to deal: {name}.", name=setup.players[seat])
            raise _bad_hands(problem)
        placed.update(zip(places, hand, strict=False))
        draws[seat] = tuple(hand[len(places) :])
    bottom = [card for seat in from_eldest for card in draws[seat]]
    stock = iter([*unnamed, *reversed(bottom)])
    pack = tuple(placed.get(place) or next(stock) for place in range(len(setup.cards)))
    return StackedPack(pack, tuple(draws) if bottom else ())


def check_dealt(setup: Setup, dealer: int, pack: Pack, dealt: Sequence[Sequence[Card]]) -> None:
    """Refuse a game whose deal depends on the cards, since its layout cannot be known."""
    for places, hand in zip(deal_layout(setup, dealer).places, dealt, strict=True):
        if {pack[place] for place in places} != set(hand):
            problem = Phrase("This game's deal depends on the cards. Give “pack”, not “hands”.")
            raise _bad_hands(problem)


def _read_hands(
    setup: Setup, layout: DealLayout, hands: object, named: set[Card]
) -> list[list[Card]]:
    given: dict[int, list[Card]] = {}
    for who, hand in _entries(hands):
        try:
            seat = setup.seat_of(who)
        except BadOption as error:
            raise BadRecord(error.code, error.phrase) from None
        try:
            if seat in given:
                raise _bad_hands(Phrase("This player already has a hand."))
            given[seat] = cards = _read_cards(setup, hand, named)
            if len(cards) > len(layout.places[seat]) and not layout.draws:
                problem = Phrase(
                    "Too many cards: {count}, where the deal gives {most}.",
                    count=len(cards),
                    most=len(layout.places[seat]),
                )
                raise _bad_hands(problem)
        except BadRecord as error:
            problem = Phrase(
                "The hand of {name}: {problem}", name=setup.players[seat], problem=error.phrase
            )
            raise BadRecord(error.code, problem) from None
    return [given.get(seat, []) for seat in range(len(setup.players))]


def _entries(hands: object) -> Iterable[tuple[object, object]]:
    if isinstance(hands, Mapping):
        return hands.items()
    if isinstance(hands, list | tuple):
        return enumerate(hands)
    raise _bad_hands(Phrase("“hands” must give cards to players by name, seat or order."))


def _read_trump(setup: Setup, trump: object, named: set[Card]) -> Card:
    cards = _read_cards(setup, [trump], named)
    if len(cards) != 1:
        problem = Phrase("The trump is one card, such as 7H, not “{text}”.", text=quoted(trump))
        raise _bad_hands(problem)
    return cards[0]


def _read_cards(setup: Setup, hand: object, named: set[Card]) -> list[Card]:
    """The cards of one hand, which are added to `named`."""
    parts = hand if isinstance(hand, list | tuple) else [hand]
    if not all(isinstance(part, str | Card) for part in parts):
        raise _bad_hands(Phrase("Cards must be text, such as “10D KH”."))
    tokens = card_tokens(" ".join(map(str, parts)))
    cards = []
    for token in tokens[:-1] if tokens[-1:] == [REST] else tokens:
        if token == REST:
            raise _bad_hands(Phrase("In a hand, “...” may stand only at the end."))
        card = read_card(token, setup.cards)
        if card in named:
            raise BadRecord("repeated_card", Phrase("{card} is given twice.", card=card))
        named.add(card)
        cards.append(card)
    return cards


def _bad_hands(problem: Phrase) -> BadRecord:
    return BadRecord("bad_hands", problem)
