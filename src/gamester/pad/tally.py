"""Counting a pad: how each deal or line-up leads from one position to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from gamester.core.deal import Opening
from gamester.core.errors import Phrase
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.settlement import with_pot_returned
from gamester.evening.results import Result
from gamester.pad.entered import EnteredDeal, Lineup
from gamester.pad.fields import ImpossibleOutcome, impossible, read_outcome
from gamester.pad.form import DealForm, form_for


class Position(NamedTuple):
    """Where a pad stands between two deals."""

    lineup: Lineup
    form: DealForm
    opening: Opening  # of the next deal, if it is dealt in turn
    over: bool
    # This match's, by person: it goes on while people come and go.
    chips: Mapping[int, int]
    points: Mapping[int, int]
    at: float = 0  # of the last deal that counts
    deals: int = 0  # on the pad so far, without the removed ones
    blocked_by: int | None = None  # the number of the first impossible deal

    def opening_for(self, dealer: int | None) -> Opening:
        """Raises if no deal can be counted here."""
        if self.blocked_by:
            raise impossible(Phrase("Correct or remove deal {n} first.", n=self.blocked_by))
        if dealer is None:
            return self.opening
        return self.opening._replace(dealer=self.form.setup.seat_of(dealer))

    def pay(self, entered: EnteredDeal) -> Game:
        """Raises if the deal is impossible here."""
        form, opening = self.form, self.opening_for(entered.dealer)
        deal = form.new_deal(opening)
        if not entered.annulled:
            form.pay(deal, read_outcome(form.fields_for(opening.dealer), entered.outcome))
        return deal


class Row(NamedTuple):
    """A deal or a line-up as it now counts."""

    after: Position
    result: Result | None = None  # a deal's gains, or a pot that a line-up hands back
    paid: Game | None = None
    problem: Phrase | None = None


def count_deal(entered: EnteredDeal, before: Position) -> Row:
    if entered.removed:
        return Row(before)
    uncounted = before._replace(deals=before.deals + 1)
    # As 1.1.0 counted. A deal with a dealer was really dealt, so it counts even past the end.
    if before.over and entered.dealer is None and not before.blocked_by:
        return Row(uncounted, problem=Phrase("The match is over before this deal."))
    try:
        deal = before.pay(entered)
    except ImpossibleOutcome as error:
        blocked = uncounted._replace(blocked_by=before.blocked_by or uncounted.deals)
        return Row(blocked, problem=error.phrase)
    match, people = _match_after(deal), before.lineup.people
    after = uncounted._replace(
        opening=match.next_opening(),
        over=match.over,
        chips={**before.chips, **dict(zip(people, deal.balances, strict=True))},
        points={**before.points, **dict(zip(people, deal.points, strict=True))},
        at=entered.at,
    )
    refunds = _minus(_pot_shares(after.opening), _pot_shares(before.opening))
    return Row(after, Result(entered.at, entered.at, people, gains(deal), refunds), deal)


def count_lineup(lineup: Lineup, names: Sequence[str], before: Position | None) -> Row:
    people, zeros = lineup.people, (0,) * len(lineup.people)
    form = form_for(replace(lineup.setup, players=tuple(names[each] for each in people)))
    opening = Opening(1, 0, lineup.dealer, zeros, 0, zeros, zeros)
    if before is None:
        return Row(Position(lineup, form, opening, False, {}, {}))
    after, earlier = before._replace(lineup=lineup, form=form), before.lineup.people
    goes_on = not lineup.new_match and lineup.setup.game is before.lineup.setup.game
    chips, refund = dict(before.chips), None
    if goes_on and set(people) == set(earlier):
        paid_in = tuple(before.opening.paid_in[earlier.index(each)] for each in people)
        opening = opening._replace(pot=before.opening.pot, paid_in=paid_in)
    elif before.opening.pot:
        shares = _pot_shares(before.opening)
        refund = Result(before.at, before.at, earlier, shares, [-share for share in shares])
        for person, share in zip(earlier, shares, strict=True):
            chips[person] += share
    if not goes_on:
        return Row(after._replace(opening=opening, over=False, chips={}, points={}), refund)
    opening = opening._replace(
        deal_number=before.opening.deal_number,
        deals_played=before.opening.deals_played,
        balances=tuple(chips.get(each, 0) for each in people),
        points=tuple(before.points.get(each, 0) for each in people),
    )
    unplayed = form.new_deal(opening)
    unplayed.end(void=True)
    over = _match_after(unplayed).over
    return Row(after._replace(opening=opening, over=over, chips=chips), refund)


def gains(deal: Game) -> list[int]:
    return _minus(deal.balances, deal.opening.balances)


def _match_after(deal: Game) -> Match:
    match = Match(deal.setup)
    match.deal = deal
    return match


def _pot_shares(opening: Opening) -> list[int]:
    """What each seat would get if the pot were handed back."""
    owed = [-opening.pot, *[0] * (len(opening.paid_in) - 1)]  # any that sum to the pot would do
    return _minus(with_pot_returned(owed, opening.paid_in), owed)


def _minus(these: Sequence[int], those: Sequence[int]) -> list[int]:
    return [this - that for this, that in zip(these, those, strict=True)]
