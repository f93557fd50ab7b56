"""Members' tokens, and the keys that move a seat to another device. Only hashes are kept."""

from typing import NamedTuple

from gamester.core.errors import Phrase
from gamester.tables.errors import Refusal
from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Part
from gamester.tables.roster.members import Member
from gamester.tables.roster.state import Roster


class SeatKey(NamedTuple):
    member: Member
    made_at: float
    by_host: bool
    readmits: bool  # made for someone who had been removed


class Access(Part):
    def __init__(self, roster: Roster) -> None:
        super().__init__(roster.cursor)
        self._roster = roster
        self.tokens: dict[str, Member] = {}
        self.keys: dict[str, SeatKey] = {}
        self.revoked: dict[str, SeatKey] = {}  # the key that ended each token
        self.moved_by_host: set[Member] = set()  # to the device that they are on
        self.maker_is_known = True  # until a host's key gives their place to another device

    def member_with(self, token_hash: str) -> Member:
        if member := self.tokens.get(token_hash):
            if member.removed:
                raise Refusal("not_member", Phrase("The host has removed you from the table."))
            return member
        if not (key := self.revoked.get(token_hash)):
            problem = Phrase("This needs the token of someone at this table.")
        elif key.by_host:
            problem = Phrase("The host has moved your seat to another device.")
        else:
            problem = Phrase("Your seat has moved to another device.")
        raise Refusal("bad_token", problem)

    @follows("joined")
    def _add_first_token(self, data: Data) -> None:
        if data["token"]:
            self.tokens[data["token"]] = self._roster.members[-1]

    @entry("token", {"member": int, "token": str}, raises_version=False)
    def _add_token(self, data: Data) -> None:
        self.tokens[data["token"]] = self._roster.members[data["member"]]

    @entry("key_made", {"member": int, "key": str}, {"by_host": bool}, raises_version=False)
    def _make_key(self, data: Data) -> None:
        member, by_host = self._roster.members[data["member"]], data.get("by_host", False)
        self.keys = {old: key for old, key in self.keys.items() if key.member is not member}
        self.keys[data["key"]] = SeatKey(member, self.cursor.now, by_host, member.removed)

    @entry("key_used", {"key": str, "token": str}, {"revokes": bool}, raises_version=False)
    def _use_key(self, data: Data) -> None:
        """The seat's earlier tokens end only if the entry `revokes` them."""
        key = self.keys.pop(data["key"])
        if data.get("revokes"):
            self.revoked |= {old: key for old, owner in self.tokens.items() if owner is key.member}
            self.tokens = {old: m for old, m in self.tokens.items() if m is not key.member}
        self.tokens[data["token"]] = key.member
        key.member.program = False  # the new device says that for itself
        self.moved_by_host.discard(key.member)
        if key.by_host:
            self.moved_by_host.add(key.member)
            self.maker_is_known &= key.member.id != 0

    @follows("member")
    def _forget_last_time(self, data: Data) -> None:
        if data.get("absent"):
            self.moved_by_host.discard(self._roster.members[data["member"]])
