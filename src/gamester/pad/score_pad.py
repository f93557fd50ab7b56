"""A pad's people, line-ups and deals, and the totals that follow from them."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from gamester.core.errors import Phrase
from gamester.core.setup import Setup
from gamester.evening.results import Person, Result, totals_of
from gamester.pad.entered import EnteredDeal, Lineup, list_entries
from gamester.pad.tally import Position, Row, count_deal, count_lineup

# A correction pays every later deal again, in one piece. Removed deals count towards neither.
MOST_DEALS = 500
MOST_LIST_ENTRIES = 10_000  # items and figures by player, over all the deals
MOST_REMOVED = 500  # the latest so many can be put back
MOST_PEOPLE = 100
MOST_LINEUPS = 200


class ScorePad:
    """Counting stops at a deal that a correction has made impossible.

    It and the later ones are kept, and count again once it is corrected or removed.
    """

    def __init__(self, setup: Setup, dealer: int, changes: Mapping[str, Any] | None = None) -> None:
        self.items: list[Lineup | EnteredDeal] = []  # in the order of play; the first is a line-up
        self.next_dealer: int | None = None  # a seat, if the next deal is dealt out of turn
        self._places: dict[str, int] = {}
        self._removed: list[str] = []  # ids, in the order of removal
        self._rows: list[Row] = []  # worked out when asked for, so that loading a log is quick
        self.set_up(setup, dealer, changes or {})

    def copy(self) -> Self:
        clone = copy.copy(self)
        vars(clone).update({name: copy.copy(value) for name, value in vars(self).items()})
        return clone

    # People. Each is an index into `names`.

    def set_name(self, person: int, name: str) -> None:
        """Add the next person, or rename one."""
        self.names[person : person + 1] = [name]
        self._rows = []

    @property
    def chairs(self) -> list[int]:
        """Everyone who is here, clockwise, with those who sit out."""
        playing = [*self.lineup.people]
        if [each for each in self.present if each in playing] == playing:
            return self.present
        return playing + [each for each in self.present if each not in playing]

    @property
    def people(self) -> dict[int, Person]:
        here = self.chairs
        return {number: Person(name, number not in here) for number, name in enumerate(self.names)}

    # Line-ups

    def set_up(self, setup: Setup, dealer: int, changes: Mapping[str, Any]) -> None:
        """The first people and the first line-up."""
        self.names = [*setup.players]
        self.present = [*range(len(self.names))]
        self._put(0, Lineup(setup, changes, tuple(self.present), dealer))

    @property
    def lineup(self) -> Lineup:
        return self.lineup_at(len(self.items))

    def lineup_at(self, place: int) -> Lineup:
        return next(each for each in reversed(self.items[:place]) if isinstance(each, Lineup))

    def line_up(self, lineup: Lineup) -> None:
        """From now on. It replaces one under which nothing was entered."""
        self.next_dealer = None
        if isinstance(last := self.items[-1], Lineup):
            merged = lineup._replace(new_match=lineup.new_match or last.new_match)
            self._put(len(self.items) - 1, merged)
        else:
            self.items.append(lineup)

    def line_up_from(self, place: int, lineup: Lineup) -> None:
        """From the deal in this place, until the next line-up."""
        if isinstance(earlier := self.items[place - 1], Lineup):
            self._put(place - 1, lineup._replace(new_match=earlier.new_match))
        else:
            self._insert(place, lineup)

    def set_length(self, option: str, value: int) -> None:
        last, longer = self.lineup, {option: value}
        setup = replace(last.setup, options={**last.setup.options, **longer})
        place = max(at for at, each in enumerate(self.items) if each is last)
        self._put(place, last._replace(setup=setup, changes={**last.changes, **longer}))

    # Deals

    @property
    def deals(self) -> list[EnteredDeal]:
        return [each for each in self.items if isinstance(each, EnteredDeal)]

    def place_of(self, deal_id: str) -> int | None:
        return self._places.get(deal_id)

    def deal(self, deal_id: str) -> EnteredDeal:
        deal = self.items[self._places[deal_id]]
        assert isinstance(deal, EnteredDeal)
        return deal

    def enter(self, deal: EnteredDeal, before: str | None = None, after: str | None = None) -> None:
        """Correct the deal with that id, or add one: beside another, or else at the end."""
        if deal.id in self._places:
            self._put(self._places[deal.id], deal._replace(at=self.deal(deal.id).at))
            self.set_removed(deal.id, False)
        elif beside := before or after:  # and so on the same evening
            place = self._places[beside] + (not before)
            self._insert(place, deal._replace(at=self.deal(beside).at))
        else:
            self._places[deal.id], self.next_dealer = len(self.items), None
            self.items.append(deal)

    def set_dealer(self, deal_id: str, dealer: int) -> None:
        self._put(self._places[deal_id], self.deal(deal_id)._replace(dealer=dealer))

    def set_removed(self, deal_id: str, removed: bool) -> None:
        self._put(self._places[deal_id], self.deal(deal_id)._replace(removed=removed))
        if deal_id in self._removed:
            self._removed.remove(deal_id)
        if removed:
            self._removed.append(deal_id)
        if len(self._removed) > MOST_REMOVED:
            place = self._places[self._removed.pop(0)]
            del self.items[place], self._rows[place : place + 1]
            self._find_places()

    def _put(self, place: int, item: Lineup | EnteredDeal) -> None:
        self.items[place : place + 1] = [item]
        del self._rows[place:]

    def _insert(self, place: int, item: Lineup | EnteredDeal) -> None:
        self.items.insert(place, item)
        del self._rows[place:]
        self._find_places()

    def _find_places(self) -> None:
        self._places = {e.id: at for at, e in enumerate(self.items) if isinstance(e, EnteredDeal)}

    # Limits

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

    def why_no_lineup(self, newcomers: int) -> Phrase | None:
        lineups = len(self.items) - len(self._places)
        if lineups < MOST_LINEUPS and len(self.names) + newcomers <= MOST_PEOPLE:
            return None
        return Phrase(
            "A pad holds {people} people, and {changes} changes of players or rules. "
            "Start a new pad.",
            people=MOST_PEOPLE,
            changes=MOST_LINEUPS,
        )

    # What it comes to

    @property
    def rows(self) -> Sequence[Row]:
        """One for each of `items`."""
        rows = self._rows
        for item in self.items[len(rows) :]:
            if isinstance(item, Lineup):
                rows.append(count_lineup(item, self.names, rows[-1].after if rows else None))
            else:
                rows.append(count_deal(item, rows[-1].after))
        return rows

    def counted_deals(self) -> Iterator[tuple[EnteredDeal, Row]]:
        """Every deal, with how it counts."""
        for item, row in zip(self.items, self.rows, strict=True):
            if isinstance(item, EnteredDeal):
                yield item, row

    def position_at(self, place: int) -> Position:
        """Before the item in this place, or at the end."""
        return self.rows[place - 1].after

    @property
    def position(self) -> Position:
        return self.rows[-1].after

    @property
    def dealer(self) -> int:
        """The seat that deals next."""
        return self.position.opening.dealer if self.next_dealer is None else self.next_dealer

    @property
    def results(self) -> list[Result]:
        return [row.result for row in self.rows if row.result]

    @property
    def balances(self) -> list[int]:
        """By person."""
        totals = totals_of(self.results, {})
        return [totals[each].chips if each in totals else 0 for each in range(len(self.names))]

    @property
    def uncounted(self) -> int:
        return sum(bool(row.problem) for row in self.rows)
