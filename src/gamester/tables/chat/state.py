"""The latest lines and reactions, and when each person sent theirs."""

from collections import deque
from typing import NamedTuple

from gamester.routing import Json
from gamester.tables.log.entries import Data, entry, follows
from gamester.tables.log.state import Part
from gamester.tables.roster.members import Member
from gamester.tables.roster.state import Roster

LINES_A_MINUTE = 10


class Sent(NamedTuple):
    position: int  # in the log
    at: float
    member: Member
    content: str


class Chat(Part):
    def __init__(self, roster: Roster) -> None:
        super().__init__(roster.cursor)
        self._roster = roster
        self.is_on = True  # for lines. Reactions always are
        self.reactions: deque[Sent] = deque(maxlen=20)
        self.lines: deque[Sent] = deque(maxlen=20)
        self.said_at: dict[Member, tuple[float, ...]] = {}  # of their last `LINES_A_MINUTE` lines

    def page_json(self, after: int) -> Json:
        """With what has been sent since that position."""

        def listed(sent: deque[Sent], key: str) -> list[Json]:
            return [
                {"id": position, "member": member.id, "name": member.name, key: content}
                for position, _, member, content in sent
                if position > after
            ]

        lines, reactions = listed(self.lines, "text"), listed(self.reactions, "reaction")
        return {"chat": self.is_on, "lines": lines, "reactions": reactions}

    @follows("settings", {"chat": bool})
    def _switch(self, data: Data) -> None:
        self.is_on = data.get("chat", self.is_on)

    @entry("reacted", {"member": int, "reaction": str}, raises_version=False)
    def _add_reaction(self, data: Data) -> None:
        self.reactions.append(self._sent(data, "reaction"))

    @entry("said", {"member": int, "text": str}, raises_version=False)
    def _add_line(self, data: Data) -> None:
        self.lines.append(line := self._sent(data, "text"))
        self.said_at[line.member] = (*self.said_at.get(line.member, ()), line.at)[-LINES_A_MINUTE:]

    def _sent(self, data: Data, key: str) -> Sent:
        member = self._roster.members[data["member"]]
        return Sent(self.cursor.position, self.cursor.now, member, data[key])
