"""Building a match from a view: guess the pack, replay the moves, and check the view."""

import random
from collections.abc import Sequence

from gamester.core.cards import Card
from gamester.core.deal import Pack
from gamester.core.errors import GamesterError, Phrase
from gamester.core.events import Event
from gamester.core.match import Match
from gamester.core.view import View

_MAX_GUESSES = 200
_MAX_REPAIRS = 400


def sample(view: View, rng: random.Random) -> Match:
    """A match in which this seat would have an equal view, with unseen cards dealt anew."""
    seed = rng.getrandbits(64)  # for the deals to come
    for _ in range(_MAX_GUESSES):
        packs: Sequence[Pack] = ()
        if view.deal_number:
            packs = view.setup.game.guess_packs(view, rng) or [_repaired_pack(view, rng)]
        match = Match.starting_at(view.setup, view.opening, packs, seed)
        if (
            all(_replay_event(match, event) for event in view.events)
            and match.view(view.seat) == view
        ):
            return match
    raise GamesterError("no_sample", Phrase("No pack was found that agrees with this view."))


def _replay_event(match: Match, event: Event) -> bool:
    """Do what a player did, if this event is such a thing. False if it cannot be done."""
    if event.move is not None and event.seat is not None:
        try:
            match.play(event.seat, event.move)
        except GamesterError:
            return False
    elif event.kind == "closed":
        match.close()
    return True


def _repaired_pack(view: View, rng: random.Random) -> Pack:
    """Start from any pack, and exchange two cards wherever its deal first leaves the view."""
    pack = list(view.setup.cards)
    rng.shuffle(pack)
    for _ in range(_MAX_REPAIRS):
        exchange = _next_exchange(view, tuple(pack), rng)
        if exchange is None:
            break
        first, second = map(pack.index, exchange)
        pack[first], pack[second] = pack[second], pack[first]
    return tuple(pack)


def _next_exchange(view: View, pack: Pack, rng: random.Random) -> tuple[Card, Card] | None:
    match = Match.starting_at(view.setup, view.opening, [pack], 0)
    seen = match.view(view.seat).events
    for place, wanted in enumerate(view.events):
        if place == len(seen):
            if not _replay_event(match, wanted):
                return _exchange_to_allow(wanted, match, view, rng)
            seen = match.view(view.seat).events
        if place == len(seen):
            return None
        if seen[place] != wanted:
            return _exchange_to_show(wanted, seen[place])
    return None


def _exchange_to_show(wanted: Event, got: Event) -> tuple[Card, Card] | None:
    extra = [card for card in got.cards if card not in wanted.cards]
    missing = [card for card in wanted.cards if card not in got.cards]
    pairs = (
        zip(extra, missing, strict=False) if extra else zip(got.cards, wanted.cards, strict=False)
    )
    return next(((one, other) for one, other in pairs if one and other and one != other), None)


def _exchange_to_allow(
    wanted: Event, match: Match, view: View, rng: random.Random
) -> tuple[Card, Card] | None:
    """Give the mover the card that they played, or else some other hand."""
    if wanted.seat is None or wanted.move is None:
        return None
    deal = match.deal
    seen = deal.seen_by_all | (0 if view.seat is None else deal.seen_by[view.seat])
    hand = deal.hands[wanted.seat]
    hidden = [card for card in hand if not card.bit & seen]
    elsewhere = [card for card in view.setup.cards if not card.bit & seen and card not in hand]
    if not hidden or not elsewhere:
        return None
    played = wanted.move.card
    return rng.choice(hidden), played if played and played in elsewhere else rng.choice(elsewhere)
