"""Who belongs to a table: people, bots, and shared screens that have no name."""

from dataclasses import dataclass
from typing import Literal

# Why a bot plays a person's seat. "moved" is by the host's key, during a deal with secret cards.
Cover = Literal["away", "idle", "left", "moved"]
COVERING_BOT = "casual"


@dataclass(slots=True, eq=False)
class Member:
    id: int
    name: str | None = None
    bot: str | None = None
    program: bool = False  # someone's own bot, which plays over HTTP
    wants_seat: bool = True
    gone: bool = False
    removed: bool = False  # gone by the host's choice
    absent: bool = False  # has not come this time, and so takes no seat
    came_at: float = 0  # when they joined, or last came back
    covered: Cover | None = None
    swapped_at: float = 0  # when a bot last took their seat, or gave it back

    @property
    def played_by(self) -> str | None:
        """The bot that makes this member's moves, if one does."""
        return self.bot or (COVERING_BOT if self.covered else None)

    @property
    def is_guest(self) -> bool:
        """A person with a name, who has not left."""
        return bool(self.name) and not self.bot and not self.gone

    @property
    def is_screen(self) -> bool:
        """A shared screen that opened the table or was invited to it, and has taken no seat."""
        return self.name is None and not self.gone


Viewer = Member | None  # None is any onlooker
