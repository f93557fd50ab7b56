"""What someone at a real table would enter on a pad, read off a finished deal, and its keeper."""

from itertools import chain

from in_process import Person, ok

from gamester.catalogue import find_game
from gamester.games._runs import NINE
from gamester.pad.entered import EnteredDeal
from gamester.pad.fields import read_outcome
from gamester.pad.score_pad import ScorePad


def outcome_of(deal):
    return _READERS[deal.family](deal)


def _events(deal, kind):
    return [event for event in deal.log if event.kind == kind]


def _minoru(deal):
    winners = list(deal.winners) if deal.setup.options["ties"] == "all" else deal.winners[0]
    return {"bets": [bet._asdict() for bet in deal.bets], "winners": winners}


def _speculant(deal):
    sales = [
        {"seller": e.to, "buyer": e.seat, "price": e.amount, "blind": e.detail("card") is None}
        for e in _events(deal, "paid")
        if e.reason == "sale"
    ]
    [end] = _events(deal, "void") + _events(deal, "won")
    key = {"speculator": "speculator", "peek": "peeker", None: "winner"}[end.reason]
    return {"sales": sales, key: end.seat}


def _counting(deal):
    totals = [None] * deal.count
    for shown in _events(deal, "shown"):
        totals[shown.seat] = "over" if shown.amount > deal.target else shown.amount
    return {"totals": totals, "bone": next((e.seat for e in _events(deal, "bone")), None)}


def _runs(deal):
    plays = [(seat, move.card) for seat, move in deal.moves if move.card]
    winner, last = plays[-1]
    seats = range(deal.count)
    outcome = {
        "winner": winner,
        "cards_left": [len(hand) or None for hand in deal.hands],
        "kings_left": [sum(card.rank == 13 for card in hand) or None for hand in deal.hands],
        "nine_left": next((seat for seat in seats if NINE in deal.hands[seat]), None),
        "nine_played": next((seat for seat, card in plays if card is NINE), None),
    }
    for key, rank in ("kings_played", 13), ("aces_led", 1):
        outcome[key] = [
            sum(s == seat and c.rank == rank for s, c in plays) or None for seat in seats
        ]
    asked_who_has_it = deal.setup.options.get("settle") != "kings"
    if outcome["nine_played"] is None and not (asked_who_has_it and NINE in chain(*deal.hands)):
        outcome["nine_played"] = "nobody"
    order = [seat for seat, _ in plays]
    outcome["opera"] = set(order[order.index(winner) :]) == {winner}
    if last is NINE:
        [*_, before] = [e for e in deal.log if e.kind == "lead" or (e.move and e.move.card)][:-1]
        stood_for = [e.detail("needed") for e in _events(deal, "stands_for")]
        a_nine = all(card.rank == 9 for needed in stood_for for card in needed)
        outcome["ending"] = "as_a_nine" if before.kind != "lead" and a_nine else "on_manille"
    return outcome


_READERS = {"minoru": _minoru, "speculant": _speculant, "counting": _counting, "runs": _runs}


def enter(pad: ScorePad, outcome, place=None):
    """Add a deal as 1.1.0 did, or correct the one at `place`. Returns the outcome as stored."""
    id = f"deal-{len(pad.deals) if place is None else place}"
    position = pad.position_at(pad.place_of(id) or len(pad.items))
    deal = position.pay(EnteredDeal(id, outcome))
    stored = read_outcome(position.form.fields(deal.dealer), outcome)
    pad.enter(EnteredDeal(id, stored))
    return stored


class PadKeeper(Person):
    """The phone that keeps a pad."""

    @classmethod
    def open(cls, app, game, players=("Anna", "Boris", "Clara"), **options):
        rules = {"game": game, "reading": next(iter(find_game(game).readings)), "options": options}
        body = rules | {"players": players, "dealer": len(players) - 1}
        return cls(app, **ok(app.http.post("/ui/pads", json=body))).connect()

    @property
    def pad(self):
        return self.page["pad"]

    @property
    def totals(self):
        return dict(zip(self.pad["labels"], self.pad["balances"], strict=True))

    def change(self, action, **body):
        return self.ui(f"pad/{action}", version=self.pad["version"], **body)

    def enter(self, id, **outcome):
        return ok(self.change("enter", id=id, outcome=outcome))

    def seat(self, chairs, newcomers=(), sitting_out=(), dealer=None):
        dealer = chairs[-1] if dealer is None else dealer
        body = {"chairs": chairs, "newcomers": newcomers, "sitting_out": sitting_out}
        return self.change("players", dealer=dealer, **body)

    def play(self, game, **options):
        reading = next(iter(find_game(game).readings))
        return self.change("rules", game=game, reading=reading, options=options)


def taps_for(stored):
    """One for each value. The browser tests hold that this is what a page takes."""
    if isinstance(stored, dict):
        return sum(map(taps_for, stored.values()))
    return sum(map(taps_for, stored)) if isinstance(stored, list) else int(stored is not None)
