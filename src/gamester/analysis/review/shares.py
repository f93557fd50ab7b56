"""A result in the three parts that screens show."""

from typing import NamedTuple


class Shares(NamedTuple):
    """They add up to the result. The first two add up to an account's `play`."""

    own: float  # the worth of the player's own decisions
    others: float  # what the others' decisions gave to the player
    luck: float

    @classmethod
    def of(cls, own: float, play: float, luck: float) -> "Shares":
        """In tenths, as `play` and `luck` are."""
        own = round(own, 1) or 0.0
        return cls(own, round(play - own, 1) or 0.0, luck)

    def main_cause(self) -> str | None:
        """The name of the part that did most towards the result. None if the result is nil."""
        result = round(sum(self), 1)
        return max(self._fields, key=lambda part: getattr(self, part) * result) if result else None
