"""Who shares a device with whom, and who should have it in this deal."""

from collections.abc import Sequence

from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Part
from gamester.tables.orders.rules import order_rules_for
from gamester.tables.play.state import Play
from gamester.tables.roster.access import Access
from gamester.tables.roster.members import Member
from gamester.tables.roster.state import Roster


class Devices(Part):
    def __init__(self, roster: Roster, access: Access, play: Play) -> None:
        super().__init__(roster.cursor)
        self._roster, self._access, self._play = roster, access, play
        # A shared device has the id of the first player who was added on it.
        self.device_of: dict[Member, int] = {}
        self.passing: set[Member] = set()  # this deal began with another player on their device
        self.yet_to_look: list[Member] = []  # at their hands, in the order that they will
        self.picked: set[Member] = set()  # to have it out of turn: one to a device
        self.looked_at = 0.0
        self._used_at: dict[int, float] = {}  # by device

    def companions(self, member: Member) -> Sequence[Member]:
        """Everyone on this member's device, with them. They come, go and act together."""
        if (device := self.device_of.get(member)) is None:
            return (member,)
        return [each for each, its_device in self.device_of.items() if its_device == device]

    def used_at(self, member: Member) -> float:
        """When anyone last moved or looked on this member's device, if it is shared."""
        return self._used_at.get(self.device_of[member], 0) if member in self.device_of else 0

    @property
    def is_one_for_all(self) -> bool:
        """Whether people pass a device round, and nobody plays on another."""
        if not self.passing:
            return False
        people = {each for each in self._roster.seats if not each.bot and each.covered != "left"}
        return people <= self.passing and len({self.device_of[each] for each in people}) == 1

    @follows("joined", {"device_of": int})
    def _add(self, data: Data) -> None:
        """They get a "token" entry later."""
        if "device_of" in data:
            *_, newcomer = members = self._roster.members
            device = self.device_of.setdefault(members[data["device_of"]], newcomer.id)
            self.device_of[newcomer] = device

    @follows("key_used")
    def _move_away(self, data: Data) -> None:
        member = self._access.tokens[data["token"]]
        self.device_of.pop(member, None)
        self.passing.discard(member)
        self._release(member)

    @entry("picked", {"member": int}, raises_version=False)
    def _pick(self, data: Data) -> None:
        member = self._roster.members[data["member"]]
        self.picked = self.picked.difference(self.companions(member)) | {member}
        self._note_use(member)

    @entry("looked", {"member": int}, raises_version=False)
    def _finish_looking(self, data: Data) -> None:
        member = self._roster.members[data["member"]]
        if member in self.yet_to_look:
            self.looked_at = self.cursor.now
        self._release(member)

    @follows("dealt")
    def _start_passing(self, _: Data) -> None:
        """Whoever moves first will see their hand then, so the device comes to them last."""
        match, roster = self._play.match, self._roster
        if not match or not self.device_of:
            return
        self.passing = {
            member
            for member in roster.seats
            if sum(roster.seat_of(each) is not None for each in self.companions(member)) > 1
        }
        self.picked, self.yet_to_look = set(), []
        if match.to_act and order_rules_for(match.setup.game).shows_hands_first:
            others = (roster.seats[seat] for seat in match.deal.others(match.to_act[0]))
            self.yet_to_look = [member for member in others if member in self.passing]

    @follows("moved")
    def _pass_on(self, data: Data) -> None:
        if self.passing and "id" in data:
            self._release(self._roster.seats[data["seat"]])

    @follows("next")
    def _stop_passing(self, _: Data) -> None:
        self.passing = set()

    def _note_use(self, member: Member) -> None:
        if member in self.device_of:
            self._used_at[self.device_of[member]] = self.cursor.now

    def _release(self, member: Member) -> None:
        self._note_use(member)
        self.picked.discard(member)
        self.yet_to_look = [each for each in self.yet_to_look if each is not member]
