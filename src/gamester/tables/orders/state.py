"""Each person's standing orders, and how long they last."""

from collections import defaultdict

from gamester.core.match import Match
from gamester.tables.devices.state import Devices
from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Part
from gamester.tables.orders.rules import OrderRules, Orders, order_rules_for
from gamester.tables.play.settings import Settings
from gamester.tables.play.state import Play
from gamester.tables.roster.access import Access
from gamester.tables.roster.members import Member
from gamester.tables.roster.state import Roster

# The entry's fields that any game has, and the attribute that each sets.
_FIELDS = {"wait": "waited_for", "lively": "plays_from_page", "lay": "lays_cards"}
_FIELDS |= {"tap": "tapped", "skip": "skipping"}


class StandingOrders(Part):
    def __init__(
        self, roster: Roster, access: Access, settings: Settings, play: Play, devices: Devices
    ) -> None:
        super().__init__(roster.cursor)
        self._access = access
        self._roster, self._settings, self._play, self._devices = roster, settings, play, devices
        self._orders: dict[Member, Orders] = defaultdict(Orders)

    def __getitem__(self, member: Member) -> Orders:
        return self._orders[member]

    def rules_at(self, seat: int, match: Match | None = None) -> OrderRules:
        """In the table's own match, or in a copy that has gone further."""
        member, match = self._roster.seats[seat], match or self._play.match
        assert match
        alone, timed = self._roster.is_among_bots(member), self._settings.pace != "instant"
        rules = order_rules_for(match.setup.game)
        return rules(match, seat, self[member], alone, timed, member in self._devices.passing)

    def rules_of(self, member: Member | None) -> OrderRules | None:
        """None for someone who is not playing."""
        seat = self._roster.seat_of(member)
        return self.rules_at(seat) if self._play.match and seat is not None else None

    @property
    def solo_player(self) -> Member | None:
        """The person who plays bots alone from a page, if this is such a table."""
        person = next((member for member in self._roster.seats if not member.bot), None)
        if person and self[person].plays_from_page and not person.covered:
            return person if self._roster.is_among_bots(person) else None
        return None

    @entry(
        "orders",
        {"member": int},
        {"wait": bool, "lively": bool, "lay": bool, "tap": str, "skip": bool},
        raises_version=False,
        private=True,
        is_open=True,  # to each family's `OrderRules.defaults`
    )
    def _change(self, data: Data) -> None:
        member = self._roster.members[data["member"]]
        orders = self[member]
        for name, value in data.items():
            if name in _FIELDS:
                setattr(orders, _FIELDS[name], value)
            elif name != "member":
                orders.given[name] = value
        orders.lays_cards &= member not in self._devices.passing

    @follows("dealt")
    def _begin_deal(self, _: Data) -> None:
        for seat, member in enumerate(self._roster.seats):
            if orders := self._orders.get(member):
                orders.waited_for, orders.tapped, orders.skipping = False, None, False
                orders.lays_cards &= member not in self._devices.passing
                if orders.given:
                    orders.given |= self.rules_at(seat).after_deal()

    @follows("moved")
    def _end_wait(self, data: Data) -> None:
        if orders := self._orders.get(self._roster.seats[data["seat"]]):
            orders.waited_for = False
            if orders.skipping:
                assert self._play.match
                laid = orders.lays_cards and self._play.match.deal.moves[-1][1].card
                orders.skipping = not ("id" in data or laid or self._play.moved_in_a_round)

    @follows("taken_back")
    def _start_again(self, data: Data) -> None:
        rules = self.rules_at(data["seat"])
        rules.orders.given |= rules.after_take_back(None)
        rules.orders.tapped, rules.orders.skipping = None, False

    @follows("key_used")
    def _forget_the_old_device(self, data: Data) -> None:
        orders = self[self._access.tokens[data["token"]]]
        orders.plays_from_page = orders.lays_cards = False
