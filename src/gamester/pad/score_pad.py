"""The outcomes entered on a pad, and the match that follows from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gamester.core.deal import Opening
from gamester.core.errors import Phrase
from gamester.core.game import Game
from gamester.core.match import Match
from gamester.core.setup import Setup
from gamester.pad.fields import Field, ImpossibleOutcome, Outcome, impossible, read_outcome
from gamester.pad.form import form_for

# A correction pays every later deal again, in one piece. Removed deals count towards neither.
MOST_DEALS = 500
MOST_LIST_ENTRIES = 10_000  # items and figures by player, over all the deals
MOST_REMOVED = 500  # the latest so many can be put back


@dataclass(slots=True)
class EnteredDeal:
    id: str
    outcome: Outcome
    removed: bool = False  # it is kept, so that it can be restored


def list_entries(outcome: Outcome) -> int:
    return sum(len(part) for part in outcome.values() if isinstance(part, list))


class Row(NamedTuple):
    """An entered deal as it now counts. Only a deal that counts has `paid`."""

    opening: Opening | None  # None if no deal can be entered in this place
    paid: Game | None
    problem: Phrase | None
    latest: Game  # the last deal that counts, up to and with this one
    blocked_by: int | None  # the number of the first impossible deal, up to and with this one


class ScorePad:
    """Counting stops at a deal that a correction has made impossible.

    It and the later ones are kept, and count again once it is corrected or removed.
    """

    def __init__(self, setup: Setup, dealer: int) -> None:
        self.deals: list[EnteredDeal] = []
        self.chip_value = ""  # as typed
        self._places: dict[str, int] = {}
        self._removed: list[str] = []  # ids, in the order of removal
        self._rows: list[Row] = []  # worked out when asked for, so that loading a log is quick
        self.set_up(setup, dealer)

    def set_up(self, setup: Setup, dealer: int) -> None:
        self.setup, self.first_dealer = setup, dealer
        self.form = form_for(setup)
        self._fields: dict[int, Sequence[Field]] = {}
        self._start = Row(None, None, None, Match(setup, dealer).deal, None)
        self._rows = []

    def place_of(self, deal_id: str) -> int | None:
        return self._places.get(deal_id)

    def enter(self, deal_id: str, outcome: Outcome) -> None:
        """Add a deal, or correct the one with that id."""
        place = self._places.setdefault(deal_id, len(self.deals))
        self.deals[place : place + 1] = [EnteredDeal(deal_id, outcome)]
        self.set_removed(deal_id, False)

    def set_removed(self, deal_id: str, removed: bool) -> None:
        place = self._places[deal_id]
        self.deals[place].removed = removed
        del self._rows[place:]
        if deal_id in self._removed:
            self._removed.remove(deal_id)
        if removed:
            self._removed.append(deal_id)
        if len(self._removed) > MOST_REMOVED:
            place = self._places[self._removed.pop(0)]
            del self.deals[place], self._rows[place : place + 1]
            self._places = {deal.id: at for at, deal in enumerate(self.deals)}

    def why_full(self) -> Phrase | None:
        """The limit that leaves no room for another deal, if one does."""
        return self.why_no_room(None, 1)

    def why_no_room(self, deal_id: str | None, entries: int) -> Phrase | None:
        """The limit that would be passed if this deal stood, with so many list entries."""
        others = [deal.outcome for deal in self.deals if not deal.removed and deal.id != deal_id]
        if len(others) >= MOST_DEALS:
            return Phrase(
                "This pad is full: it holds {most} deals. Remove a deal, or start a new pad.",
                most=MOST_DEALS,
            )
        if sum(map(list_entries, others)) + entries > MOST_LIST_ENTRIES:
            return Phrase(
                "This pad is full: it holds {most} entries in all, such as bets or cards left. "
                "Remove a deal, or start a new pad.",
                most=MOST_LIST_ENTRIES,
            )
        return None

    @property
    def rows(self) -> list[Row]:
        """One for each of `deals`."""
        while (place := len(self._rows)) < len(self.deals):
            self._rows.append(self._row(self.deals[place], (self._rows or [self._start])[-1]))
        return self._rows

    @property
    def match(self) -> Match:
        """As it stands after the last deal that counts."""
        return self.match_after(self._row_before(len(self.deals)).latest)

    def match_after(self, deal: Game) -> Match:
        match = Match(self.setup, self.first_dealer)
        match.deal = deal
        return match

    def opening_at(self, place: int) -> Opening:
        """How a deal in this place begins. Raises if there can be none."""
        return self._opening_after(self._row_before(place))

    def fields(self, dealer: int) -> Sequence[Field]:
        if dealer not in self._fields:
            self._fields[dealer] = self.form.fields(dealer)
        return self._fields[dealer]

    def checked(self, place: int, entered: Outcome) -> Outcome:
        """The outcome as it is stored, if a deal in this place can have it."""
        opening = self.opening_at(place)
        self._paid(opening, entered)
        return read_outcome(self.fields(opening.dealer), entered)

    def _row_before(self, place: int) -> Row:
        return self.rows[place - 1] if place else self._start

    def _opening_after(self, row: Row) -> Opening:
        if row.blocked_by:
            raise impossible(Phrase("Correct or remove deal {n} first.", n=row.blocked_by))
        match = self.match_after(row.latest)
        if match.over:
            raise impossible(Phrase("The match is over before this deal."))
        return match.next_opening()

    def _paid(self, opening: Opening, entered: Outcome) -> Game:
        deal = self.form.new_deal(opening)
        self.form.pay(deal, read_outcome(self.fields(opening.dealer), entered))
        return deal

    def _row(self, entered: EnteredDeal, before: Row) -> Row:
        uncounted = Row(None, None, None, before.latest, before.blocked_by)
        if entered.removed:
            return uncounted
        try:
            opening = self._opening_after(before)
        except ImpossibleOutcome as error:
            return uncounted._replace(problem=error.phrase)
        try:
            deal = self._paid(opening, entered.outcome)
        except ImpossibleOutcome as error:
            return Row(opening, None, error.phrase, before.latest, opening.deal_number)
        return Row(opening, deal, None, deal, None)
