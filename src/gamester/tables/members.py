"""Who belongs to a table: people, bots, and a host's screen that has no name."""

from dataclasses import dataclass, field
from typing import Literal

Cover = Literal["away", "idle", "left", "moved"]
COVERING_BOT = "casual"
LINES_A_MINUTE = 10


@dataclass(slots=True, eq=False)
class Member:
    id: int
    name: str | None = None
    bot: str | None = None
    program: bool = False  # someone's own bot, which plays over HTTP
    wants_seat: bool = True
    gone: bool = False
    removed: bool = False  # gone by the host's choice
    moved_by_host: bool = False  # to the device that they are on
    covered: Cover | None = None
    swapped_at: float = 0  # when a bot last took their seat, or gave it back
    move_ids: dict[str, str] = field(default_factory=dict)  # and the move made under each

    # Everyone on their device, in one list that they share. Empty if it was always theirs alone.
    device: list["Member"] = field(default_factory=list, repr=False)
    passes_device: bool = False  # this deal began with another player on it

    # Standing orders, which nobody else is shown.
    keep: bool = False
    turn: bool = False
    nine: str = "auto"  # see `StandingOrders`
    waited_for: bool = False  # from a hint or a take-back until their next move
    lively: bool = False  # they play from a page, which asks for the pacing that suits people
    lays_cards: bool = False  # a card that must be played waits a moment for their tap
    tapped: str | None = None  # such a card, tapped before its turn came
    skipping: bool = False  # alone against bots, until their next move

    said_at: tuple[float, ...] = ()  # the times of their last `LINES_A_MINUTE` lines

    # At a kept table.
    absent: bool = False  # has not come, and so takes no seat
    came_at: float = 0  # when they joined, or last came back

    def is_with(self, other: "Member") -> bool:
        """Whether they are the same member, or on the same device."""
        return other is self or other in self.device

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
