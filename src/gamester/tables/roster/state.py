"""A table's members, its seats and its host. In entries, a `member` is their number."""

from collections.abc import Sequence

from gamester.core.errors import Phrase
from gamester.tables.errors import Refusal
from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Cursor, Part
from gamester.tables.roster.members import Member


class Roster(Part):
    host: Member

    def __init__(self, cursor: Cursor) -> None:
        super().__init__(cursor)
        self.members: list[Member] = []  # by id, which is the order in which they joined
        self.seats: list[Member] = []
        self.members_at_start = 0  # of the latest match. The rest came after it began
        self.host_since = 0.0
        self.host_was_chosen = False  # by one of this match's players, or by the server's owner
        self.screen_is_owed = False  # hosting, when it comes back

    def find(self, number: int) -> Member:
        if not 0 <= number < len(self.members):
            raise Refusal("not_found", Phrase("There is no such person at this table."))
        return self.members[number]

    def seat_of(self, member: Member | None, seats: Sequence[Member] | None = None) -> int | None:
        """The seat whose cards this member may see, now or among an earlier deal's `seats`."""
        seats = seats or self.seats
        if member is None or member.covered in ("left", "moved") or member not in seats:
            return None
        return seats.index(member)

    def is_among_bots(self, member: Member | None) -> bool:
        """Whether this member plays, and every other seat is a bot's own."""
        for other in self.seats:
            if not other.bot and other is not member:
                return False
        return self.seat_of(member) is not None

    @entry("joined", {"name": str | None, "bot": str | None, "token": str | None})
    def _add_member(self, data: Data) -> None:
        """A person has a token, and a bot has none. A shared screen has no name."""
        name = data["name"]
        member = Member(len(self.members), name, data["bot"], wants_seat=name is not None)
        member.came_at = self.cursor.now
        self.members.append(member)

    @entry(
        "member",
        {"member": int},
        {"name": str, "program": bool, "wants_seat": bool, "gone": bool, "removed": bool}
        | {"covered": str | None, "absent": bool, "regular": bool},
    )
    def _change_member(self, data: Data) -> None:
        """The fields are `Member`'s own, but for `regular`, which nothing reads."""
        member = self.members[data["member"]]
        for field in data.keys() & {"name", "program", "wants_seat", "gone", "absent", "covered"}:
            setattr(member, field, data[field])
        member.removed = member.gone and data.get("removed", member.removed)
        if data.get("absent") is False:
            member.came_at = self.cursor.now
        if "covered" in data:
            member.swapped_at = self.cursor.now

    @entry("seats", {"members": list})
    def _set_seats(self, data: Data) -> None:
        self.seats = [self.members[each] for each in data["members"]]

    @entry("host", {"member": int}, {"for_screen": bool, "chosen": bool})
    def _set_host(self, data: Data) -> None:
        self.host, self.host_since = self.members[data["member"]], self.cursor.now
        self.screen_is_owed = data.get("for_screen", False)
        self.host_was_chosen = data.get("chosen", False)

    @follows("started")
    def _note_who_was_here(self, _: Data) -> None:
        self.members_at_start = len(self.members)

    @follows("next")
    def _end_cover(self, _: Data) -> None:
        for member in self.seats:
            member.covered = None

    @follows("let_go")
    def _stop_expecting_the_absent(self, _: Data) -> None:
        for member in self.members:
            member.wants_seat &= not member.absent
            member.absent = False
