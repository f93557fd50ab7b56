"""A table's state, put together from one part for each feature."""

from collections.abc import Collection, Sequence

from gamester.core.errors import Phrase
from gamester.tables.avatars.state import Avatars
from gamester.tables.chat.state import Chat
from gamester.tables.club.state import Club
from gamester.tables.devices.state import Devices
from gamester.tables.ending.state import Ending
from gamester.tables.errors import Refusal, bad_request, came_late, private_table
from gamester.tables.log.entries import Entry
from gamester.tables.log.state import State
from gamester.tables.orders.state import StandingOrders
from gamester.tables.play.family_part import FamilyPart, table_part_for
from gamester.tables.play.settings import Settings
from gamester.tables.play.state import Play
from gamester.tables.roster.access import Access
from gamester.tables.roster.members import Member, Viewer
from gamester.tables.roster.state import Roster
from gamester.tables.standings.chart import Chart
from gamester.tables.standings.state import Standings
from gamester.tables.take_back.state import Choices
from gamester.tables.teaching.state import Teaching
from gamester.tables.voting.state import Voting


class Table(State[Member]):
    rests_after = "next"

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.roster = roster = Roster(self.cursor)
        self.access = Access(roster)
        self.avatars = Avatars(roster)
        self.settings = settings = Settings(self.cursor)
        self.play = play = Play(roster, settings)
        self.devices = Devices(roster, self.access, play)
        self.orders = StandingOrders(roster, self.access, settings, play, self.devices)
        self.choices = Choices(roster, play, self.orders)
        self.standings = Standings(roster, play)
        self.chart = Chart(play)
        self.ending = Ending(play)
        self.club = Club(self.access)
        self.chat = Chat(roster)
        self.teaching = Teaching(roster, settings, play)
        self.voting = Voting(self.cursor)
        self._set_family(FamilyPart)

    def _set_family(self, part: type[FamilyPart]) -> None:
        self.family = part(self.play, self.settings)
        self.set_parts(
            *(self.roster, self.access, self.settings, self.choices, self.play, self.devices),
            *(self.orders, self.standings, self.chart, self.ending, self.club, self.chat),
            *(self.teaching, self.voting, self.avatars, self.family),
        )

    def apply(self, entry: Entry) -> None:
        super().apply(entry)
        if entry.kind == "rules":
            self._set_family(table_part_for(self.settings.rules.game))

    # Who may do what

    def companions(self, member: Member) -> Sequence[Member]:
        """Everyone for whom this member's token may act, with them."""
        return self.devices.companions(member)

    @property
    def token_hashes(self) -> Collection[str]:
        return self.access.tokens

    def viewer_with(self, token_hash: str | None) -> Viewer:
        return self.caller_with(token_hash) if token_hash or self.club.name else None

    def caller_with(self, token_hash: str | None, *, host: bool = False) -> Member:
        if not token_hash and self.club.name:
            raise private_table()
        member = self.access.member_with(token_hash or "")
        if host:
            self.require_host(member)
        return member

    def require_host(self, member: Member) -> None:
        if self.roster.host not in self.companions(member):
            raise Refusal("not_host", Phrase("Only the host can do that."))
        if self.has_unchosen_latecomer_as_host:
            raise came_late()

    @property
    def has_unchosen_latecomer_as_host(self) -> bool:
        return self.is_latecomer(self.roster.host) and not self.roster.host_was_chosen

    def is_latecomer(self, member: Member) -> bool:
        """Whether they came after the start of a match that people are still playing.

        Anyone can come who knows the code, so hosting never passes to a latecomer by itself.
        """
        if member.id < self.roster.members_at_start or self.play.status != "playing":
            return False
        return any(each.is_guest for each in self.roster.seats)

    def is_maker(self, member: Viewer) -> bool:
        maker = self.roster.members[0]
        return bool(member and self.access.maker_is_known and maker in self.companions(member))

    def check_may_delete(self, caller: Member) -> None:
        if not self.is_maker(caller):
            raise Refusal("not_host", Phrase("Only whoever made this can delete it."))
        if self.club.name:
            raise bad_request(Phrase("This table is kept. Let it go before you delete it."))
